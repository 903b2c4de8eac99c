import type { Runtime } from "@langchain/langgraph";
import type { ReadonlyState } from "./readonly.ts";
import type { Schema, StateKeys, StateOf, UpdateOf } from "./schema.ts";
import type { NamedKeys, Quoted, Verdict } from "./verdict.ts";
import type { CommandLike, DropProblems, KeysInResult, Owns, UpdatesIn } from "./writes.ts";

export interface NodeOptions<Reads, Writes> {
  /** The only keys that the node may read. By default, all. */
  reads?: readonly Reads[];
  /** The only keys that the node may write. By default, all. */
  writes?: readonly Writes[];
}

/**
 * Admits any object, so that faults are reported by `NodeProblems`. The other members keep literals such as `"done"`
 * from widening. The record marks the update that a `Command` without one takes from here as naming no keys.
 */
type Returnable<Update> = Update | CommandLike<Update & Record<string, unknown>> | object | null | undefined | void;

export type NodeResult<S> = Returnable<UpdateOf<S>> | Promise<Returnable<UpdateOf<S>>>;

type Visible<S, Reads> = [StateKeys<S>] extends [Reads] ? StateOf<S> : Pick<StateOf<S>, Reads & StateKeys<S>>;

/** The condition makes the compiler fill in `S` before it reads the function, and so apply `NodeResult` to its literals. */
type NodeFunction<S, Reads, Rest extends unknown[], Result> = S extends unknown
  ? (state: ReadonlyState<Visible<S, Reads>>, ...rest: Rest) => Result
  : never;

type MistypedKeys<Accepted, Update> = Update extends unknown
  ? {
      [Key in NamedKeys<Update> & keyof Accepted]: [Update[Key]] extends [Accepted[Key] | undefined] ? never : Key;
    }[NamedKeys<Update> & keyof Accepted]
  : never;

type NodeProblems<S, Result, Writes> =
  | `The node ${DropProblems<StateKeys<S>, Result>}`
  | `The node returns a value of the wrong type for state key ${Quoted<MistypedKeys<UpdateOf<S>, UpdatesIn<Result>>>}`
  | ([StateKeys<S>] extends [Writes]
      ? never
      : `The node writes ${Quoted<Exclude<KeysInResult<S, Result>, Writes>>}, which is not in its writes option`);

type IsPlainUpdate<Result, Update, Keys> = Result extends Update ? (keyof Result extends Keys ? true : false) : false;

/**
 * Two cases skip the costly search for problems: the compiler's first look at a call, when `Result` is still its
 * bound, and a valid plain update.
 */
type NodeVerdict<S, Result, Writes> = [NodeResult<S>] extends [Result] ? unknown :
  IsPlainUpdate<Result extends Promise<infer Value> ? Value : Result, UpdateOf<S>, Writes> extends true
    ? unknown
    : Verdict<NodeProblems<S, Result, Writes>>;

/**
 * Returns `fn`. Does not compile if `fn` mutates state, reads an unknown key or returns one.
 *
 * @example
 * const write = node(State, (state) => ({ draft: state.topic }), { reads: ["topic"], writes: ["draft"] });
 */
export function node<
  S extends Schema,
  Result extends NodeResult<S>,
  Rest extends [config?: unknown] = [config: Runtime],
  Reads extends StateKeys<S> = StateKeys<S>,
  Writes extends StateKeys<S> = StateKeys<S>,
>(
  this: NodeVerdict<S, Result, Writes>,
  schema: S,
  fn: NodeFunction<S, Reads, Rest, Result>,
  options?: NodeOptions<Reads, Writes>,
): ((state: Visible<S, Reads>, ...rest: Rest) => Result) & Owns<[StateKeys<S>] extends [Writes] ? never : Writes>;
export function node(_schema: Schema, fn: unknown): unknown {
  return fn;
}
