import { ownersOf } from "../flow/owners.ts";
import { isPlainRoot } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, list, place, quote, sentence } from "./wording.ts";

export const contextBag: Rule = {
  id: "context-bag",
  summary: "Several nodes write into one untyped catch-all record",
  severity: "warning",
  preset: "strict",
  *check(contract) {
    for (const key of contract.keys.values()) {
      const owners = key.type.shape === "record" || isPlainRoot(key) ? ownersOf(contract, key.name) : [];
      if (owners.length < 2) continue;
      yield {
        message: `${sentence(quote(key.name))} is an untyped record that ${list(owners.map(({ node }) => node.name))} write, so nothing checks what is in it or who owns each entry.`,
        help: "Give each piece of data a typed key of its own.",
        keys: [key.name],
        location: key.location,
        related: owners.map(({ node, write }) => place(`${actor(node)} writes it`, write.location)),
      };
    }
  },
};
