import { compatible } from "../conditions.ts";
import { decidedBy, nodesReachedBy } from "../flow/fixed-input.ts";
import type { Caller, GraphNode, Location } from "../model.ts";
import type { Rule } from "./rule.ts";
import { actor, place, quote } from "./wording.ts";

/** The call of `interrupt()` behind a node, in its own code or in a subgraph's. */
function pauseIn({ pauses, calls }: GraphNode): Location | undefined {
  return pauses?.[0] ?? calls.flatMap(({ graph }) => graph.nodes.map(pauseIn)).find(Boolean);
}

export const missingCheckpointer: Rule = {
  id: "missing-checkpointer",
  summary: "A graph pauses, but has no checkpointer to save the run that is to be resumed",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const { graph, mounts, callers, dialect } = contract;
    const pausing = graph.nodes.filter((node) => node.interrupts && !node.swallowed?.length);
    if (pausing.length === 0 || mounts.length > 0) return;
    const pausesOf = (caller: Caller): GraphNode[] => {
      const reached = nodesReachedBy(contract, caller);
      const mayPause = (node: GraphNode, when = node.pausesWhen ?? []): boolean =>
        compatible(when, decidedBy(contract, caller, node, when));
      return pausing.filter((node) => reached.has(node) && mayPause(node));
    };
    const unsaved = callers.filter(({ action, checkpointer }) => action === "run" && checkpointer === "absent");
    const caller = unsaved.find((one) => pausesOf(one).length > 0);
    if (!caller) return;
    const reached = pausesOf(caller);
    const node = reached.find(pauseIn) ?? reached[0]!;
    const pause = pauseIn(node);
    const effect =
      pause && dialect.refusesUnsavedPause
        ? `the run ${dialect.words.throws} there`
        : "the run stops there and cannot be resumed";
    yield {
      message: `Graph ${quote(graph.name)} pauses at ${actor(node)} and has no checkpointer, so ${effect}.`,
      help: "Compile it with a checkpointer, and give each run a thread_id.",
      keys: [],
      node: node.name,
      location: graph.compiledAt ?? graph.location,
      related: [place("it pauses here", pause ?? node.location), place("it is run here", caller.location)],
    };
  },
};
