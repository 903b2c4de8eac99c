import type { Gap } from "@contract-check/core";
import { FUEL } from "./limits.ts";
import type { Signal } from "./signals.ts";
import type { Guard, Value } from "./values.ts";

/**
 * One symbolic call of a node, router or reducer. Code outside any run is wiring, and is evaluated differently.
 *
 * Wiring happens once and decides a graph's shape, so its values are worked out, its loops are counted, nothing is guessed
 * and nothing is taken to fail. A run stands for all runs, so it takes every branch and handler, and works a value out only
 * if it can bear on state.
 */
export class Run {
  readonly fuel: number = FUEL.node;
  readonly signals: Signal[] = [];
  /** Every value that some path throws. */
  readonly thrown = new Set<Value>();
  /** The paths on which a statement throws it. */
  readonly thrownOn = new Map<Value, Guard[][]>();
  private readonly undo: (() => void)[] = [];

  /** Set where code that was given state could not be followed, for a limit or for its file. */
  cutShort?: Gap;

  /** Gives a function that forgets what is reported from now on. */
  mark(): () => void {
    const logs = this.logs.map((log) => [log, log.length] as const);
    return () => logs.forEach(([log, length]) => (log.length = length));
  }

  /** The lists in which it reports what the code does. */
  protected get logs(): unknown[][] {
    return [this.signals];
  }

  /** Notes how to take back a change to something that is older than the run. */
  onEnd(undo: () => void): void {
    this.undo.push(undo);
  }

  end(): void {
    for (const undo of this.undo.reverse()) undo();
  }
}
