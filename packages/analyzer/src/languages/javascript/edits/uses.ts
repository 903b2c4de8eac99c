import {
  type Contract,
  Contracts,
  type Graph,
  type GraphNode,
  type Location,
  type Outcome,
  placeKey,
  reachable,
  remember,
  type Write,
} from "@contract-check/core";
import type { Project } from "../../../project/project.ts";

/** One write, as one node of one graph makes it. */
export interface Use {
  graph: Graph;
  node: GraphNode;
  outcome: Outcome;
  write: Write;
}

/** Subgraphs included. An edit has to suit every graph that runs the code, not only the one with the finding. */
export function graphsOf(project: Project): Graph[] {
  const children = ({ nodes }: Graph): Graph[] => nodes.flatMap(({ calls }) => calls.map(({ graph }) => graph));
  return [...reachable(project.analyze().graphs, children)];
}

export function usesIn(graph: Graph): Use[] {
  return graph.nodes.flatMap((node) =>
    node.outcomes.flatMap((outcome) => outcome.writes.map((write) => ({ graph, node, outcome, write }))),
  );
}

export function isSamePlace(one: Location, other: Location): boolean {
  return one.line === other.line && placeKey(one) === placeKey(other);
}

export function usesAt(location: Location, project: Project): Use[] {
  return graphsOf(project).flatMap((graph) =>
    usesIn(graph).filter(({ write }) => isSamePlace(write.location, location)),
  );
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
