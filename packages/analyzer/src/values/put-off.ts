import type { Gap } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import { FUEL, LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import type { Run } from "./run.ts";
import type { Unknown, UnknownFacts } from "./unknowns.ts";
import type { Birth, Value } from "./values.ts";

/** Work that waits until its value is really needed. */
export class PutOff {
  result: Value | undefined;
  /** The machine's clock when the value was last asked for, and when it was worked out. */
  askedAt = -1;
  doneAt = -1;
  private worthRetrying = 0;
  private readonly birth: Birth;
  /** The value that stands for the result meanwhile. */
  readonly standIn: Unknown;

  constructor(
    private readonly m: Machine,
    cause: Place | Gap | undefined,
    private readonly work: () => Value,
    /** All that the result follows from, apart from the variables of modules. */
    readonly inputs: unknown[] | undefined,
    facts?: UnknownFacts,
  ) {
    this.birth = m.birth;
    this.standIn = m.unknown(cause, facts);
    this.standIn.pending = this;
  }

  isDoneIn(run: Run | undefined): boolean {
    return this.result !== undefined && this.birth.run === run;
  }

  value(): Value {
    const { m } = this;
    this.askedAt = m.clock;
    if (this.result) return this.result;
    if (m.fuel <= this.worthRetrying || m.depth > LIMITS.depth) return (m.starved++, this.standIn);
    // Seen while the work is under way, by a value that depends on itself.
    this.result = m.unknown(this.standIn.cause);
    this.doneAt = m.clock;
    const { fuel, starved } = m;
    m.catchingUp++;
    const value = m.returnTo(this.birth, () => m.force(this.work()));
    m.catchingUp--;
    // What could not be finished stays put off, for a caller that has far more fuel.
    this.result = m.starved === starved || fuel > FUEL.aside ? value : undefined;
    this.worthRetrying = fuel * 4;
    return this.result ?? this.standIn;
  }
}
