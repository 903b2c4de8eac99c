import { isTeam, behaviorsOf } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import type { Fault } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";
import { findsUnset, usesOf } from "../flow/unset.ts";
import type { GraphNode, Location, Payload, Read, Router, SubgraphCall, Use, Write } from "../model.ts";
import { ROOT_KEY } from "../model.ts";
import { nearestName } from "../names.ts";
import { inputOf, keysOf, viewOf } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, allThrow, failedLookup, place, quote, sentence } from "./wording.ts";

interface Delivery {
  payload: Payload;
  location: Location;
  bySend: boolean;
}

/** A guarded read is taken as optional, unless the parent has the very value that it looks for. */
function neededRead(parent: Contract, node: GraphNode, key: string, reads: Read[], optional = false): Read | undefined {
  const required = reads.some((read) => read.guarded) || optional ? undefined : reads[0];
  return required ?? (parent.keys.has(key) && parent.mayHold(node, key) ? reads[0] : undefined);
}

function* intoSubgraph(parent: Contract, node: GraphNode, call: SubgraphCall, delivery: Delivery): Iterable<Fault> {
  const child = parent.contracts.of(call.graph);
  const input = inputOf(call.graph);
  if (!input.complete || child.keys.has(ROOT_KEY) || parent.keys.has(ROOT_KEY)) return;
  const accepted = keysOf(input);
  const offered = new Set(delivery.payload.entries.map((entry) => entry.key));
  const explained = new Set<string | undefined>();

  for (const { key, via, location } of delivery.payload.entries) {
    if (via !== "property" || accepted.has(key)) continue;
    const unsent = [...accepted.keys()].filter((name) => !offered.has(name));
    const needed = unsent.filter(
      (name) => child.writers(name).length === 0 && child.readers(name).some(({ read }) => !read.guarded),
    );
    const meant = nearestName(key, unsent) ?? (needed.length === 1 ? needed[0] : undefined);
    explained.add(meant).add(key);
    yield {
      message: `${quote(key)} is sent to the subgraph of ${actor(node)}, whose input does not have it, so it is dropped on the way in.`,
      help: `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to the subgraph's input.`,
      keys: [key],
      node: node.name,
      location,
      related: [place(`the subgraph's input has no ${quote(key)}`, input.location)],
      remedies: meant ? [{ kind: "rename-key", at: location, from: key, to: meant }] : [],
    };
  }

  if (!delivery.payload.complete || !child.writesKnown || call.graph.checkpointer === "present") return;
  for (const [name, key] of child.keys) {
    if ((offered.has(name) && accepted.has(name)) || explained.has(name) || child.writers(name).length > 0) continue;
    const readers = child.readers(name).filter(({ reader }) => !("name" in reader) || child.receivesState(reader));
    if (key.hasDefault && !parent.keys.has(name)) continue;
    // An optional type is no excuse for a use that goes wrong without the value.
    const failing = behaviorsOf(call.graph).flatMap((reader) =>
      usesOf(child, reader)
        .filter((use) => use.key === name && findsUnset(child, reader, use))
        .map((use) => readers.find((one) => one.reader === reader)?.read ?? use),
    );
    const read =
      failing[0] ??
      neededRead(
        parent,
        node,
        name,
        readers.map((one) => one.read),
        key.type.optional || key.hasDefault,
      );
    const fallsBack = key.hasDefault && !offered.has(name);
    // A tool's sub-agent works on its parent's behalf, where a subgraph's default may be a fresh start.
    if (!read || (fallsBack && !node.part)) continue;
    const blocked = offered.has(name);
    const source = delivery.bySend
      ? "the Send's payload"
      : call.mounted
        ? "the parent's state"
        : "the input of this call";
    const meant = blocked
      ? undefined
      : nearestName(
          name,
          [...offered].filter((other) => !accepted.has(other)),
        );
    yield {
      severity: fallsBack ? "warning" : undefined,
      message: `The subgraph of ${actor(node)} reads ${quote(name)}, which ${blocked ? "its input schema leaves out" : `${source} does not have`} and none of its nodes writes, so the value never arrives${fallsBack ? " and it works with the default" : ""}.`,
      help: blocked
        ? `Add ${quote(name)} to the subgraph's input schema.`
        : meant
          ? `Did you mean ${quote(meant)}? Keys cross by name, so use one name on both sides.`
          : `Add ${quote(name)} to ${source}.`,
      keys: [name],
      node: node.name,
      location: delivery.location,
      related: [
        place(`${quote(name)} is read here`, read.location),
        ...(blocked ? [place("the input schema", input.location)] : []),
      ],
    };
  }
}

function forwardsState(call: SubgraphCall): boolean {
  return call.input.entries.some((entry) => entry.via === "whole-state");
}

function ownReads(node: GraphNode): Read[] {
  return node.reads.filter((read) => !read.bySubgraph);
}

/** What a wrapper node's subgraph is given when a Send starts the wrapper. */
function withNamedEntries(send: Delivery, call: SubgraphCall, node: GraphNode): Delivery {
  const passedOn = send.payload.entries.map((entry): Write =>
    !call.mounted && ownReads(node).some(({ key }) => key === entry.key) ? { ...entry, via: "whole-state" } : entry,
  );
  const entries = [...passedOn, ...call.input.entries.filter((entry) => entry.via === "property")];
  return { ...send, payload: { entries, complete: send.payload.complete && call.input.complete } };
}

