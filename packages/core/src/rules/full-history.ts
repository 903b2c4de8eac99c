import { holdsMessages } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, list, place, quote } from "./wording.ts";

export const fullHistory: Rule = {
  id: "full-history",
  summary: "Several workers each hand the whole shared history to a model",
  severity: "warning",
  preset: "strict",
  *check({ graph, keys }) {
    for (const key of keys.values()) {
      if (!holdsMessages(key)) continue;
      const workers = graph.nodes.flatMap((node) => {
        const input = node.modelInputs.find((one) => one.key === key.name);
        return input ? [{ node, location: input.location }] : [];
      });
      const second = workers[1];
      if (!second) continue;
      yield {
        message: `Nodes ${list(workers.map(({ node }) => node.name))} each hand all of ${quote(key.name)} to a model, so each pays for, and is steered by, the others' turns.`,
        help: "Give each worker only what it needs: a task, a summary or the last few messages.",
        keys: [key.name],
        node: second.node.name,
        location: second.location,
        related: workers.map(({ node, location }) => place(`${actor(node)} does the same`, location)),
      };
    }
  },
};
