import type { Ledger } from "../record/ledger.ts";

export type RunErrorKind =
  /** The definition is one that LangGraph would refuse to build. */
  | "invalid-graph"
  /** Two writes to an unreduced key, or two `Overwrite`s, in one step. */
  | "collision"
  /** A node returned something that is not an update. */
  | "invalid-update"
  /** A router result outside its path map, or a `Send` to no node. */
  | "invalid-route"
  | "recursion-limit"
  /** A node, router or reducer threw; `cause` is what it threw. */
  | "thrown";

export class RunError extends Error {
  override readonly name = "RunError";
  readonly kind: RunErrorKind;
  readonly node?: string;
  readonly key?: string;
  /** Everything up to the failure. */
  ledger: Ledger = { steps: [], keys: {} };
  /** Failures of other nodes in the same step. LangGraph reports whichever comes first in time. */
  readonly alongside: RunError[] = [];

  constructor(kind: RunErrorKind, message: string, about: { node?: string; key?: string; cause?: unknown } = {}) {
    super(message, "cause" in about ? { cause: about.cause } : undefined);
    this.kind = kind;
    this.node = about.node;
    this.key = about.key;
  }

  /** Wraps what user code threw; `who` starts the sentence. */
  static thrownBy(who: string, cause: unknown, about: { node?: string; key?: string }): RunError {
    const text = cause instanceof Error ? cause.message : String(cause);
    return new RunError("thrown", `${who} threw: ${text}`, { ...about, cause });
  }
}
