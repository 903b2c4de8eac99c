/** A generated graph, as data. print.ts turns it into source for either runtime. */

/** A name has one type in every graph, so that values fit on both sides of a wall. */
export const KEY_TYPES = {
  log: "list",
  notes: "list",
  count: "number",
  score: "number",
  title: "text",
  verdict: "text",
  meta: "record",
} as const;

export type KeyName = keyof typeof KEY_TYPES;
export type ReducerName = "append" | "keepLast" | "unique" | "sum" | "merge" | "latest" | "latestSet";

export interface KeySpec {
  name: KeyName;
  reducer?: ReducerName;
  hasDefault: boolean;
}

export interface WriteSpec {
  key: KeyName;
  /** `extended` builds on the old value, as in `[...state.log, x]`. */
  value: "fresh" | "extended" | "overwrite" | "undefined";
}

export type RouteSpec = { to: string } | { send: string; payload: KeyName[]; many: boolean };

export interface OutcomeSpec {
  throws: boolean;
  spreadsState: boolean;
  writes: WriteSpec[];
  goto: RouteSpec[];
  toParent: boolean;
}

export interface MutationSpec {
  key: KeyName;
  depth: "top" | "nested";
}

export type ActionSpec =
  | { kind: "code"; outcomes: OutcomeSpec[]; mutation?: MutationSpec }
  | { kind: "mount"; graph: GraphSpec }
  /** Invokes the graph by hand, and returns one key of its result or all of it. */
  | { kind: "wrapper"; graph: GraphSpec; picks?: KeyName };

export interface NodeSpec {
  name: string;
  action: ActionSpec;
  input?: KeyName[];
  defer: boolean;
  /** Chooses among equivalent spellings. */
  idiom: number;
}

export interface RouterSpec {
  source: string;
  choices: RouteSpec[][];
  hasPathMap: boolean;
  mutation?: MutationSpec;
  idiom: number;
}

export interface GraphSpec {
  name: string;
  keys: KeySpec[];
  state: KeyName[];
  input?: KeyName[];
  output?: KeyName[];
  nodes: NodeSpec[];
  edges: { sources: string[]; target: string }[];
  routers: RouterSpec[];
  idiom: number;
}

export const START = "__start__";
export const END = "__end__";

/** Children come before their parents. */
export function graphsOf(graph: GraphSpec): GraphSpec[] {
  return [...graph.nodes.flatMap(({ action }) => (action.kind === "code" ? [] : graphsOf(action.graph))), graph];
}

export const targetOf = (route: RouteSpec): string => ("to" in route ? route.to : route.send);
