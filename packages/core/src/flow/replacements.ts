import { isNode } from "../behavior.ts";
import { compatible } from "../conditions.ts";
import type { GraphNode, Location, Router, StateKey, Use, ValueFacts } from "../model.ts";
import { wordsOf } from "../names.ts";
import { holdsMessages, isPlainRoot } from "../schemas.ts";
import type { Step } from "../steps/search.ts";
import { successors, tasksOf } from "../steps/steps.ts";
import type { Contract, NodeWrite } from "./contract.ts";
import { conditionsOf } from "./meetings.ts";

const CONVERSATION_WORD = /^(messages|history|conversation|chat|transcript|dialog(ue)?)$/;
const LATEST_WORD = /^(last|latest|new|current|pending|next|output|prompt|input)$/;
const FAILURE_WORD = /^(err|errors?|fault|failure|failed|reason)$/;

/** The writes that wipe a conversation which has no reducer, by putting only their own messages in its place. */
export function conversationWipes(contract: Contract, key: StateKey): NodeWrite[] {
  const words = wordsOf(key.name);
  const isConversation =
    words.some((word) => CONVERSATION_WORD.test(word)) && !words.some((word) => LATEST_WORD.test(word));
  const writers = isConversation ? contract.writers(key.name) : [];
  if (!holdsMessages(key) && !writers.some(({ write }) => write.values.some((value) => value.lastMessage))) return [];
  // Whoever extends the list by hand knows that a write replaces it, but may not know that of a tool node.
  const isExtendedByHand = writers.some(({ write }) =>
    write.values.some(({ carries }) => carries.some((one) => !one.call)),
  );
  const isReply = ({ form, carries, length, messageKinds, lastMessage }: ValueFacts): boolean => {
    if (form !== "other" || carries.length > 0) return false;
    if (messageKinds?.includes("tool") && length === undefined) return true;
    const opens = lastMessage === "HumanMessage" || lastMessage === "SystemMessage";
    return length !== undefined && !isExtendedByHand && !opens;
  };
  return writers.filter(({ node, write }) => write.values.some(isReply) && contract.isFilled(node, key.name));
}

/** An object that takes the place of one with a property which is read afterwards. */
export interface PartialWrite {
  later: NodeWrite;
  /** The write or the default that had the property. */
  earlier: { node?: GraphNode; location: Location };
  reader: GraphNode | Router;
  use: Use;
}

/** The nodes and routers that see a write, before any other node can have written the key or tested it for a route. */
function readersAfter(contract: Contract, { node, outcome, write }: NodeWrite): Set<GraphNode | Router> {
  const writers = new Set(contract.writers(write.key).map((writer) => writer.node));
  // Every node reads a root, and what one assigns to it stays.
  const isRoot = isPlainRoot(contract.keys.get(write.key));
  const tests = (router: Router): boolean => !isRoot && router.reads.some((read) => read.key === write.key);
  const found = new Set<GraphNode | Router>(contract.routersOf(node));
  if (contract.routersOf(node).some(tests)) return found;
  const transitions = contract.steps.with(node).flatMap((step) => step.transitions);
  const taken = transitions.filter(({ moves }) => moves.some((move) => move.outcomes.includes(outcome)));
  const pending = new Set<Step>(taken.flatMap(({ to }) => (to ? [to] : [])));
  for (const step of pending) {
    const nodes = [...step.tasks, ...step.parts].flatMap((task) => (task.byEdge ? [task.node] : []));
    for (const other of nodes) if (other !== node) found.add(other);
    if (isRoot && nodes.some((other) => other.mutations.length > 0)) continue;
    if (tasksOf(step).some((task) => writers.has(task.node) || task.node.outcomes.some((one) => !one.writesComplete)))
      continue;
    const routers = nodes.flatMap((other) => contract.routersOf(other));
    for (const router of routers) found.add(router);
    if (!routers.some(tests)) for (const next of successors(step)) pending.add(next);
  }
  return found;
}

function sourceOf(
  contract: Contract,
  key: StateKey,
  later: NodeWrite,
  property: string,
): PartialWrite["earlier"] | undefined {
  const has = (value: ValueFacts | undefined): boolean => value?.properties?.names.includes(property) === true;
  // An object from code that was not read, such as a model's answer, is taken to be whole.
  const isOpaque = ({ form, carries, properties }: ValueFacts): boolean =>
    form === "other" && carries.length === 0 && !properties?.complete;
  const before = contract.steps.beforeFirst(later.node);
  const earlier = contract
    .writers(key.name)
    .filter((one) => before.has(one.node) && compatible(conditionsOf(one), conditionsOf(later)))
    .find(({ write }) => write.values.some((value) => has(value) || isOpaque(value)));
  if (earlier) return { node: earlier.node, location: earlier.write.location };
  const isUsed = (node: GraphNode): boolean => node.uses?.some((use) => use.property === property) === true;
  if (isPlainRoot(key) && [later.node, ...before].some(isUsed)) return { location: key.location };
  return has(key.initial) ? { location: key.location } : undefined;
}

export function partialWrites(contract: Contract, key: StateKey): PartialWrite[] {
  // An object of one of several forms is tested before its properties are read.
  const isUntested = ({ when }: Use): boolean => when.every(({ keys }) => !keys?.includes(key.name));
  const isPartial = ({ properties, isSkeleton }: ValueFacts): boolean =>
    properties?.complete === true && (!isSkeleton || isPlainRoot(key)) && !properties.names.some(isFailure);
  const isFailure = (name: string): boolean => wordsOf(name).some((word) => FAILURE_WORD.test(word));

  return contract.writers(key.name).flatMap((later) => {
    const { node, outcome, write } = later;
    if (outcome.inCatch || write.inCatch || node.handlesErrorsOf || !write.values.every(isPartial)) return [];
    const kept = new Set(write.values.flatMap((value) => value.properties!.names));
    for (const reader of readersAfter(contract, later)) {
      if (isNode(reader) && !contract.sees(reader, key.name)) continue;
      for (const use of reader.uses ?? []) {
        const { property } = use;
        if (use.key !== key.name || property === undefined || kept.has(property) || isFailure(property)) continue;
        const earlier = isUntested(use) && sourceOf(contract, key, later, property);
        if (earlier) return [{ later, earlier, reader, use }];
      }
    }
    return [];
  });
}
