import { behaviorsOf, isHarnessFor, isNode } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import { listedWrites } from "../flow/contract.ts";
import { nearestName } from "../names.ts";
import { hasAllKeys, keysOf, viewOf } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, place, quote, sentence } from "./wording.ts";

export const unknownReadKey: Rule = {
  id: "unknown-read-key",
  summary: "A node or router reads a key outside its view, and always gets undefined",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const { graph, contracts } = contract;
    for (const reader of behaviorsOf(graph)) {
      const schema = isNode(reader) ? viewOf(graph, reader) : graph.state;
      if (!(isNode(reader) ? schema.complete : hasAllKeys(graph))) continue;
      // What a Send target is given is for missing-input to judge; a route that was not read may be a Send.
      if (isNode(reader) && (contract.sendsTo(reader).length > 0 || !contract.isStartedOnlyAsSeen(reader))) continue;
      if (isNode(reader) && contract.steps.with(reader).length === 0) continue;
      const view = isNode(reader) ? keysOf(schema) : contract.keys;
      const unknown = reader.reads.filter(({ key }) => !view.has(key));
      for (const [key, reads] of groupBy(unknown, (read) => read.key)) {
        const hidden = contract.keys.has(key);
        if (
          !hidden &&
          reads.some(({ location }) => contracts.isDeclaredSomewhere(key, location) || isHarnessFor(graph, location))
        )
          continue;
        // The write is the same fault, and is reported as unknown-update-key.
        if (
          !hidden &&
          reader.outcomes.some(({ writes }) => writes.some((write) => write.key === key && !write.toParent))
        )
          continue;
        const meant = hidden ? undefined : nearestName(key, view.keys());
        const { location } = reads[0]!;
        // A hook or a wrapper is shown the keys of its own middleware, whatever else the agent has.
        const isOfMiddleware =
          isNode(reader) && reader.input && (reader.isHook || reader.part?.role.endsWith("wrapper"));
        const where = isOfMiddleware
          ? "is not in its middleware's schema"
          : hidden
            ? "is outside its view"
            : "the graph's state does not have";
        const home = isOfMiddleware ? "the middleware's schema" : "the state";
        const isWritten = graph.nodes.flatMap(listedWrites).some(({ write }) => write.key === key);
        // A fallback does not excuse a misspelling, unless the right name is what it falls back on.
        const isMisspelt = meant !== undefined && !reader.reads.some((read) => read.key === meant);
        const isOptional = !hidden && !isWritten && !isMisspelt && reads.every((read) => read.guarded);
        yield {
          severity: isOptional ? "warning" : undefined,
          message: `${sentence(actor(reader))} reads ${quote(key)}, which ${where}, so it is always undefined${isOptional ? " and the code always takes its fallback" : ""}.`,
          help:
            hidden && !isOfMiddleware
              ? `Give the node an input schema that has ${quote(key)}.`
              : `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to ${home}.`,
          keys: [key],
          node: actorName(reader),
          location,
          related: [
            place(`this schema has no ${quote(key)}`, schema.location),
            ...reads.slice(1).map((read) => place("also read here", read.location)),
          ],
          remedies: meant && reads.length === 1 ? [{ kind: "rename-key", at: location, from: key, to: meant }] : [],
        };
      }
    }
  },
};
