const LONGEST_WAIT = 1000;
/** What the looks of one round may cost in all, in milliseconds, before they become rare. */
const ALLOWANCE = 10;
/** In a large project, a second is too short a wait: looking would take much of the run. */
const WAIT_PER_COST = 20;

/**
 * Decides when to look at the disk again. Looking before every file would make a full run quadratic.
 * A round is a pass over distinct files: it ends when one comes up again, as after each edit in an editor.
 */
export class Rounds {
  private readonly linted = new Set<string>();
  private lookedAt = -Infinity;
  private lastCost = 0;
  private spent = 0;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Calls `look` if it is time to, before `file` is linted. */
  before(file: string, look: () => void): void {
    if (this.linted.has(file)) {
      this.linted.clear();
      this.spent = 0;
    }
    this.linted.add(file);
    const start = this.now();
    const isDue = start - this.lookedAt >= Math.max(LONGEST_WAIT, WAIT_PER_COST * this.lastCost);
    if (this.spent >= ALLOWANCE && !isDue) return;
    look();
    this.lookedAt = this.now();
    this.lastCost = this.lookedAt - start;
    this.spent += this.lastCost;
  }
}
