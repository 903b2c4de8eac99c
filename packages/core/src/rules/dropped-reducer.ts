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
      const consequence = dropped.throws
        ? "LangGraph calls it all the same, so a write to the key throws once the key holds a value."
        : "Each write replaces the value, and two in one step throw.";
      yield {
        message: `The reducer of ${quote(name)} is not in force, because ${dropped.cause}. ${consequence}`,
        variant: dropped.throws ? "not-callable" : undefined,
        help: dropped.remedy,
        keys: [name],
        location: dropped.location,
        related: [place("the reducer is declared here", dropped.declaredAt)],
      };
    }
  },
};
