import type { Rule } from "./rule.ts";
import { actor, place, quote } from "./wording.ts";

export const impureReducer: Rule = {
  id: "impure-reducer",
  summary: "A reducer changes its arguments, and may be applied twice",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    for (const key of contract.keys.values()) {
      const mutations = key.reducer?.mutations ?? [];
      const mutation = mutations.find(({ argument }) => argument === "current") ?? mutations[0];
      if (!mutation) continue;
      const { argument, operation, location } = mutation;
      const routers = contract.writers(key.name).flatMap(({ node }) => contract.routersOf(node));
      const router = argument === "current" && !key.reducer?.isIdempotent ? routers[0] : undefined;
      const consequence = router
        ? `LangGraph runs it once more for ${actor(router)}, so that update is applied twice`
        : "Values that were already handed out, such as earlier snapshots, change with it";
      yield {
        severity: router && "error",
        message: `The reducer of ${quote(key.name)} changes ${argument === "current" ? "the stored value" : "the update"} in place (${operation}). ${consequence}.`,
        help: `Return a new value, as in ${contract.dialect.words.pureReducer}.`,
        keys: [key.name],
        location,
        related: [
          place(`it reduces ${quote(key.name)}`, key.location),
          ...(router ? [place("this router makes it run twice", router.location)] : []),
        ],
      };
    }
  },
};
