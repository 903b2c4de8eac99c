import { leavesGraph } from "../behavior.ts";
import { groupBy, remember } from "../collections.ts";
import { compatible } from "../conditions.ts";
import type { Graph, GraphNode, Outcome } from "../model.ts";
import type { Move, Moves } from "./moves.ts";

const partsByGraph = new WeakMap<Graph, Map<string | undefined, GraphNode[]>>();

/** The tools and wrappers that run in a node's step. */
export function partsOf(graph: Graph, { name, when }: GraphNode): GraphNode[] {
  const parts = remember(partsByGraph, graph, () => groupBy(graph.nodes, ({ part }) => part?.of)).get(name) ?? [];
  return parts.filter((part) => compatible(part.when, when));
}

/** The node in whose step this one runs: itself, unless it is a part. */
export function hostOf(graph: Graph, node: GraphNode): GraphNode {
  const isHost = (other: GraphNode): boolean => other.name === node.part?.of && compatible(other.when, node.when);
  return (node.part && graph.nodes.find(isHost)) ?? node;
}

function steers(outcome: Outcome): boolean {
  return outcome.routes.length > 0 || !outcome.routesComplete || leavesGraph(outcome);
}

/** A part's command that steers is one more way for its node to finish. Any other goes with each way that there is. */
export function movesWithParts(node: GraphNode, parts: GraphNode[], movesOf: (node: GraphNode) => Moves): Moves {
  const outcomes = parts.flatMap((part) => part.outcomes);
  const { all, complete } = movesOf({ ...node, outcomes: [...node.outcomes, ...outcomes.filter(steers)] });
  const beside = outcomes.filter((outcome) => !steers(outcome));
  const withParts = (move: Move): Move => (move.leaves ? move : { ...move, outcomes: [...move.outcomes, ...beside] });
  return { all: all.map(withParts), complete };
}
