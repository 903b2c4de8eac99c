import type { Command, Runtime } from "@langchain/langgraph";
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
 * What a node's result is read against, which keeps literals such as `"done"` from widening. It is no bound: faults
 * are left to `NodeProblems`. A command, a list and a promise are one member, because the compiler tests each member
 * for a promise at every expression that an async node returns.
 */
export type ExpectedResult<S> =
  UpdateOf<S> | (Command<unknown, CommandUpdate<S>> & Expected<S>[] & Promise<Expected<S>>) | null;

type Expected<S> = UpdateOf<S> | CommandLike<CommandUpdate<S>>;

/** The record marks the update that a `Command` without one takes from here as unknown. */
type CommandUpdate<S> = UpdateOf<S> & Record<string, unknown>;

/** `& {}` makes errors show the keys and their values, not the schema. */
type Visible<S, Reads> = { [Key in Reads & keyof StateOf<S>]: StateOf<S>[Key] } & {};

/**
 * The first condition makes the compiler fill in the schema before it reads the function, so that `ExpectedResult`
 * applies. Naming the view also keeps it out of inference, where it is slow. Once `Result` is inferred there is nothing
 * to compare it with, and all nodes of a schema share one type.
 */
type NodeFunction<S, Reads, Rest extends unknown[], Result> =
  ReadonlyState<Visible<S, Reads>> extends infer View
    ? ExpectedResult<S> extends Result
      ? (state: View, ...rest: Rest) => Result
      : (state: View, ...rest: Rest) => unknown
    : never;

/**
 * `addNode` supplies `Rest`, so an inline node gets the graph's context type. Renaming the result keeps `addNode` from
 * supplying that too, in place of `ExpectedResult`.
 */
type CheckedNode<State, Rest extends unknown[], Result, Writes> = [Result] extends [infer Own]
  ? [Writes] extends [never]
    ? (state: State, ...rest: Rest) => Own
    : ((state: State, ...rest: Rest) => Own) & Owns<Writes>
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
 * default, and a valid plain update.
 */
type NodeVerdict<S, Result, Writes> =
  ExpectedResult<S> extends Result
    ? unknown
    : IsPlainUpdate<Result extends Promise<infer Value> ? Value : Result, UpdateOf<S>, Writes> extends true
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
  Result = ExpectedResult<S>,
  Rest extends [config?: unknown] = [config: Runtime],
  Reads extends StateKeys<S> = StateKeys<S>,
  Writes extends StateKeys<S> = StateKeys<S>,
>(
  this: NodeVerdict<S, Result, Writes>,
  schema: S,
  fn: NodeFunction<S, Reads, Rest, Result>,
  options?: NodeOptions<Reads, Writes>,
): CheckedNode<Visible<S, Reads>, Rest, Result, StateKeys<S> extends Writes ? never : Writes>;
export function node(_schema: Schema, fn: unknown): unknown {
  return fn;
}
