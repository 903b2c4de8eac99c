import { isSearched } from "@contract-check/analyzer";
import { FileChangeType, type FileEvent } from "vscode-languageserver";

/** In milliseconds. A checkout or a build comes as many events. */
const SHORTEST_WAIT = 50;
const SHORTEST_POLL = 1000;
/** A look takes as long as the project is large, so waits grow with it. Polling takes 1% of the time at most. */
const WAIT_PER_COST = 5;
const POLL_PER_COST = 100;

const NEVER_READ = /\/(\.git|node_modules|__pycache__)\//;
const SETTINGS = /\.(json|toml|yaml|cfg|gitignore)$/;

function matters({ uri, type }: FileEvent): boolean {
  return !NEVER_READ.test(uri) && (type !== FileChangeType.Changed || isSearched(uri) || SETTINGS.test(uri));
}

/** Decides when to look at the disk again. */
export class Disk {
  private due?: NodeJS.Timeout;
  private lastCost = 0;

  constructor(private readonly onLook: () => void) {}

  notice(events: FileEvent[]): void {
    if (events.some(matters)) this.lookSoon();
  }

  lookSoon(): void {
    this.due ??= setTimeout(() => this.look(), Math.max(SHORTEST_WAIT, WAIT_PER_COST * this.lastCost));
  }

  /** Takes a look that is due without waiting. */
  catchUp(): void {
    if (this.due) this.look();
  }

  /** For an editor that does not report changes to files. */
  poll(): void {
    const again = (): void => {
      this.look();
      this.poll();
    };
    setTimeout(again, Math.max(SHORTEST_POLL, POLL_PER_COST * this.lastCost)).unref();
  }

  look(): void {
    clearTimeout(this.due);
    this.due = undefined;
    const start = performance.now();
    this.onLook();
    this.lastCost = performance.now() - start;
  }
}
