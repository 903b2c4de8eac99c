import { isBlank, isUnchanged } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import { compatible } from "../conditions.ts";
import type { Fault, Remedy } from "../finding.ts";
import { callerReads } from "../flow/callers.ts";
import { callBehind } from "../flow/contract.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import { conditionsOf, meetings } from "../flow/meetings.ts";
import { conversationWipes, partialWrites } from "../flow/replacements.ts";
import type { GraphNode, Router, StateKey, ValueFacts } from "../model.ts";
import { wordsOf } from "../names.ts";
import { isPlainRoot, replacesByReducer } from "../schemas.ts";
import type { Step } from "../steps/search.ts";
import { pathOf, successors } from "../steps/steps.ts";
import { wipedEachTurn } from "./in-callers.ts";
import type { Rule } from "./rule.ts";
import { unnamedResets } from "./unnamed-resets.ts";
import { actor, declaration, describeSteps, list, place, quote, sentence, writersAmong } from "./wording.ts";

const PROGRESS_WORD = /^(status|phase|step|stage|progress)$/;
const CLOCK_WORD = /^(timestamp|at|time)$/;
const POSITION_WORD = /^(next|state|current|last|active|sender|route)$/;

function isContent(key: StateKey, value: ValueFacts): boolean {
  if (
    isBlank(value) ||
    value.isSkeleton ||
    value.constant === -1 ||
    isUnchanged(value, key.name) ||
    typeof value.constant === "boolean"
  )
    return false;
  const isNamed = (pattern: RegExp): boolean => wordsOf(key.name).some((word) => pattern.test(word));
  if (isNamed(CLOCK_WORD)) return false;
  if (value.form === "constant")
    return !isNamed(PROGRESS_WORD) && (!isNamed(POSITION_WORD) || String(value.constant).includes(" "));
  return !value.rendered || !isNamed(PROGRESS_WORD);
}

/** Not a progress marker, a reset, a starting value or a fallback. */
function writesContent(contract: Contract, key: StateKey, { node, outcome, write }: NodeWrite): boolean {
  if (key.type.shape === "choice" || node.handlesErrorsOf || outcome.inCatch || write.inCatch) return false;
  if (write.via === "default") return false;
  const call = callBehind(write);
  if (!call) return write.values.some((value) => isContent(key, value));
  const child = contract.contracts.of(call.graph);
  return child.writers(key.name).some((inner) => writesContent(child, key, inner));
}

function repair(contract: Contract, key: StateKey): Pick<Fault, "help" | "remedies"> {
  const remedies: Remedy[] =
    key.type.shape === "list" ? [{ kind: "add-append-reducer", schema: contract.graph.state, key }] : [];
  return {
    help: `Give each node a key of its own, or give ${quote(key.name)} a reducer that keeps both values. If the first value is not needed, remove that write.`,
    remedies,
  };
}

/** The nearest write that replaces `earlier` on a path where nothing has read the key. */
function overwriteOf(
  contract: Contract,
  key: StateKey,
  earlier: NodeWrite,
  writes: Map<GraphNode, NodeWrite[]>,
): { later: NodeWrite; step: Step } | undefined {
  const mayRead = (behavior: { reads: { key: string }[]; readsUnknown: boolean }): boolean =>
    behavior.readsUnknown || behavior.reads.some((read) => read.key === key.name);
  const routerReads = (node: GraphNode): boolean => contract.routersOf(node).some(mayRead);
  // A node that steers its own router knows on which route its value is needed.
  const steers = (router: Router): boolean =>
    router.reads.some((read) =>
      earlier.outcome.writes.some((write) => write.key === read.key && write.via === "property"),
    );
  if (routerReads(earlier.node) || contract.routersOf(earlier.node).some(steers)) return undefined;

  const writesAlways = (node: GraphNode): boolean =>
    node.outcomes.every(
      (outcome) =>
        outcome.inCatch || writes.get(node)?.some((one) => one.outcome === outcome && one.write.when.length === 0),
    );
  // A constant that is replaced on only some paths is a default.
  const isConstant = earlier.write.values.every(({ form }) => form === "constant");
  // In a loop a later write is a retry, unless it comes on every lap.
  const followsAlways = (node: GraphNode): boolean =>
    writesAlways(node) &&
    contract.graph.edges.some(({ sources, target }) => target === node.name && sources.includes(earlier.node.name));
  const transitions = contract.steps.with(earlier.node).flatMap((step) => step.transitions);
  const taken = transitions.filter(({ moves }) => moves.some((move) => move.outcomes.includes(earlier.outcome)));
  const pending = new Set(taken.flatMap(({ to }) => (to ? [to] : [])));
  for (const step of pending) {
    const nodes = [...step.tasks, ...step.parts].map((task) => task.node);
    // A pause hands the state to the caller.
    if (nodes.some((node) => mayRead(node) || node.interrupts) || nodes.includes(earlier.node)) continue;
    const later = nodes
      .filter((node) => followsAlways(node) || !contract.steps.precedes(node, earlier.node))
      .flatMap((node) => (isConstant && !writesAlways(node) ? [] : (writes.get(node) ?? [])))
      .find((other) => compatible(conditionsOf(earlier), conditionsOf(other)));
    if (later) return { later, step };
    if (!nodes.some(routerReads)) for (const next of successors(step)) pending.add(next);
  }
  return undefined;
}

