import {
  allKeys,
  type Behavior,
  behaviorsOf,
  type Contract,
  Contracts,
  type Graph,
  type GraphNode,
  groupBy,
  type Location,
  type Mutation,
  type Outcome,
  placeKey,
  remember,
  type Router,
  schemasOf,
  type Write,
} from "@contract-check/core";
import type { Codebase } from "./suggestion.ts";

/** One write, as one node of one graph makes it. */
export interface Use {
  graph: Graph;
  node: GraphNode;
  outcome: Outcome;
  write: Write;
}

/** A look-up that is built once for each subject, as thousands of findings may ask. */
export function indexed<Subject extends object, Item>(
  itemsOf: (subject: Subject) => Item[],
  keyOf: (item: Item) => string,
): (subject: Subject, key: string) => Item[] {
  const indexes = new WeakMap<Subject, Map<string, Item[]>>();
  return (subject, key) => remember(indexes, subject, () => groupBy(itemsOf(subject), keyOf)).get(key) ?? [];
}

function byPlace<Item>(
  itemsOf: (graph: Graph) => Item[],
  placeOf: (item: Item) => Location,
): (place: Location, codebase: Codebase) => Item[] {
  const find = indexed(
    ({ graphs }: Codebase) => graphs.flatMap(itemsOf),
    (item) => placeKey(placeOf(item)),
  );
  return (place, codebase) => find(codebase, placeKey(place));
}

function usesIn(graph: Graph): Use[] {
  return graph.nodes.flatMap((node) =>
    node.outcomes.flatMap((outcome) => outcome.writes.map((write) => ({ graph, node, outcome, write }))),
  );
}

export const usesOf = indexed(usesIn, ({ write }) => write.key);

export const usesAt = byPlace(usesIn, ({ write }) => write.location);

/** The nodes that one `addNode` call adds. */
export const nodesAddedAt = byPlace(
  (graph) => graph.nodes.map((node) => ({ graph, node })),
  ({ node }) => node.location,
);

export const mutationsAt = byPlace<{ graph: Graph; behavior: GraphNode | Router; mutation: Mutation }>(
  (graph) =>
    behaviorsOf(graph).flatMap((behavior) => behavior.mutations.map((mutation) => ({ graph, behavior, mutation }))),
  ({ mutation }) => mutation.location,
);

export const graphsWithStateAt = byPlace(
  (graph) => [graph],
  ({ state }) => state.location,
);

export const keysDeclaredAt = byPlace(
  (graph) => [...new Set(schemasOf(graph))].flatMap(({ keys }) => keys.map((key) => ({ graph, key }))),
  ({ key }) => key.location,
);

export const keysNamed = indexed(
  ({ graphs }: Codebase) => graphs.flatMap((graph) => [...allKeys(graph).values()]),
  ({ name }) => name,
);

/** The calls that run the graph with some id as a subgraph. */
export const callsOf = indexed(
  ({ graphs }: Codebase) =>
    graphs.flatMap((parent) => parent.nodes.flatMap(({ calls }: Behavior) => calls.map((call) => ({ parent, call })))),
  ({ call }) => call.graph.id,
);

export function isSamePlace(one: Location, other: Location): boolean {
  return placeKey(one) === placeKey(other);
}

const contracts = new WeakMap<Graph, Contract>();

export function contractOf(graph: Graph): Contract {
  return remember(contracts, graph, () => new Contracts([graph]).of(graph));
}

/** Whether `node` can run in one step with itself or with one of `others`. */
export function runsBeside(graph: Graph, node: GraphNode, others: GraphNode[]): boolean {
  return contractOf(graph)
    .steps.with(node)
    .some(({ tasks }) => tasks.some((task) => (task.node === node ? task.several : others.includes(task.node))));
}
