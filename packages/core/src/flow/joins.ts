import { behaviorsOf } from "../behavior.ts";
import type { Edge } from "../model.ts";
import type { Contract } from "./contract.ts";

/** Joins that a run can start waiting for, and that never fire. */
export function deadJoins({ graph, steps }: Contract): Edge[] {
  const joins = graph.edges.filter((edge) => edge.sources.length > 1 && !steps.fires(edge));
  if (joins.length === 0 || !steps.closed) return [];
  // A computed result may be a list that starts all the sources.
  const routes = behaviorsOf(graph).flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
  if (routes.some((route) => route.maySend)) return [];
  const runs = new Set(graph.nodes.filter((node) => steps.with(node).length > 0).map((node) => node.name));
  return joins.filter((join) => join.sources.some((source) => runs.has(source)));
}
