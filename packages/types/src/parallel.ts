import type { Runtime } from "@langchain/langgraph";
import type { ExpectedResult } from "./node.ts";
import type { Schema, StateOf, UnreducedKeys } from "./schema.ts";
import type { Quoted, Verdict } from "./verdict.ts";
import type { WrittenKeys } from "./writes.ts";

type Writers<S, Nodes, Key> = keyof {
  [Name in keyof Nodes as Key extends WrittenKeys<S, Nodes[Name]> ? Name : never]: unknown;
};

type SharedWrites<S, Nodes, Name extends keyof Nodes = keyof Nodes> = Name extends unknown
  ? WrittenKeys<S, Nodes[Name]> & WrittenKeys<S, Nodes[Exclude<keyof Nodes, Name>]>
  : never;

/** The unreduced keys of schema `S` that more than one of the named nodes writes. */
export type CollidingKeys<S, Nodes> = [SharedWrites<S, Nodes>] extends [never]
  ? never
  : SharedWrites<S, Nodes> & UnreducedKeys<S>;

type Collisions<S, Nodes, Key = CollidingKeys<S, Nodes>> = Key extends unknown
  ? `Node ${Quoted<Writers<S, Nodes, Key>>} and another write ${Quoted<Key>} in one step, and it has no reducer`
  : never;

/** Declared as a method so that a node may take a narrower config. */
type FunctionNode<S> = {
  run(state: StateOf<S>, config: Runtime): ExpectedResult<S> | object | undefined | void;
}["run"];

/**
 * Returns `nodes`, for `addNode`. Does not compile if two of them write one key that has no reducer.
 * It adds no edges: it states that the nodes may run in one step.
 *
 * @example
 * builder.addNode(parallel(State, { copyEditor, searchEditor }));
 */
export function parallel<S extends Schema, Nodes extends Record<string, FunctionNode<S> | object>>(
  this: Verdict<Collisions<S, Nodes>>,
  schema: S,
  nodes: Nodes,
): Nodes;
export function parallel(_schema: Schema, nodes: object): object {
  return nodes;
}
