import type { Rule } from "./rule.ts";
import { actor, place, quote, sentence } from "./wording.ts";

export const unserializableState: Rule = {
  id: "unserializable-state",
  summary: "A client, function or class instance is kept in a key that a checkpointer stores",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    if (contract.checkpointer === "absent") return;
    const { refusesLiveValues, words } = contract.dialect;
    const effect = refusesLiveValues
      ? `a checkpointer ${words.throws} TypeError as soon as the value is set`
      : "after a resume its methods and functions are gone";
    for (const key of contract.keys.values()) {
      if (key.lifetime === "untracked") continue;
      const writer = contract.writers(key.name).find(({ write }) => write.values.some((value) => value.live));
      const live = key.type.live ?? writer?.write.values.find((value) => value.live)?.live;
      if (!live) continue;
      yield {
        severity: refusesLiveValues && writer && contract.checkpointer === "present" ? "error" : undefined,
        message: `${sentence(quote(key.name))} holds ${live}. A checkpoint keeps only plain data, so ${effect}.`,
        help: "Keep plain data in state. Pass clients and functions as runtime context, or build them in the node.",
        keys: [key.name],
        location: key.location,
        related: writer ? [place(`${actor(writer.node)} stores it`, writer.write.location)] : [],
      };
    }
  },
};
