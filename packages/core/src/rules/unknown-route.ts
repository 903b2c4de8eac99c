import { behaviorsOf, isHarnessFor, isNode, NO_ROUTE, unknownRoutes } from "../behavior.ts";
import type { Dialect } from "../dialect.ts";
import type { Fault } from "../finding.ts";
import { END, type GraphNode, type Location, type Router } from "../model.ts";
import { nearestName } from "../names.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, list, place, quote, sentence } from "./wording.ts";

const JUMPS = ["model", "tools", "end"];

function undeclaredJump(dialect: Dialect, hook: GraphNode | Router, target: string, location: Location): Fault {
  const { jumpOption: option, throws } = dialect.words;
  const effect = dialect.refusesUndeclaredJump ? `the run ${throws}` : "the jump is ignored";
  return {
    message: `${sentence(actor(hook))} jumps to ${quote(target)}, which its ${option} does not list, so ${effect}.`,
    help: JUMPS.includes(target) ? `Add ${quote(target)} to the hook's ${option}.` : `The jumps are ${list(JUMPS)}.`,
    keys: [],
    node: actorName(hook),
    location,
    related: [place(`it runs as ${actor(hook)}`, hook.location)],
  };
}

function noRoute({ words }: Dialect, router: GraphNode | Router, location: Location): Fault {
  return {
    // The data may never take that path.
    severity: router.outcomes.length > 1 ? "warning" : undefined,
    message: `${sentence(actor(router))} can return ${words.unset}, which is no route, so the run ${words.throws}.`,
    help: "Return a route on every path, and END where the branch is to stop.",
    keys: [],
    node: actorName(router),
    location,
    related: [place(`it runs as ${actor(router)}`, router.location)],
  };
}

export const unknownRoute: Rule = {
  id: "unknown-route",
  summary: "A router, goto or Send names something that is not a node or not in the path map",
  severity: "error",
  preset: "recommended",
  *check({ graph, contracts, dialect }) {
    const { words } = dialect;
    for (const behavior of behaviorsOf(graph)) {
      for (const { target, unmapped, send, location, isJump } of unknownRoutes(graph, behavior)) {
        if (isJump) {
          yield undeclaredJump(dialect, behavior, target, location);
          continue;
        }
        if (target === NO_ROUTE) {
          yield noRoute(dialect, behavior, location);
          continue;
        }
        if (contracts.leadsSomewhere(target, location) || isHarnessFor(graph, location)) continue;
        const labels = isNode(behavior) ? [] : (behavior.pathMap ?? []).map(({ label }) => label);
        const known = unmapped ? labels : [...graph.nodes.flatMap(({ name, part }) => (part ? [] : [name])), END];
        const meant = nearestName(target, known);
        const problem = unmapped
          ? `returns ${quote(target)}, which its ${words.pathMap} does not list, so the run ${words.throws}${words.unmappedError}`
          : `routes to ${quote(target)}, which is not a node, so ${send ? "the task never runs" : "that branch ends without an error"}`;
        const next = unmapped
          ? `Add it to the ${words.pathMap}, which has ${list(labels)}.`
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
