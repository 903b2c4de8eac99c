import { wordsOf } from "../names.ts";
import type { Rule } from "./rule.ts";
import { quote } from "./wording.ts";

const PROMPT_NAME = /(^| )(prompts?|instructions?|system message)( text)?$/;

export const promptInState: Rule = {
  id: "prompt-in-state",
  summary: "A rendered prompt is stored in state instead of the facts behind it",
  severity: "warning",
  preset: "strict",
  *check(contract) {
    for (const { name } of contract.keys.values()) {
      if (!PROMPT_NAME.test(wordsOf(name).join(" "))) continue;
      for (const { node, write } of contract.writers(name)) {
        if (!write.values.some((value) => value.rendered)) continue;
        yield {
          message: `Node ${quote(node.name)} stores a rendered prompt in ${quote(name)}, so later nodes get its wording instead of the facts, and it goes stale when they change.`,
          help: "Store the facts, and build the prompt in the node that calls the model.",
          keys: [name],
          node: node.name,
          location: write.location,
          related: [],
        };
      }
    }
  },
};
