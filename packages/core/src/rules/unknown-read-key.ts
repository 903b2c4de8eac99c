import { behaviorsOf, isHarnessFor, isNode, isUnderstood } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import type { Fault } from "../finding.ts";
import { type Contract, listedWrites } from "../flow/contract.ts";
import type { GraphNode, Router } from "../model.ts";
import { nearestName } from "../names.ts";
import { hasAllKeys, hasAttributes, keysOf, viewOf } from "../schemas.ts";
import { inIgnoredSchema } from "./ignored-schema.ts";
import { unknownResultKeys } from "./in-callers.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, allThrow, failedLookup, place, quote, sentence } from "./wording.ts";

/** Whether a router can find a key in what its node has just returned, or after `START` in the raw input. */
function mayBeInUpdate({ graph }: Contract, reader: GraphNode | Router, key: string): boolean {
  if (isNode(reader) || !reader.seesUpdate) return false;
  const node = graph.nodes.find(({ name }) => name === reader.source);
  return !node || !isUnderstood(node) || listedWrites(node).some(({ write }) => write.key === key);
}

/** One mistake about the kind of state is one finding, however often the code repeats it. */
function* misspeltReads({ graph, dialect }: Contract, reader: GraphNode | Router): Iterable<Fault> {
  const [first, ...others] = reader.reads.filter((read) => read.isMisspelt);
  if (!first) return;
  const { key, location } = first;
  const view = viewOf(graph, reader);
  const [item, attribute] = [`state[${quote(key)}]`, `state.${key}`];
  const [written, right, kind, error] = hasAttributes(view)
    ? [item, attribute, "an instance with attributes", "TypeError"]
    : [attribute, item, dialect.words.anObject, "AttributeError"];
  yield {
    variant: "refused",
    message: `${sentence(actor(reader))} reads ${written}, but its state is ${kind}, so the run ${dialect.words.throws} ${error}.`,
    help: `Write ${right}.`,
    keys: [key],
    node: actorName(reader),
    location,
    related: [
      place("the state is declared here", view.location),
      ...others.map((read) => place("also here", read.location)),
    ],
  };
}

export const unknownReadKey: Rule = {
  id: "unknown-read-key",
  summary: "A node or router reads a key outside its view, and never gets a value",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const { graph, contracts } = contract;
    const { words } = contract.dialect;
    yield* unknownResultKeys(contract);
    for (const reader of behaviorsOf(graph)) {
      const schema = viewOf(graph, reader);
      const seesAll = !isNode(reader) && !reader.input;
      if (!(seesAll ? hasAllKeys(graph) : schema.complete)) continue;
      // What a Send target is given is for missing-input to judge; a route that was not read may be a Send.
      if (isNode(reader) && (contract.sendsTo(reader).length > 0 || !contract.isStartedOnlyAsSeen(reader))) continue;
      if (isNode(reader) && contract.steps.with(reader).length === 0) continue;
      yield* misspeltReads(contract, reader);
      const view = seesAll ? contract.keys : keysOf(schema);
      const unknown = reader.reads.filter(
        ({ key, isMisspelt }) => !view.has(key) && !isMisspelt && !mayBeInUpdate(contract, reader, key),
      );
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
        const throws = allThrow(reads);
        const isOptional = !hidden && !isWritten && !isMisspelt && !throws && reads.every((read) => read.guarded);
        const effect = throws ? failedLookup(contract, schema) : `it is always ${words.unset}`;
        yield {
          severity: isOptional ? "warning" : undefined,
          message: `${sentence(actor(reader))} reads ${quote(key)}, which ${where}, so ${effect}${isOptional ? " and the code always takes its fallback" : ""}.`,
          help:
            hidden && !isOfMiddleware
              ? `${words.widenView(quote(key), isNode(reader) ? "node" : "router")}.`
              : `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to ${home}.`,
          keys: [key],
          node: actorName(reader),
          location,
          related: [
            place(`this schema has no ${quote(key)}`, schema.location),
            ...reads.slice(1).map((read) => place("also read here", read.location)),
          ],
          remedies: meant && reads.length === 1 ? [{ kind: "rename-key", at: location, from: key, to: meant }] : [],
          ...inIgnoredSchema(graph, key),
        };
      }
    }
  },
};
