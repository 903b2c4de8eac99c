/** A graph for the reference runtime, as plain data and functions. */

// State has no fixed shape here, and `unknown` would force a cast on every read in every node.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Value = any;

export type State = Record<string, Value>;
export type ReducerFunction = (current: Value, update: Value) => Value;

export interface KeyDefinition {
  /** Without one, the key takes a single write in a step. */
  reducer?: ReducerFunction;
  /** Counts only beside a reducer, as in LangGraph. */
  default?: () => unknown;
}

/** A bare name stands for the key as an earlier schema declares it, or else for an unreduced key. */
export type SchemaDefinition = Record<string, KeyDefinition> | readonly string[];

export interface NodeContext {
  /** The first nodes of a graph run in step 1. */
  step: number;
  /** Runs a subgraph by hand, so that the node decides what goes in and what comes out. */
  invoke: (graph: GraphDefinition, input: State) => Promise<State | undefined>;
}

/** Returns an update, a `Command`, a `Send`, a list of updates and `Command`s, or nothing. */
export type NodeFunction = (state: State, context: NodeContext) => unknown;

export interface NodeDefinition {
  run: NodeFunction | GraphDefinition;
  /** The keys that it reads; by default, the state. */
  input?: SchemaDefinition;
  /** Waits until no edge or route starts an ordinary node. */
  defer?: boolean;
}

/** Returns a node name, a label of the path map, a `Send`, or a list of them. */
export type RouterFunction = (state: State, context: Pick<NodeContext, "step">) => unknown;

export interface RouterDefinition {
  route: RouterFunction;
  pathMap?: Record<string, string>;
}

export interface GraphDefinition {
  state: SchemaDefinition;
  input?: SchemaDefinition;
  output?: SchemaDefinition;
  nodes: Record<string, NodeFunction | GraphDefinition | NodeDefinition>;
  /** A list of sources is a join, which waits for them all. */
  edges?: readonly (readonly [from: string | readonly string[], to: string])[];
  /** Conditional edges, by the node that they leave. */
  routers?: Record<string, RouterFunction | RouterDefinition>;
}
