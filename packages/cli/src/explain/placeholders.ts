/** Stand-ins for the values and reducers of a model. */
import { behaviorsOf, holdsMessages, type Graph, type ReducerKind, type StateKey } from "@contract-check/core";
import type { KeyDefinition, ReducerFunction } from "@contract-check/runtime";

/** A list that doubles in a loop would otherwise outgrow the memory. */
const MOST_ITEMS = 200;

export const itemsOf = (value: unknown): unknown[] => [value ?? []].flat().slice(0, MOST_ITEMS);
const union: ReducerFunction = (had, more) => [...new Set([...itemsOf(had), ...itemsOf(more)])];

// The ledger shows each function's name.
const REDUCERS: Record<ReducerKind, ReducerFunction> = {
  append: (had, more) => [...itemsOf(had), ...itemsOf(more)],
  sum: (had, more) => (Array.isArray(had) ? [...itemsOf(had), ...itemsOf(more)] : Number(had) + Number(more)),
  merge: (had: object, more: object) => ({ ...had, ...more }),
  "merge-by-id": (had, more): unknown => union(had, more),
  "de-duplicate": (had, more): unknown => union(had, more),
  replace: (_had, now: unknown) => now,
  "replace-unless-empty": (had: unknown, now: unknown) => now ?? had,
  unknown: (had, more): unknown => union(had, more),
};

type Form = "list" | "number" | "object" | "text";

export function formOf(graph: Graph, name: string, key: StateKey | undefined): Form {
  const kind = key?.reducer?.kind;
  // Texts that are joined behave as lists do.
  if (kind === "sum" && key?.type.shape !== "text") return "number";
  if (kind === "merge") return "object";
  if ((kind && !kind.startsWith("replace")) || key?.type.shape === "list" || holdsMessages(key)) return "list";
  const isEdited = behaviorsOf(graph).some(({ mutations }) =>
    mutations.some((mutation) => mutation.key === name && mutation.depth === "nested"),
  );
  return isEdited ? "object" : "text";
}

/** `labels` has one entry for each new item. */
export function placeholder(form: Form, labels: string[]): unknown {
  const [label = "<value>"] = labels;
  return { list: labels, number: 10, object: { [label]: true }, text: label }[form];
}

export function keyDefinitionOf(graph: Graph, key: StateKey): KeyDefinition {
  const form = formOf(graph, key.name, key);
  const empty = (): unknown => ({ list: [], number: 0, object: {}, text: "<default>" })[form];
  return { reducer: key.reducer && REDUCERS[key.reducer.kind], default: key.hasDefault ? empty : undefined };
}
