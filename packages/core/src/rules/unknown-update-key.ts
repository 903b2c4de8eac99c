import { isHarnessFor, isNode, isUnchanged, writesOnlyBlanks } from "../behavior.ts";
import type { Fault, Remedy } from "../finding.ts";
import { type Contract, listedWrites, type NodeWrite } from "../flow/contract.ts";
import { type GraphNode, type Outcome, type Read, ROOT_KEY, type Router, type Write } from "../model.ts";
import { nearestName } from "../names.ts";
import { hasAllKeys } from "../schemas.ts";
import { inIgnoredSchema } from "./ignored-schema.ts";
import { unknownInputKeys } from "./in-callers.ts";
import type { Rule } from "./rule.ts";
import { actor, place, quote, sentence } from "./wording.ts";

const MANY_OPTIONAL_KEYS = 4;

/** Code that passes on whichever of many keys it is handed serves graphs that have only some of them. */
function forwardsOptionally({ writes }: Outcome, write: Write): boolean {
  const ownConditions = new Set(writes.filter(({ when }) => when.length > 0).map(({ when }) => when.at(-1)!.subject));
  return write.when.length > 0 && ownConditions.size >= MANY_OPTIONAL_KEYS;
}

/** A router that is shown its node's whole result can be steered by a key that is never stored. */
function isForOwnRouter(contract: Contract, { node, write }: NodeWrite): boolean {
  const mayRead = ({ reads, readsUnknown }: Router): boolean =>
    readsUnknown || reads.some(({ key }) => key === write.key);
  return contract.routersOf(node).some((router) => router.seesUpdate && mayRead(router));
}

/** A later read in this graph that the write is meant for. */
function readOf(
  contract: Contract,
  { node, write }: NodeWrite,
): { reader: GraphNode | Router; read: Read } | undefined {
  const { key } = write;
  // Code that only passes on a key of another graph has nothing to pass on here.
  if (writesOnlyBlanks(write) || write.values.every((value) => isUnchanged(value, key))) return undefined;
  if (node.reads.some((read) => read.key === key && read.guarded) && node.outcomes.length > 1) return undefined;
  const follows = (other: GraphNode): boolean => contract.steps.precedes(node, other);
  const later = contract.readers(key).filter(({ reader, read }) => {
    if (read.bySubgraph) return false;
    if (isNode(reader)) return follows(reader) && contract.receivesState(reader);
    return (
      reader.source === node.name || contract.graph.nodes.some((one) => one.name === reader.source && follows(one))
    );
  });
  return later.find(({ read }) => !read.guarded) ?? later[0];
}

/** Version 0.1.0 did not see a hook's writes, and reported the hook's read of the key, for which the write now stands. */
function formerRead({ isHook, reads }: GraphNode, key: string): Fault["formerly"] {
  const read = isHook ? reads.find((one) => one.key === key) : undefined;
  return read && [{ rule: "unknown-read-key", file: read.location.file, node: "model_request" }];
}

/** An agent that is out of sight may declare what a middleware does not, but no graph of the project does. */
function* outsideOwnSchema({ graph, keys, contracts }: Contract): Iterable<Fault> {
  if (graph.gaps.length > 0) return;
  for (const { node, write } of graph.nodes.flatMap(listedWrites)) {
    const { key, location, via } = write;
    if (via !== "property" || keys.has(key) || contracts.hasKeySomewhere(key)) continue;
    const meant = nearestName(key, keys.keys());
    yield {
      severity: "warning",
      message: `${sentence(actor(node))} writes ${quote(key)}, which its middleware's schema does not have, so LangGraph drops it unless the agent declares it.`,
      help: `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to the middleware's schema.`,
      keys: [key],
      node: node.name,
      location,
      related: [place("the middleware is made here", graph.location)],
    };
  }
}

export const unknownUpdateKey: Rule = {
  id: "unknown-update-key",
  summary: "An update names a key that the graph does not have, and it is dropped",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const { graph, keys, contracts } = contract;
    if (graph.kind === "middleware") yield* outsideOwnSchema(contract);
    yield* unknownInputKeys(contract);
    if (!hasAllKeys(graph)) return;
    const { words } = contract.dialect;
    for (const node of graph.nodes) {
      for (const { mistaken, location } of node.outcomes) {
        if ((mistaken !== "message" && mistaken !== "command") || node.part) continue;
        const [what, help] =
          mistaken === "message"
            ? ["a bare message, which is not an update, so nothing is written", `Return ${words.messageUpdate}.`]
            : [`a plain ${words.object} with goto, so nothing is routed or written`, `Wrap it: ${words.command}.`];
        const message = `${sentence(actor(node))} returns ${what}.`;
        yield { message, help, keys: mistaken === "command" ? ["goto"] : [], node: node.name, location, related: [] };
      }
      const reported = new Set<string>();
      for (const { outcome, write } of listedWrites(node)) {
        const { key, location, via } = write;
        if (via !== "property" || (outcome.mistaken && !node.part) || keys.has(key)) continue;
        if (isForOwnRouter(contract, { node, outcome, write })) continue;
        // A node that several graphs share may serve only some of them with a key.
        const isShared = contracts.isDeclaredSomewhere(key, location);
        const waiting = isShared ? readOf(contract, { node, outcome, write }) : undefined;
        if (isShared && !waiting) continue;
        const isKnownElsewhere = contracts.hasKeySomewhere(key);
        if (isKnownElsewhere && (isHarnessFor(graph, location) || forwardsOptionally(outcome, write))) continue;
        const beside = new Set(outcome.writes.filter((other) => other.via === "property").map((other) => other.key));
        const meant = waiting
          ? undefined
          : nearestName(
              key,
              [...keys.keys()].filter((name) => !beside.has(name)),
            );
        const remedies: Remedy[] = [{ kind: "add-key", schema: graph.state, key, writtenAt: location }];
        if (meant) remedies.unshift({ kind: "rename-key", at: location, from: key, to: meant });
        // A tool that is written apart from this graph may serve another one, in code that was not followed.
        const mayServeAnother = node.part && isKnownElsewhere && node.location.file !== graph.location.file && !meant;
        if (mayServeAnother && reported.has(key)) continue;
        reported.add(key);
        const writes = `${sentence(actor(node))} writes ${quote(key)}`;
        yield {
          severity: (waiting ? waiting.read.guarded : mayServeAnother) ? "warning" : undefined,
          message: waiting
            ? `${writes}, which another graph declares and graph ${quote(graph.name)} does not. Here LangGraph drops it, and ${actor(waiting.reader)} ${waiting.read.throws ? `${words.throws} when it reads it` : `reads ${words.unset}`}.`
            : `${writes}, which the graph's state does not have, so LangGraph drops it without an error.`,
          help:
            keys.has(ROOT_KEY) && keys.size === 1
              ? `Declare a state that has ${quote(key)} as a key: a state that is one value takes no update from a Command.`
              : waiting
                ? `Add ${quote(key)} to this graph's state too.`
                : `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to the state, or leave it out of the update.`,
          keys: [key],
          node: node.name,
          location,
          related: [
            place(`the state has no ${quote(key)}`, graph.state.location),
            ...(write.namedAt ? [place("the key comes from this schema", write.namedAt)] : []),
            ...(waiting ? [place("it is read here", waiting.read.location)] : []),
          ],
          remedies,
          formerly: formerRead(node, key),
          ...inIgnoredSchema(graph, key),
        };
      }
    }
  },
};
