import { isUnderstood } from "../behavior.ts";
import type { Graph } from "../model.ts";
import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

const MOST_PLACES = 3;

function unreadPart({ state, nodes, wiringComplete }: Graph): string | undefined {
  if (!state.complete) return state.keys.length > 0 ? "Some keys of its state" : "Its state schema";
  if (nodes.length === 0 && !wiringComplete) return "Its nodes";
  const unread = nodes.filter((node) => !isUnderstood(node)).length;
  return unread * 2 > nodes.length ? `${unread} of its ${nodes.length} nodes` : undefined;
}

export const uncheckedGraph: Rule = {
  id: "unchecked-graph",
  summary: "A graph's schema, or most of its nodes, could not be read",
  severity: "warning",
  preset: "recommended",
  *check({ graph }) {
    const part = graph.kind === "graph" && unreadPart(graph);
    if (!part) return;
    yield {
      message: `Graph ${quote(graph.name)} is not fully checked. ${part} could not be read from the source, so faults there go unreported.`,
      help: "Declare keys and nodes in the source where you can, or cover this graph with traceGraph from contract-check/testing.",
      keys: [],
      location: graph.location,
      related: graph.gaps.slice(0, MOST_PLACES).map((gap) => place(gap.reason, gap.location)),
    };
  },
};
