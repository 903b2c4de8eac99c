import { isHarnessFor } from "../behavior.ts";
import type { Remedy } from "../finding.ts";
import { listedWrites } from "../flow/contract.ts";
import type { Outcome, Write } from "../model.ts";
import { nearestName } from "../names.ts";
import { hasAllKeys } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, place, quote, sentence } from "./wording.ts";

const MISTAKES = {
  message: ["a bare message, which is not an update, so nothing is written", "Return { messages: [message] }."],
  command: ["a plain object with goto, so nothing is routed or written", "Wrap it: new Command({ goto, update })."],
} as const;

const MANY_OPTIONAL_KEYS = 4;

/** Code that passes on whichever of many keys it is handed serves graphs that have only some of them. */
function forwardsOptionally({ writes }: Outcome, write: Write): boolean {
  const ownConditions = new Set(writes.filter(({ when }) => when.length > 0).map(({ when }) => when.at(-1)!.subject));
  return write.when.length > 0 && ownConditions.size >= MANY_OPTIONAL_KEYS;
}

export const unknownUpdateKey: Rule = {
  id: "unknown-update-key",
  summary: "An update names a key that the graph does not have, and it is dropped",
  severity: "error",
  preset: "recommended",
  *check({ graph, keys, contracts }) {
    if (!hasAllKeys(graph)) return;
    for (const node of graph.nodes) {
      for (const { mistaken, location } of node.outcomes) {
        if (!mistaken) continue;
        const [what, help] = MISTAKES[mistaken];
        const message = `${sentence(actor(node))} returns ${what}.`;
        yield { message, help, keys: mistaken === "command" ? ["goto"] : [], node: node.name, location, related: [] };
      }
      for (const { outcome, write } of listedWrites(node)) {
        const { key, location, via } = write;
        if (via !== "property" || outcome.mistaken || keys.has(key)) continue;
        if (contracts.isDeclaredSomewhere(key, location)) continue;
        const isKnownElsewhere = contracts.hasKeySomewhere(key);
        if (isKnownElsewhere && (isHarnessFor(graph, location) || forwardsOptionally(outcome, write))) continue;
        const beside = new Set(outcome.writes.filter((other) => other.via === "property").map((other) => other.key));
        const meant = nearestName(
          key,
          [...keys.keys()].filter((name) => !beside.has(name)),
        );
        const remedies: Remedy[] = [{ kind: "add-key", schema: graph.state, key, writtenAt: location }];
        if (meant) remedies.unshift({ kind: "rename-key", at: location, from: key, to: meant });
        yield {
          message: `${sentence(actor(node))} writes ${quote(key)}, which the graph's state does not have, so LangGraph drops it without an error.`,
          help: `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to the state, or leave it out of the update.`,
          keys: [key],
          node: node.name,
          location,
          related: [place(`the state has no ${quote(key)}`, graph.state.location)],
          remedies,
        };
      }
    }
  },
};
