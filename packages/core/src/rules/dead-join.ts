import { deadJoins } from "../flow/joins.ts";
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
  },
};
