import type { StateKeys } from "./schema.ts";
import type { NamedKeys, Quoted } from "./verdict.ts";

/** What a `Command` looks like. */
export interface CommandLike<Update> {
  readonly lg_name: "Command";
  update?: Update | [string, unknown][];
}

/** Each update in a node's result, looking through promises, lists and `Command`s. A `Send` writes nothing. */
export type UpdatesIn<Result> = 0 extends 1 & Result
  ? never
  : Result extends Promise<infer Value>
    ? UpdatesIn<Value>
    : Result extends readonly (infer Item)[]
      ? UpdatesIn<Item>
      : Result extends { lg_name: "Command"; update?: infer Update }
        ? Exclude<Update, unknown[] | undefined>
        : Result extends { lg_name: string; node: string; args: unknown }
          ? never
          : Extract<Result, object>;

/** The compiler pads each branch's object with the other branches' keys, as `key?: undefined`. */
type KeysSet<Update, Key extends keyof Update> = Key extends unknown
  ? Update[Key] extends undefined
    ? Update extends Record<Key, unknown>
      ? Key
      : never
    : Key
  : never;

/** An update typed as "any of the state's keys", as `typeof State.Update` is, does not say which ones it holds. */
type KeysOfUpdate<Update, Keys> = Update extends unknown
  ? [Keys] extends [keyof Update]
    ? Record<never, never> extends Update
      ? never
      : KeysSet<Update, NamedKeys<Update>>
    : KeysSet<Update, NamedKeys<Update>>
  : never;

/** The keys of schema `S` that a node's result is known to write. */
export type KeysInResult<S, Result> = KeysOfUpdate<UpdatesIn<Result>, StateKeys<S>> & StateKeys<S>;

/** The keys in a node's result that are not among `Keys`. */
type UnknownKeysInResult<Keys, Result> = Exclude<NamedKeys<UpdatesIn<Result>>, Keys>;

/** What a message looks like, whichever copy of `@langchain/core` declares it. */
export interface MessageLike {
  content: unknown;
  additional_kwargs: unknown;
}

/** What LangGraph drops from a node's result, as the ends of sentences about the node. */
export type DropProblems<Keys, Result> = [UnknownKeysInResult<Keys, Result>] extends [never]
  ? never
  : [Extract<UpdatesIn<Result>, MessageLike>] extends [never]
    ? `returns ${Quoted<UnknownKeysInResult<Keys, Result>>}, which is not a state key, so LangGraph drops it`
    : "returns a message in place of an update, so LangGraph drops it. Return { messages: [message] }";

/** Carries a node's `writes` option to `parallel`. It exists only in the type. */
export interface Owns<Keys> {
  readonly "~writes"?: Keys;
}

/** What a function node returns, or a compiled graph hands back. */
type ResultOf<Node> = Node extends (...args: never) => infer Result
  ? Result
  : Node extends { "~OutputType": infer Output }
    ? Output
    : never;

type DeclaredWrites<Node> = "~writes" extends keyof Node ? Node["~writes" & keyof Node] : never;

/** The keys of schema `S` that a function node or a compiled graph writes, or owns through its `writes` option. */
export type WrittenKeys<S, Node> = Node extends unknown
  ? KeysInResult<S, ResultOf<Node>> | (DeclaredWrites<Node> & StateKeys<S>)
  : never;

/** Keys that prebuilt agents have in their output type whether or not they write them. */
type AgentKeys<Result> =
  | "__interrupt__"
  | (Result extends { structuredResponse: infer Response }
      ? string extends keyof Response
        ? "structuredResponse"
        : never
      : never);

/** The keys that a function node or a compiled graph returns and schema `S` lacks, which LangGraph drops. */
export type DroppedKeys<S, Node> = UnknownKeysInResult<StateKeys<S> | AgentKeys<ResultOf<Node>>, ResultOf<Node>>;