function* intoNode(parent: Contract, node: GraphNode, { payload, location }: Delivery): Iterable<Fault> {
  if (!payload.complete) return;
  const offered = new Set(payload.entries.map((entry) => entry.key));
  const sentElsewhere = new Set(parent.sendsTo(node).flatMap(({ send }) => send.payload.entries.map(({ key }) => key)));
  for (const [key, reads] of groupBy(ownReads(node), (read) => read.key)) {
    if (
      offered.has(key) ||
      reads.some((read) => !parent.keys.has(key) && parent.contracts.isDeclaredSomewhere(key, read.location))
    )
      continue;
    // A node with several callers may take a different branch for each.
    if (sentElsewhere.has(key) && reads.some((read) => read.guarded)) continue;
    const read = neededRead(parent, node, key, reads);
    if (!read) continue;
    const unread = [...offered].filter((name) => !node.reads.some((other) => other.key === name));
    const meant = nearestName(key, unread);
    const effect = allThrow(reads) ? failedLookup(parent) : `the value is ${parent.dialect.words.unset}`;
    yield {
      message: node.part
        ? `${sentence(actor(node))} reads ${quote(key)}, but its node ${quote(node.part.of)} is not given that here. A tool sees that input and nothing else, so ${effect}.`
        : `Node ${quote(node.name)} reads ${quote(key)}, but this Send's payload does not have it. A Send target gets its payload and nothing else, so ${effect}.`,
      help: `${meant ? `The payload has ${quote(meant)}: use one name on both sides` : `Add ${quote(key)} to the ${node.part ? "input" : "payload"}`}.`,
      keys: [key],
      node: node.name,
      location,
      related: [place(`${quote(key)} is read here`, read.location)],
    };
  }
}

function unsetUse(
  contract: Contract,
  reader: GraphNode | Router,
  key: string,
  effect: Use["ifUnset"] & string,
): string {
  const { words } = contract.dialect;
  if (effect === "entry")
    return `cannot start, as its state requires ${quote(key)} and nothing can have set that yet, so the run ${words.throws}`;
  const consequence =
    effect === "lookup" ? failedLookup(contract, viewOf(contract.graph, reader)) : words.ifUnset[effect];
  return `uses ${quote(key)} before anything can have set it, so ${consequence}`;
}

function* readsBeforeWrites(contract: Contract): Iterable<Fault> {
  const { graph, mounts } = contract;
  const behaviors = behaviorsOf(graph);
  const reported = new Set<string>();
  for (const reader of behaviors) {
    for (const use of usesOf(contract, reader)) {
      const { key, ifUnset, location } = use;
      if (!ifUnset || reported.has(key) || !findsUnset(contract, reader, use)) continue;
      // These have their cause elsewhere: at the mount, or in an assignment that is lost.
      if (mounts.length > 0 && contract.writers(key).length === 0) continue;
      const isAssigned = behaviors.some(({ mutations }) =>
        mutations.some((one) => one.key === key && one.depth === "top"),
      );
      if (isAssigned && (contract.writers(key).length === 0 || !contract.dialect.editsAndReturns)) continue;
      reported.add(key);
      const isInput = keysOf(inputOf(graph)).has(key);
      yield {
        variant: "unset",
        message: `${sentence(actor(reader))} ${unsetUse(contract, reader, key, ifUnset)}.`,
        help: `${contract.dialect.words.giveDefault(quote(key), viewOf(graph, reader))}, write it in an earlier node, or ${isInput ? "pass it to the subgraph under this name" : "add it to the input schema"}.`,
        keys: [key],
        node: actorName(reader),
        location,
        related: [
          place(`${quote(key)} has no default`, contract.keys.get(key)!.location),
          ...(isInput
            ? mounts.map(({ node, call }) => place(`${actor(node)} does not give it to the subgraph`, call.location))
            : [place("the input schema leaves it out", inputOf(graph).location)]),
        ],
      };
    }
  }
}

export const missingInput: Rule = {
  id: "missing-input",
  summary: "A node, subgraph or Send target needs a key that it is never given",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    if (isTeam(contract.graph)) return;
    yield* readsBeforeWrites(contract);
    for (const node of contract.graph.nodes) {
      const sends = contract
        .sendsTo(node)
        .map(({ send, location }) => ({ payload: send.payload, location, bySend: true }));
      const forwarded = node.calls.find((call) => call.mounted || forwardsState(call));
      for (const send of sends) {
        if (forwarded) yield* intoSubgraph(contract, node, forwarded, withNamedEntries(send, forwarded, node));
        if (!forwarded?.mounted) yield* intoNode(contract, node, send);
      }
      const getsState = contract.receivesState(node) && contract.isStartedOnlyAsSeen(node);
      for (const call of node.calls) {
        if (getsState || (!call.mounted && !forwardsState(call))) {
          yield* intoSubgraph(contract, node, call, { payload: call.input, location: call.location, bySend: false });
        }
      }
    }
  },
};
