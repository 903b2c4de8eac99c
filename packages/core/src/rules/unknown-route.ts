import { behaviorsOf, isNode, unknownRoutes } from "../behavior.ts";
import { END } from "../model.ts";
import { nearestName } from "../names.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, list, place, quote, sentence } from "./wording.ts";

export const unknownRoute: Rule = {
  id: "unknown-route",
  summary: "A router, goto or Send names something that is not a node or not in the path map",
  severity: "error",
  preset: "recommended",
  *check({ graph, contracts }) {
    for (const behavior of behaviorsOf(graph)) {
      for (const { target, unmapped, send, location } of unknownRoutes(graph, behavior)) {
        if (contracts.leadsSomewhere(target, location)) continue;
        const labels = isNode(behavior) ? [] : (behavior.pathMap ?? []).map(({ label }) => label);
        const known = unmapped ? labels : [...graph.nodes.map((node) => node.name), END];
        const meant = nearestName(target, known);
        const problem = unmapped
          ? `returns ${quote(target)}, which its path map does not list, so the run throws`
          : `routes to ${quote(target)}, which is not a node, so ${send ? "the task never runs" : "that branch ends without an error"}`;
        const next = unmapped
          ? `Add it to the path map, which has ${list(labels)}.`
          : `The nodes are ${list(known.slice(0, -1))}.`;
        yield {
          message: `${sentence(actor(behavior))} ${problem}.`,
          help: meant ? `Did you mean ${quote(meant)}?` : next,
          keys: [],
          node: actorName(behavior),
          location,
          related: [
            place(unmapped ? "the path map is given here" : `it runs as ${actor(behavior)}`, behavior.location),
          ],
        };
      }
    }
  },
};
