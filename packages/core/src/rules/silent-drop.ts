import { isNode, isTeam, writesOnlyBlanks } from "../behavior.ts";
import type { Fault, Remedy } from "../finding.ts";
import { callerReads } from "../flow/callers.ts";
import { callBehind, type Contract, type NodeWrite } from "../flow/contract.ts";
import { withheldBy } from "../flow/withheld.ts";
import { ROOT_KEY, START } from "../model.ts";
import type { GraphNode, StateKey, SubgraphCall } from "../model.ts";
import { nearestName } from "../names.ts";
import { accumulates, allKeys, hasAllKeys, holdsMessages, keysOf } from "../schemas.ts";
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
  // With a checkpointer of its own, the child keeps the key itself.
  if (child.graph.checkpointer === "present") return false;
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

/** One use of a subgraph, and what comes of it. */
interface Crossing {
  child: Contract;
  /** Keys that the child writes, and the parent does not have. */
  lost: string[];
  /** Keys that the child writes, and the parent takes. */
  delivered: string[];
  unfed: StateKey[];
  /** Whoever invokes a graph by hand and uses its final result has chosen what to keep. */
  isPicked: boolean;
}

/** Whether a key of a child without an output schema is a result, rather than scratch. */
function isResult({ child, lost, delivered, unfed, isPicked }: Crossing, key: StateKey, last?: NodeWrite): boolean {
  const collects = accumulates(key) || key.reducer?.isMessagesReducer === true;
  if (!child.readsKnown || !child.readers(key.name).every(({ reader }) => reader === last?.node && collects))
    return false;
  // Whatever step wrote it, nothing else comes out, and the parent is waiting.
  if (delivered.length === 0 && unfed.length > 0 && lost.length === 1) return true;
  if (!last) return false;
  const isLeftBehind = unfed.length > 0 && last.outcome.writes.some((write) => delivered.includes(write.key));
  const isAwaited = key.type.shape === "list" && unfed.some((other) => other.type.shape === "list");
  return (!isPicked || isLeftBehind) && (!collects || delivered.length === 0 || isAwaited);
}

function* dropsAt(parent: Contract, node: GraphNode, call: SubgraphCall): Iterable<Fault> {
  const { dropped, comesOut, goesIn } = parent.wallOf(node, call);
  if (dropped.length === 0) return;
  const child = parent.contracts.of(call.graph);
  const unfed = unfedKeys(parent, node, goesIn);
  const [delivered, lost] = [comesOut, dropped].map((keys) => keys.filter((key) => child.writers(key).length > 0)) as [
    string[],
    string[],
  ];
  // What no node reads may still be the run's result.
  const isLast = !parent.graph.nodes.some((other) => parent.steps.precedes(node, other));
  const used = (key: string): boolean => isLast || !parent.readsKnown || parent.readers(key).length > 0;
  const isPicked =
    !call.mounted && delivered.some((key) => used(key) && child.writers(key).some((writer) => isFinal(child, writer)));
  const crossing = { child, lost, delivered, unfed: unfed.map((key) => parent.keys.get(key)!), isPicked };

  for (const name of dropped) {
    const key = child.keys.get(name)!;
    const writers = child.writers(name).filter(({ write }) => !writesOnlyBlanks(write));
    const isWritten = writers.length > 0;
    const promised = call.graph.kind === "graph" ? call.graph.output !== undefined : holdsMessages(key);
    const similar = isWritten ? nearestName(name, unfed) : undefined;
    const remembered = isWritten && !goesIn.includes(name) && isExpectedFromEarlierTurn(child, name);
    // An agent always ends with its model, so its tools' and hooks' writes are as late as any can be.
    const last = writers.find((writer) => call.graph.kind === "agent" || isFinal(child, writer));
    const wanted = isWritten ? callerReads(parent, name)[0] : undefined;
    if (!wanted && !promised && !similar && !remembered && !(isWritten && isResult(crossing, key, last))) continue;
    if (call.graph.kind !== "graph" && holdsMessages(key) && delivered.length > 0) continue;

    const meant = wanted ? undefined : (similar ?? (unfed.length === 1 && !remembered ? unfed[0] : undefined));
    const writer = last ?? writers[0];
    const related = [place(`the parent's state has no ${quote(name)}`, parent.graph.state.location)];
    related.push(
      writer ? place(`${actor(writer.node)} writes it`, writer.write.location) : place("declared here", key.location),
    );
    const reader = meant === undefined ? undefined : parent.readers(meant)[0];
    if (reader) related.push(place(`${quote(meant!)} is read here, and nothing writes it`, reader.read.location));
    if (wanted) related.push(place(`${quote(wanted.caller.name)} reads it here`, wanted.read.location));
    // Adding the key would hide the fault where another one was meant.
    const remedies: Remedy[] =
      meant === undefined ? [{ kind: "add-key", schema: parent.graph.state, key: name, like: key }] : [];
    const consequence = remembered
      ? "so it is lost after each run, although the subgraph's first router expects it from an earlier turn"
      : `so LangGraph drops it without an error${wanted ? `, and ${quote(wanted.caller.name)} reads it in vain` : ""}`;
    const doubtful = !wanted && !promised && !similar && !remembered && unfed.length === 0 && delivered.some(used);
    if (doubtful) remedies.push({ kind: "add-output-schema", graph: call.graph, keys: delivered });
    yield {
      severity: doubtful ? "warning" : undefined,
      message: `${node.part ? `The subgraph of ${actor(node)}` : `Subgraph ${quote(node.name)}`} returns ${quote(name)}, which the parent's state does not have, ${consequence}.`,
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

function* withheldAt(parent: Contract, node: GraphNode, call: SubgraphCall): Iterable<Fault> {
  for (const { writer, awaitedAt } of withheldBy(parent, node, call)) {
    const { key, location } = writer.write;
    yield {
      variant: "withheld",
      message: `Subgraph ${quote(node.name)} writes ${quote(key)} and the parent waits for it, but the subgraph's output schema leaves it out, so the value never reaches the parent.`,
      help: `Add ${quote(key)} to the subgraph's output schema.`,
      keys: [key],
      node: node.name,
      location: call.location,
      related: [
        place(`the output schema has no ${quote(key)}`, call.graph.output!.location),
        place(`${actor(writer.node)} writes it`, location),
        place("the parent waits for it here", awaitedAt),
      ],
    };
  }
}

export const silentDrop: Rule = {
  id: "silent-drop",
  summary: "A subgraph's result does not reach the parent and vanishes",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    // A supervisor or a swarm keeps its workers' other keys out by design.
    if (!hasAllKeys(contract.graph) || isTeam(contract.graph)) return;
    if (contract.keys.has(ROOT_KEY)) return;
    for (const node of contract.graph.nodes) {
      for (const call of node.calls) {
        // A state that is one value has no keys to match.
        if (allKeys(call.graph).has(ROOT_KEY)) continue;
        yield* dropsAt(contract, node, call);
        yield* withheldAt(contract, node, call);
      }
    }
  },
};
