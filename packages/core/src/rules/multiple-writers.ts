import { ownersOf } from "../flow/owners.ts";
import { isPlainRoot } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, list, place, quote, writersAmong } from "./wording.ts";

export const multipleWriters: Rule = {
  id: "multiple-writers",
  summary: "A key without a reducer has more than one writer",
  severity: "warning",
  preset: "strict",
  *check(contract) {
    for (const key of contract.keys.values()) {
      const owners = key.reducer || isPlainRoot(key) ? [] : ownersOf(contract, key.name);
      if (owners.length < 2) continue;
      yield {
        message: `${quote(key.name)} has no reducer and is written by ${list(owners.map(({ node }) => node.name))}, so its value depends on which ran last.`,
        help: "Choose one owner for the key, or give it a reducer.",
        keys: [key.name],
        location: key.location,
        writers: writersAmong(owners),
        related: owners.map(({ node, write }) => place(`${actor(node)} writes it`, write.location)),
      };
    }
  },
};
