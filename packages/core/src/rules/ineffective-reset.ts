import { emptyValueOf, isNode, writesOnlyBlanks } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import type { Fault } from "../finding.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import { linksOf } from "../flow/links.ts";
import type { GraphNode, Reducer, StateKey, ValueFacts, Write } from "../model.ts";
import { wordsOf } from "../names.ts";
import { appendsLists, holdsMessages, inputOf, keysOf, replacesByReducer } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, declaration, place, quote, sentence } from "./wording.ts";

const CLEARING_WORDS =
  /^(clear|reset|wipe|forget|purge|flush|trim|prune|compact|compress|condense|truncate|shorten|clean|restart|summari[sz]e)/;
const SHORTENING_WORDS = /^(trim|compact|compress|condense|truncate|shorten|summari[sz])/;
/** What such a key holds is there to be dealt with, and then to go. */
const PASSING_WORDS =
  /^(err|errors?|faults?|failures?|problems?|issues?|pending|queued?|buffer|retry|retries|attempts?|tries)$/;

function isPartOfOld(value: ValueFacts, key: string): boolean {
  return value.form !== "overwrite" && value.carries.some((one) => one.key === key && one.how === "part" && !one.call);
}

function isEmptyList({ values }: Write): boolean {
  return values.every(({ form }) => form === "empty-list");
}

function isNamedLike(name: string, pattern: RegExp): boolean {
  return wordsOf(name).some((word) => pattern.test(word));
}

function removes({ values }: Write): boolean {
  return values.some((value) => value.messageKinds?.includes("removal"));
}

function doesNothingElse(contract: Contract, node: GraphNode): boolean {
  return (
    node.outcomes.length === 1 &&
    node.reads.length === 0 &&
    !node.readsUnknown &&
    contract.writesOf(node).every(writesOnlyBlanks)
  );
}

/** The nodes that only stand where branches part or meet, and return a blank for this key. */
function junctionsWriting(contract: Contract, key: string): Set<GraphNode> {
  const links = linksOf(contract.graph);
  const isJunction = ({ name }: GraphNode): boolean =>
    [links.from(name), links.into(name)].some((side) => side.filter(({ kind }) => kind !== "route").length > 1);
  const writers = contract.writers(key).map(({ node }) => node);
  return new Set(writers.filter((node) => isJunction(node) && doesNothingElse(contract, node)));
}

/** A caller whose input is known only at run time may pass in what an earlier run has left. */
function mayBeHandedBack(contract: Contract, key: string): boolean {
  const isOpen = contract.callers.some(({ input }) => input && !input.complete);
  const isWritten = contract.writers(key).some(({ write }) => !writesOnlyBlanks(write));
  return isOpen && isWritten && keysOf(inputOf(contract.graph)).has(key);
}

/** Whether an empty value is meant to clear a key. It may as well say "nothing to add" or "no result". */
function meansToClear(contract: Contract, { node, outcome }: NodeWrite, key: StateKey): boolean {
  if (isNamedLike(node.name, CLEARING_WORDS)) return true;
  if (doesNothingElse(contract, node)) {
    // Several such nodes show a habit of returning a blank for want of an update.
    const junctions = junctionsWriting(contract, key.name);
    return junctions.size < 2 || !junctions.has(node);
  }
  // An empty list of messages is the usual way to say "no reply".
  if (holdsMessages(key)) return false;
  const steers = contract
    .readers(key.name)
    .some(({ reader }) => !isNode(reader) || reader.outcomes.some(({ routes }) => routes.length > 0));
  if (steers) return true;
  const fillers = contract.writers(key.name).filter(({ write }) => !writesOnlyBlanks(write));
  if (replacesByReducer(key)) return isNamedLike(key.name, PASSING_WORDS) || fillers.some((one) => one.node !== node);
  const consumes = node.reads.some((read) => read.key === key.name);
  const startsNextLap = fillers.some((filler) => contract.steps.precedes(node, filler.node));
  // A blank beside it does clear its own key.
  const isAmongResets = outcome.writes.some((write) => {
    const other = contract.keys.get(write.key);
    const isReplaced = other !== undefined && (!other.reducer || replacesByReducer(other));
    return isReplaced && write.via !== "default" && writesOnlyBlanks(write) && contract.isFilled(node, write.key);
  });
  return consumes || startsNextLap || isAmongResets || isNamedLike(key.name, /^(pending|queued?|buffer)$/);
}

/** A subgraph hands back the messages that remain, and the parent's reducer keeps the others. */
function* removalsInside(contract: Contract, node: GraphNode): Iterable<Fault> {
  for (const { write } of contract.effectsOf(node)) {
    const key = contract.keys.get(write.key);
    const carried = write.values.flatMap(({ form, carries }) => (form === "overwrite" ? [] : carries));
    const { call, key: inner = "" } = carried.find((one) => one.call && one.how !== "part") ?? {};
    if (!key?.reducer?.isMessagesReducer || call?.graph.kind !== "graph" || removes(write)) continue;
    const given = contract.entriesInto(call, inner).flatMap(({ values }) => values.flatMap(({ carries }) => carries));
    if (!given.some((one) => one.key === key.name && !one.call) || !contract.mayHold(node, key.name)) continue;
    const child = contract.contracts.of(call.graph);
    const writers = child.writers(inner);
    // A subgraph that removes what it has added itself is tidying up, and that works.
    const removal = writers.find((writer) => {
      if (!removes(writer.write)) return false;
      const before = child.steps.beforeFirst(writer.node);
      return isNamedLike(writer.node.name, SHORTENING_WORDS) || writers.every((other) => !before.has(other.node));
    });
    if (!removal) continue;
    yield {
      variant: "removed-inside",
      message: `The subgraph of ${actor(node)} removes messages from its own copy of ${quote(key.name)}. It hands back only those that remain, so the parent keeps them all.`,
      help: `Return the RemoveMessages from a node of the parent, or call the subgraph in a node that wraps its list in ${contract.dialect.words.overwrite}.`,
      keys: [key.name],
      node: node.name,
      location: call.location,
      related: [place(`${actor(removal.node)} removes them here`, removal.write.location)],
    };
  }
}

