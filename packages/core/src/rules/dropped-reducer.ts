import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

export const droppedReducer: Rule = {
  id: "dropped-reducer",
  summary: "A reducer is declared but not in force",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    for (const { name, reducer, droppedReducer: dropped } of contract.keys.values()) {
      if (!dropped || reducer) continue;
      yield {
        message: `The reducer of ${quote(name)} is not in force, because ${dropped.cause}. Each write replaces the value, and two in one step throw.`,
        help: dropped.remedy,
        keys: [name],
        location: dropped.location,
        related: [place("the reducer is declared here", dropped.declaredAt)],
      };
    }
  },
};
