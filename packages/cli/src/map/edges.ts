import { behaviorsOf, END, type Graph, isNode, START } from "@contract-check/core";
import type { MappedEdge, MappedGraph } from "./contract-map.ts";

function* allEdges(graph: Graph): Iterable<MappedEdge> {
  for (const { sources, target } of graph.edges) {
    for (const from of sources) yield { from, to: target, kind: sources.length > 1 ? "join" : "edge" };
  }
  for (const behavior of behaviorsOf(graph)) {
    const from = isNode(behavior) ? behavior.name : behavior.source;
    for (const { target, send, toParent, unmapped } of behavior.outcomes.flatMap((outcome) => outcome.routes)) {
      if (!toParent && !unmapped) yield { from, to: target, kind: send ? "send" : "route" };
    }
  }
  for (const { name, handlesErrorsOf, part } of graph.nodes) {
    if (handlesErrorsOf !== undefined) yield { from: handlesErrorsOf, to: name, kind: "error" };
    if (part) yield { from: part.of, to: name, kind: "runs" };
  }
}

/** Each way from one node to another, once. A route to a node that does not exist is left to the findings. */
export function edgesOf(graph: Graph): MappedEdge[] {
  const names = new Set([START, END, ...graph.nodes.map((node) => node.name)]);
  const edges = [...allEdges(graph)].filter(({ from, to }) => names.has(from) && names.has(to));
  return [...new Map(edges.map((edge) => [JSON.stringify(edge), edge])).values()];
}

/** What a diagram draws: the nodes, and `START` and `END` where an edge touches them. */
export function stopsOf({ nodes, edges }: MappedGraph): string[] {
  const ifUsed = (name: string): string[] => (edges.some(({ from, to }) => from === name || to === name) ? [name] : []);
  return [...new Set([...ifUsed(START), ...nodes.map((node) => node.name), ...ifUsed(END)])];
}
