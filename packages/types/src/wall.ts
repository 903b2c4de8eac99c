import type { AgentLike, CompiledGraphLike, GraphLike, GraphOf, NotCompiled } from "./graph.ts";
import type { ReducedKeys, Schema, StateKeys, StateOf, UpdateOf } from "./schema.ts";
import type { NamedKeys, Quoted, Verdict } from "./verdict.ts";
import type { DroppedKeys, MessageLike } from "./writes.ts";

export interface WallOptions<Share> {
  /** The message lists that the subgraph is meant to add to. */
  share?: readonly Share[];
}

type Input<Child extends CompiledGraphLike> = Child["~InputType"];
type Output<Child extends CompiledGraphLike> = Child["~OutputType"];

type KeysIn<Parent, Child extends CompiledGraphLike> = Extract<NamedKeys<Input<Child>>, StateKeys<Parent>>;
type KeysOut<Parent, Child extends CompiledGraphLike> = Extract<NamedKeys<Output<Child>>, StateKeys<Parent>>;

/** The `Keys` whose value in `From` does not fit `To`. */
type Misfits<Keys, From, To> = Keys extends keyof From & keyof To
  ? [From[Keys]] extends [To[Keys] | undefined]
    ? never
    : Keys
  : never;

/** A key can be left out if it may be `undefined`, or if it has a reducer and so perhaps a default. */
type RequiredKeys<Update, Values> = keyof {
  [
    Key in keyof Values as undefined extends Values[Key]
      ? never
      : Exclude<Key, ReducedKeys<{ State: Values; Update: Update }>>
  ]: unknown;
};

/** An input schema's values before defaults are applied: a field with a default accepts `undefined`. */
type InputValues<Definition> = Definition extends { shape: infer Fields } | { fields: infer Fields }
  ? {
      [Key in keyof Fields]: Fields[Key] extends { "~standard": { types?: { input: infer Value } } }
        ? Value
        : undefined;
    }
  : Definition extends Schema
    ? StateOf<Definition>
    : { [Key in keyof Definition]: ChannelValue<Definition[Key]> };

type ChannelValue<Channel> = Channel extends () => infer Made
  ? ChannelValue<Made>
  : Channel extends { ValueType: infer Value }
    ? Value
    : undefined;

/** Without an input schema the input is the whole state, scratch keys included, and nothing is known to be required. */
type RequiredInputs<Child extends CompiledGraphLike> = keyof Child["~RunOutput"] extends keyof Input<Child>
  ? never
  : Child extends { builder: { _inputDefinition: infer Definition } }
    ? RequiredKeys<Input<Child>, InputValues<Definition>> & NamedKeys<Input<Child>>
    : never;

/** The keys that a compiled subgraph's input schema requires and schema `Parent` lacks. */
export type MissingInputs<Parent, Child extends CompiledGraphLike> = Exclude<RequiredInputs<Child>, StateKeys<Parent>>;

type IsMessageList<Value> = Value extends readonly (infer Item)[]
  ? 0 extends 1 & Item
    ? false
    : Item extends MessageLike
      ? true
      : false
  : false;

type MessageLists<Keys, Values> = Keys extends keyof Values
  ? true extends IsMessageList<Values[Keys]>
    ? Keys
    : never
  : never;

/** The message lists that a compiled subgraph hands back to schema `Parent`. */
export type SharedMessageKeys<Parent, Child extends CompiledGraphLike> = MessageLists<
  KeysOut<Parent, Child>,
  Output<Child>
>;

type MistypedKeys<Parent, Child extends CompiledGraphLike> =
  | Misfits<KeysOut<Parent, Child>, Output<Child>, UpdateOf<Parent>>
  | Misfits<KeysIn<Parent, Child>, StateOf<Parent>, Input<Child>>;

type WallProblems<Parent, Child extends CompiledGraphLike, Share> =
  | `The subgraph outputs ${Quoted<DroppedKeys<Parent, Child>>}, which the parent lacks. Rename it, or leave it out of the output schema`
  | `The subgraph and the parent give ${Quoted<MistypedKeys<Parent, Child>>} different types`
  | `The subgraph requires the input ${Quoted<MissingInputs<Parent, Child>>}, which the parent lacks`
  | `The subgraph's ${Quoted<Exclude<SharedMessageKeys<Parent, Child>, Share>>} list joins the parent's. Name it in share, or leave it out of the output schema`;

/**
 * Returns `child`, or an agent's graph. Does not compile if a key is lost or mistyped on its way between `child` and the parent,
 * or if `child` hands back a message list that `share` does not name.
 *
 * @example
 * builder.addNode("research", wall(State, researcher, { share: ["messages"] }));
 */
export function wall<
  Parent extends Schema,
  Child extends GraphLike | AgentLike,
  Share extends StateKeys<Parent> = never,
>(
  this: Verdict<
    Child extends AgentLike
      ? WallProblems<Parent, GraphOf<Child>, Share>
      : Child extends CompiledGraphLike
        ? WallProblems<Parent, Child, Share>
        : NotCompiled
  >,
  parent: Parent,
  child: Child,
  options?: WallOptions<Share>,
): Child extends AgentLike ? Child["graph"] : Child;
export function wall(_parent: Schema, child: GraphLike | AgentLike): unknown {
  // `addNode` refuses the agent itself.
  return "graph" in child ? child.graph : child;
}