function* inSequence(contract: Contract, key: StateKey): Iterable<Fault> {
  const writes = contract.writers(key.name).filter((writer) => writesContent(contract, key, writer));
  const byNode = groupBy(writes, ({ node }) => node);
  if (byNode.size < 2 || callerReads(contract, key.name).some(({ caller }) => caller.seesSteps)) return;
  const reported = new Set<GraphNode>();
  for (const earlier of writes) {
    const found = overwriteOf(contract, key, earlier, byNode);
    if (!found || reported.has(found.later.node)) continue;
    const { later, step } = found;
    reported.add(later.node);
    yield {
      message: `${sentence(actor(later.node))} replaces ${quote(key.name)} before anything has read what ${actor(earlier.node)} wrote, so the first value is lost without an error.`,
      ...repair(contract, key),
      keys: [key.name],
      node: later.node.name,
      location: later.write.location,
      related: [
        place(`${actor(earlier.node)} writes the value that is lost`, earlier.write.location),
        declaration(key),
      ],
      steps: pathOf(step),
    };
  }
}

function* inOneStep(contract: Contract): Iterable<Fault> {
  const isStaleCopy = ({ write }: NodeWrite): boolean => !contract.brings(write);
  const constants = ({ write }: NodeWrite): unknown[] => write.values.map((value) => value.constant ?? value);
  const differ = (first: NodeWrite, second: NodeWrite): boolean => {
    if (isStaleCopy(first) && isStaleCopy(second)) return false;
    // Writes apply in the order of node names, so a stale copy that comes first does no harm.
    const [stale, fresh] = isStaleCopy(first) ? [first, second] : [second, first];
    if (isStaleCopy(stale)) return stale.node.name > fresh.node.name && contract.isGiven(stale.node, stale.write.key);
    const values = [...constants(first), ...constants(second)];
    return values.some((value) => typeof value === "object" || value !== values[0]);
  };
  const counts = (key: StateKey, effect: NodeWrite): boolean =>
    replacesByReducer(key) &&
    key.type.shape !== "choice" &&
    (isStaleCopy(effect) || writesContent(contract, key, effect));

  // A reducer that keeps the last value is the usual way to let a model call a tool twice.
  const found = meetings(contract, counts, differ).filter(({ isByModel }) => !isByModel);
  for (const [key, group] of groupBy(found, (meeting) => meeting.key)) {
    const { second, step } = group[0]!;
    const writers = group.flatMap((meeting) => [meeting.first, meeting.second]);
    const names = new Set(writers.map(({ node }) => node.name));
    const who = names.size > 1 ? `Nodes ${list(names)} write` : `Several tasks of node ${list(names)} write`;
    yield {
      message: `${who} ${quote(key.name)} in the same step (${describeSteps(pathOf(step))}). Its reducer keeps only one value, so the rest is lost without an error.`,
      ...repair(contract, key),
      keys: [key.name],
      node: second.node.name,
      location: second.write.location,
      writers: writersAmong(writers),
      related: [
        ...writers.map(({ node, write }) => place(`${actor(node)} also writes it`, write.location)),
        declaration(key),
      ],
      steps: pathOf(step),
    };
  }
}

function wipedConversation({ dialect }: Contract, key: StateKey, wipes: NodeWrite[]): Fault {
  const { node, write } = wipes[0]!;
  return {
    variant: "conversation",
    message: `${sentence(actor(node))} returns only its new messages, and ${quote(key.name)} has no reducer, so they replace the conversation so far.`,
    help: `Give ${quote(key.name)} the reducer for messages, ${dialect.words.withMessagesReducer}.`,
    keys: [key.name],
    node: node.name,
    location: write.location,
    related: [
      ...wipes.map((other) => place(`${actor(other.node)} does the same`, other.write.location)),
      declaration(key),
    ],
  };
}

function* lostProperties(contract: Contract, key: StateKey): Iterable<Fault> {
  for (const { later, earlier, reader, use } of partialWrites(contract, key)) {
    const { words } = contract.dialect;
    const property = quote(use.property!);
    const isRoot = isPlainRoot(key);
    const first = isRoot ? "the input is" : "the default is";
    yield {
      variant: "partial-object",
      message: `${sentence(actor(later.node))} replaces ${isRoot ? "" : "the whole of "}${quote(key.name)} with ${words.anObject} that has no ${property}, and ${actor(reader)} then ${words.readsMissingProperty}.`,
      help: `${words.keepOldProperties}, or ${isRoot ? "declare a state with a key for each value" : `give ${quote(key.name)} a reducer that merges ${words.object}s`}.`,
      keys: [key.name],
      node: later.node.name,
      location: later.write.location,
      related: [
        place(
          `${earlier.node ? `${actor(earlier.node)} writes` : first} the ${words.object} that is replaced`,
          earlier.location,
        ),
        place(`${property} is read here`, use.location),
        declaration(key),
      ],
    };
  }
}

export const lostWrite: Rule = {
  id: "lost-write",
  summary: "A value is replaced by another node before anything reads it",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    // The rest of the agent may read a key between any two hooks.
    if (contract.graph.kind === "middleware") return;
    yield* inOneStep(contract);
    if (!contract.graph.wiringComplete) return;
    yield* unnamedResets(contract);
    for (const key of contract.keys.values()) {
      if (key.droppedReducer || key.lifetime === "one-step" || (key.reducer && !replacesByReducer(key))) continue;
      const wipes = key.reducer ? [] : conversationWipes(contract, key);
      if (wipes.length > 0) yield wipedConversation(contract, key, wipes);
      else if (!key.reducer && !isPlainRoot(key)) yield* inSequence(contract, key);
      yield* lostProperties(contract, key);
      yield* wipedEachTurn(contract, key);
    }
  },
};
