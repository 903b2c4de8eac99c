import { isNode, writesOnlyBlanks } from "../behavior.ts";
import type { Fault, Remedy } from "../finding.ts";
import { callBehind, type Contract, type NodeWrite } from "../flow/contract.ts";
import { START } from "../model.ts";
import type { GraphNode, SubgraphCall } from "../model.ts";
import { nearestName } from "../names.ts";
import { accumulates, hasAllKeys, holdsMessages, keysOf } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, place, quote } from "./wording.ts";

/** Keys that the parent waits for after the subgraph has run, and that nothing writes. */
function unfedKeys(parent: Contract, node: GraphNode, goesIn: string[]): string[] {
  if (!parent.writesKnown) return [];
  const follows = (name: string): boolean =>
    name === node.name || parent.graph.nodes.some((other) => other.name === name && parent.steps.precedes(node, other));
  const declaredInputs = parent.graph.input && keysOf(parent.graph.input);
  return [...parent.keys.keys()].filter((key) => {
    if (goesIn.includes(key) || declaredInputs?.has(key)) return false;
    if (parent.writers(key).some(({ write }) => !writesOnlyBlanks(write))) return false;
    const readers = parent.readers(key).map(({ reader }) => (isNode(reader) ? reader.name : reader.source));
    return readers.length > 0 && readers.every(follows);
  });
}

function isExpectedFromEarlierTurn(child: Contract, key: string): boolean {
  return child.readers(key).some(({ reader }) => !isNode(reader) && reader.source === START);
}

/** Whether a write is made in a run's last step, and in the last step of any subgraph that it comes from. */
function isFinal(contract: Contract, { outcome, write }: NodeWrite): boolean {
  const call = callBehind(write);
  const inner = call && contract.contracts.of(call.graph);
  return (
    contract.steps.lastOutcomes.has(outcome) &&
    (!inner || inner.writers(write.key).some((writer) => isFinal(inner, writer)))
  );
}

function* dropsAt(parent: Contract, node: GraphNode, call: SubgraphCall): Iterable<Fault> {
  const { dropped, comesOut, goesIn } = parent.wallOf(node, call);
  if (dropped.length === 0) return;
  const child = parent.contracts.of(call.graph);
  const unfed = unfedKeys(parent, node, goesIn);
  const delivered = comesOut.filter((key) => child.writers(key).length > 0);
  // What no node reads may still be the run's result.
  const isLast = !parent.graph.nodes.some((other) => parent.steps.precedes(node, other));
  const used = (key: string): boolean => isLast || !parent.readsKnown || parent.readers(key).length > 0;

  // Whoever invokes a graph by hand and gets its final result has chosen what to keep.
  const isPicked =
    !call.mounted && delivered.some((key) => used(key) && child.writers(key).some((writer) => isFinal(child, writer)));

  for (const name of dropped) {
    const key = child.keys.get(name)!;
    const writers = child.writers(name).filter(({ write }) => !writesOnlyBlanks(write));
    const promised = call.graph.output !== undefined || (call.graph.kind !== "graph" && holdsMessages(key));
    const similar = writers.length > 0 ? nearestName(name, unfed) : undefined;
    const remembered =
      writers.length > 0 &&
      call.graph.checkpointer !== "present" &&
      !goesIn.includes(name) &&
      isExpectedFromEarlierTurn(child, name);
    const last = writers.find((writer) => isFinal(child, writer));
    const collects = accumulates(key) || key.reducer?.isMessagesReducer === true;
    const isAwaited = unfed.some((other) => key.type.shape === "list" && parent.keys.get(other)!.type.shape === "list");
    const isLeftBehind =
      unfed.length > 0 && last?.outcome.writes.some((write) => delivered.includes(write.key)) === true;
    const unread = child.readsKnown && child.readers(name).every(({ reader }) => reader === last?.node && collects);
    const isResult =
      last !== undefined && unread && (!isPicked || isLeftBehind) && (!collects || delivered.length === 0 || isAwaited);
    // Whatever step wrote it, nothing else comes out, and the parent is waiting.
    const isOnlyResult =
      writers.length > 0 &&
      unread &&
      delivered.length === 0 &&
      unfed.length > 0 &&
      dropped.every((other) => other === name || child.writers(other).length === 0);
    if (!promised && !similar && !remembered && !isResult && !isOnlyResult) continue;
    if (!call.graph.output && call.graph.kind !== "graph" && holdsMessages(key) && delivered.length > 0) continue;

    const meant = similar ?? (unfed.length === 1 && !remembered ? unfed[0] : undefined);
    const writer = last ?? writers[0];
    const related = [place(`the parent's state has no ${quote(name)}`, parent.graph.state.location)];
    related.push(
      writer ? place(`${actor(writer.node)} writes it`, writer.write.location) : place("declared here", key.location),
    );
    const reader = meant === undefined ? undefined : parent.readers(meant)[0];
    if (reader) related.push(place(`${quote(meant!)} is read here, and nothing writes it`, reader.read.location));
    // Adding the key would hide the fault where another one was meant.
    const remedies: Remedy[] =
      meant === undefined ? [{ kind: "add-key", schema: parent.graph.state, key: name, like: key }] : [];
    const consequence = remembered
      ? "so it is lost after each run, although the subgraph's first router expects it from an earlier turn"
      : "so LangGraph drops it without an error";
    const doubtful = !promised && !similar && !remembered && unfed.length === 0 && delivered.some(used);
    if (doubtful) remedies.push({ kind: "add-output-schema", graph: call.graph, keys: delivered });
    yield {
      severity: doubtful ? "warning" : undefined,
      message: `Subgraph ${quote(node.name)} returns ${quote(name)}, which the parent's state does not have, ${consequence}.`,
      help: meant
        ? `Did you mean ${quote(meant)}? Use one name on both sides, or call the subgraph in a node that maps ${quote(name)} to it.`
        : `Add ${quote(name)} to the parent's state. If it is private, give the subgraph an output schema without it.`,
      keys: [name],
      node: node.name,
      location: call.location,
      related,
      remedies,
    };
  }
}

export const silentDrop: Rule = {
  id: "silent-drop",
  summary: "A subgraph's result has no key in the parent and vanishes",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    // A supervisor or a swarm keeps its workers' other keys out by design.
    if (!hasAllKeys(contract.graph) || contract.graph.kind !== "graph") return;
    for (const node of contract.graph.nodes) for (const call of node.calls) yield* dropsAt(contract, node, call);
  },
};
