import { deadJoins, starvedJoins } from "../flow/joins.ts";
import type { Rule } from "./rule.ts";
import { list, place, quote } from "./wording.ts";

export const deadJoin: Rule = {
  id: "dead-join",
  summary: "A join waits for nodes that never all run",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    for (const { sources, target, location } of deadJoins(contract)) {
      const choosers = contract.graph.routers.filter(({ outcomes }) =>
        outcomes.some(({ routes }) => routes.some((route) => sources.includes(route.target))),
      );
      yield {
        message: `This join waits for ${list(sources)}, which never all run, so it never starts ${quote(target)} and the run ends without an error.`,
        help: `Add a separate edge from each source to ${quote(target)}.`,
        keys: [],
        node: target,
        location,
        related: choosers.map((router) => place("this router chooses between them", router.location)),
      };
    }
    for (const { join, move, arriving } of starvedJoins(contract)) {
      const { sources, target, location } = join;
      const absent = sources.filter((source) => !arriving.includes(source));
      const chooser = contract.graph.routers.find((router) => router.source === move.source);
      const choice = move.routes[0] ?? chooser ?? move.outcomes[0];
      yield {
        severity: "warning",
        message: `This join waits for ${list(sources)}, but one route from ${quote(move.source)} runs ${list(arriving)} without ${absent.length > 1 ? "all of " : ""}${list(absent)}. That run ends without ${quote(target)}, and without an error.`,
        help: `Give each source an edge of its own to ${quote(target)}, and add that node with ${contract.dialect.words.defer}.`,
        keys: [],
        node: target,
        location,
        related: choice ? [place("this route leaves a source out", choice.location)] : [],
      };
    }
  },
};
