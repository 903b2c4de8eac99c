import { remember } from "./collections.ts";
import { type Graph, type GraphNode, ROOT_KEY, type Router, type Schema, type StateKey } from "./model.ts";

export function inputOf(graph: Graph): Schema {
  return graph.input ?? graph.state;
}

export function outputOf(graph: Graph): Schema {
  return graph.output ?? graph.state;
}

/** The keys that a node is given, unless a `Send` starts it. A router without an `input` is given those of all schemas. */
export function viewOf(graph: Graph, { input }: GraphNode | Router): Schema {
  return input ?? graph.state;
}

/** Code is given an instance of it, which is built anew each time. */
export function hasAttributes({ style }: Schema): boolean {
  return style === "model" || style === "dataclass";
}

/** The key is the whole state, and each update takes its place. */
export function isPlainRoot(key: StateKey | undefined): boolean {
  return key?.name === ROOT_KEY && !key.reducer;
}

export function schemasOf(graph: Graph): Schema[] {
  const views = [...graph.nodes, ...graph.routers].map(({ input }) => input);
  const schemas = [graph.state, graph.input, graph.output, ...views];
  return schemas.filter((schema) => schema !== undefined);
}

const keysBySchema = new WeakMap<Schema, Map<string, StateKey>>();

export function keysOf(schema: Schema): Map<string, StateKey> {
  return remember(keysBySchema, schema, () => new Map(schema.keys.map((key) => [key.name, key])));
}

/** Where schemas disagree, the first declaration is in force. */
export function mergedKeys(schemas: Schema[]): Map<string, StateKey> {
  const keys = new Map<string, StateKey>();
  for (const schema of new Set(schemas)) for (const key of schema.keys) remember(keys, key.name, () => key);
  return keys;
}

const keysByGraph = new WeakMap<Graph, Map<string, StateKey>>();

/** Every key that a node may write. */
export function allKeys(graph: Graph): Map<string, StateKey> {
  return remember(keysByGraph, graph, () => mergedKeys(schemasOf(graph)));
}

/** Whether a key that is not listed is known not to exist. */
export function hasAllKeys(graph: Graph): boolean {
  return schemasOf(graph).every((schema) => schema.complete);
}

export function appendsLists(key: StateKey | undefined): boolean {
  return key?.reducer?.kind === "append" && key.reducer.onList !== "replaces";
}

/** Sending such a key its own value doubles it. */
export function accumulates(key: StateKey | undefined): boolean {
  return appendsLists(key) || key?.reducer?.kind === "sum";
}

export function replacesByReducer(key: StateKey): boolean {
  return key.reducer?.kind === "replace" || key.reducer?.kind === "replace-unless-empty";
}

export function holdsMessages(key: StateKey | undefined): boolean {
  if (!key) return false;
  if (key.type.shape === "messages" || key.reducer?.isMessagesReducer) return true;
  return key.name === "messages" && (key.type.shape === "other" || key.type.shape === "list");
}
