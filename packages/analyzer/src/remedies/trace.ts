import { type GraphNode, placeKey } from "@contract-check/core";
import type { Use } from "./uses.ts";

/** Where a value goes. Whatever is not known to lead to a builder leads elsewhere. */
export interface Trace {
  /** `unseen`: no other use is known, but code that cannot be followed may have one. */
  reach: "langgraph" | "unseen" | "elsewhere";
  /** The nodes that it becomes part of. */
  nodes: Set<GraphNode>;
  /** A function on the way is called with something other than its caller's first parameter. */
  isStateSwapped: boolean;
}

/** Whether only LangGraph gets an update, in nodes for which the model has this very write. */
export function isOnlyForLangGraph({ reach, nodes, isStateSwapped }: Trace, uses: Use[]): boolean {
  const known = new Set(uses.map(({ node }) => node));
  // One call can add several nodes, from a record or a loop, so each call must have one of the known nodes.
  const calls = new Set(known.values().map(({ location }) => placeKey(location)));
  const isEveryCallKnown = nodes.values().every(({ location }) => calls.has(placeKey(location)));
  return reach === "langgraph" && !isStateSwapped && known.size > 0 && known.isSubsetOf(nodes) && isEveryCallKnown;
}