/** What the node tries and what comes of it, if the reducer does not go along. */
function attemptIn(
  contract: Contract,
  effect: NodeWrite,
  reducer: Reducer,
  addsElsewhere: boolean,
): string | undefined {
  const { node, outcome, write } = effect;
  const { key, values } = write;
  const declared = contract.keys.get(key)!;
  const isNamedToClear = isNamedLike(node.name, CLEARING_WORDS);
  if (reducer.kind === "append" && removes(write)) {
    return `sends RemoveMessage to ${quote(key)}, whose reducer only appends, so nothing is removed and the marker is stored`;
  }
  if (outcome.writes.some((one) => one.key === key && removes(one))) return undefined;
  // Edited copies are how some items are changed under a reducer that merges.
  const trims = values.some(
    (value) => isPartOfOld(value, key) && (reducer.kind === "append" || !value.carries.some((one) => one.isEdited)),
  );
  if (trims && contract.sees(node, key) && contract.mayHold(node, key)) {
    if (
      reducer.kind === "de-duplicate" &&
      reducer.ignores.includes("empty-list") &&
      values.every((value) => value.newItems === 0)
    ) {
      return `returns a part of ${quote(key)} to a reducer that keeps the old items, so nothing is removed`;
    }
    if (appendsLists(declared))
      return `returns a part of ${quote(key)} to a reducer that appends it, so the list grows instead of shrinking`;
    if (reducer.isMessagesReducer && values.every((value) => value.newItems === 0 || isNamedToClear)) {
      return `returns a part of ${quote(key)} to the messages reducer, which merges by id, so nothing is removed`;
    }
  }
  const hasContent = contract.isFilled(node, key) || mayBeHandedBack(contract, key);
  if (addsElsewhere || !hasContent || !meansToClear(contract, effect, declared)) return undefined;
  if (reducer.kind === "sum" && !reducer.resetsOnZero && values.every((value) => value.constant === 0)) {
    return `writes 0 to ${quote(key)}, whose reducer adds it to the total, so the total stays`;
  }
  const ignored = reducer.ignores.find((empty) => values.some((value) => emptyValueOf(value) === empty));
  return (
    ignored &&
    `writes ${contract.dialect.words.values[ignored]} to ${quote(key)}, whose reducer ignores it, so the old value stays`
  );
}

export const ineffectiveReset: Rule = {
  id: "ineffective-reset",
  summary: "A node tries to clear or trim a key, and the reducer ignores it",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    const { words } = contract.dialect;
    for (const node of contract.graph.nodes) {
      yield* removalsInside(contract, node);
      const named = contract.effectsOf(node).filter(({ write }) => write.via === "property");
      const isEmpty = (write: Write): boolean =>
        writesOnlyBlanks(write) ||
        write.values.every((value) => contract.keys.get(write.key)?.reducer?.ignores.includes(emptyValueOf(value)!));
      const filled = new Set(named.filter(({ write }) => !isEmpty(write)).map(({ write }) => write.key));
      for (const [name, effects] of groupBy(named, ({ write }) => write.key)) {
        const key = contract.keys.get(name);
        if (!key?.reducer) continue;
        for (const effect of effects) {
          // Where the node adds on another path, an empty value says "nothing this time", and so do those beside it.
          const isEmptyHanded = effect.outcome.writes.some(
            (write) =>
              filled.has(write.key) && (write.key === name || (isEmptyList(write) && isEmptyList(effect.write))),
          );
          // `null` in the place of a single value means "clear it", whatever the other paths write.
          const clears =
            replacesByReducer(key) &&
            !node.reads.some((read) => read.key === name && read.guarded) &&
            effect.write.values.every(({ form }) => form === "null") &&
            contract
              .writers(name)
              .some((writer) => !writesOnlyBlanks(writer.write) && contract.steps.precedes(writer.node, node));
          const attempt = attemptIn(
            contract,
            effect,
            key.reducer,
            (isEmptyHanded && !clears) || effect.outcome.inCatch,
          );
          if (!attempt) continue;
          const { location } = effect.write;
          yield {
            message: `${sentence(actor(node))} ${attempt}.`,
            help: removes(effect.write)
              ? `Use ${words.messagesReducer} for this key: only it understands RemoveMessage.`
              : key.reducer.isMessagesReducer
                ? `Return a RemoveMessage for each message to drop, or wrap the list in ${words.overwrite}.`
                : `Wrap the value in ${words.overwrite}, or teach the reducer a value that resets.`,
            keys: [name],
            node: node.name,
            location,
            related: [declaration(key)],
            remedies: removes(effect.write) ? [] : [{ kind: "overwrite", at: location, key: name }],
          };
        }
      }
    }
  },
};
