/** A node or router as a tree that belongs to no language. A printer gives each `op` its spelling. */

/**
 * A `list` and a `set` hold texts; a `map` and a `record` lead from text to number, and `groups` from text to list.
 * A `box` is `{ found, total, names }` and an `item` is `{ kind, score, done, tags }`.
 * A `key` names a state key, a `route` names a node, and a `result` is what the node or router returns.
 */
export type Type =
  | "flag"
  | "number"
  | "text"
  | "list"
  | "set"
  | "map"
  | "record"
  | "groups"
  | "box"
  | "item"
  | "items"
  | "state"
  | "key"
  | "keys"
  | "update"
  | "route"
  | "routes"
  | "result";

/** Expressions have a type and statements have none. No name is bound twice in a program. */
export interface Tree {
  op: string;
  type?: Type;
  /** The variable, function, field or label that it refers to. */
  name?: string;
  value?: unknown;
  binds?: string[];
  args?: Tree[];
  blocks?: Tree[][];
}

export interface Program {
  role: "node" | "router";
  /** Its two blocks are the module's own statements and the body, which takes `state`. */
  tree: Tree;
}

/** Python has no counterpart of these. */
export const JAVASCRIPT_ONLY = new Set([
  "doWhile",
  "labelled",
  "breakTo",
  "continueTo",
  "fallThrough",
  "forEach",
  "mapEach",
  "countedOver",
]);

export const WORDS = ["a", "b", "c"];
export const OUTPUT_KEYS = Array.from({ length: 16 }, (_, index) => `out${index}`);
export const FIELDS: Partial<Record<Type, Record<string, Type>>> = {
  state: {
    items: "items",
    tags: "list",
    notes: "list",
    scores: "record",
    mode: "text",
    count: "number",
    ready: "flag",
  },
  box: { found: "flag", total: "number", names: "list" },
  item: { kind: "text", score: "number", done: "flag", tags: "list" },
};
/** `words` is never changed, so adding all of it to a list cannot double that list. `raw` may be broken JSON. */
export const INPUT_KEYS = [...Object.keys(FIELDS.state!), "words", "raw"];

export const literal = (type: Type, value: unknown): Tree => ({ op: "literal", type, value });

export function* walk(tree: Tree): Generator<Tree> {
  yield tree;
  for (const child of [...(tree.args ?? []), ...(tree.blocks ?? []).flat()]) yield* walk(child);
}

const ASSIGNING = new Set([
  "raise",
  "swap",
  "countedOver",
  "assign",
  "add",
  "increment",
  "decrement",
  "toggle",
  "append",
  "concat",
  "rebuild",
]);

export function variablesAssignedIn(root: Tree): Set<string> {
  const places = [...walk(root)]
    .filter(({ op }) => ASSIGNING.has(op))
    .flatMap(({ op, args }) => args!.slice(0, op === "swap" ? 2 : 1));
  return new Set(places.filter(({ op }) => op === "variable").map(({ name }) => name!));
}
