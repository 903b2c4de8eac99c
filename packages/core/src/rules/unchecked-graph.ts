import { isUnderstood } from "../behavior.ts";
import { dialectOf } from "../dialect.ts";
import type { Gap, Graph } from "../model.ts";
import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

const MOST_PLACES = 3;

interface Shortfall {
  /** Completes `Graph "name"`. */
  message: string;
  help: string;
  gaps: Gap[];
}

function unreadPart({ state, nodes: all, wiringComplete }: Graph): string | undefined {
  // Tools that are loaded at run time are common, and each has its gap.
  const nodes = all.filter(({ part }) => !part);
  if (!state.complete) return state.keys.length > 0 ? "Some keys of its state" : "Its state schema";
  if (nodes.every((node) => node.hasComputedName) && !wiringComplete) return "Its nodes";
  const unread = nodes.filter((node) => !isUnderstood(node)).length;
  return unread * 2 > nodes.length ? `${unread} of its ${nodes.length} nodes` : undefined;
}

function shortfallOf(graph: Graph, isSearched: boolean): Shortfall | undefined {
  const { gaps, state, nodes } = graph;
  const { orTrace } = dialectOf(graph).words;
  if (gaps.length === 1 && state.style === "unknown" && nodes.length === 0) {
    return {
      message: `is not checked, as ${gaps[0]!.reason.replace(/\.$/, "")}.`,
      help: 'Remove the cause if you can. To accept it, silence this warning or list the path under "ignore" in contract-check.json.',
      gaps,
    };
  }
  const unreadable = gaps.filter(({ cause }) => cause === "unreadable-file");
  if (unreadable.length > 0) {
    return {
      message: "is not fully checked. Part of it lies in a file that could not be read, so faults there go unreported.",
      help: "Repair that file, or make it readable.",
      gaps: unreadable,
    };
  }
  const part = graph.kind === "graph" && unreadPart(graph);
  if (part) {
    return {
      message: `is not fully checked. ${part} could not be read from the source, so faults there go unreported.`,
      help: `Declare keys and nodes in the source where you can${orTrace}.`,
      gaps,
    };
  }
  const cutShort = gaps.filter(({ cause, isInTool }) => cause === "limit" && !isInTool);
  if (cutShort.length > 0) {
    return {
      message:
        "is not fully checked. Some of its code is too large or too deeply nested to follow, so faults there go unreported.",
      help: "Pass such helpers only the values that they need, or split the node.",
      gaps: cutShort,
    };
  }
  if (isSearched) return undefined;
  return {
    message: "is not fully checked. It has too many combinations of routes, so faults on some of them go unreported.",
    help: `Move a part of it into a subgraph${orTrace}.`,
    gaps: [],
  };
}

export const uncheckedGraph: Rule = {
  id: "unchecked-graph",
  summary: "A graph, or an important part of one, could not be checked",
  severity: "warning",
  preset: "recommended",
  *check({ graph, steps }) {
    const shortfall = shortfallOf(graph, steps.searched);
    if (!shortfall) return;
    yield {
      message: `Graph ${quote(graph.name)} ${shortfall.message}`,
      help: shortfall.help,
      keys: [],
      location: graph.location,
      related: shortfall.gaps.slice(0, MOST_PLACES).map((gap) => place(gap.reason, gap.location)),
    };
  },
};
