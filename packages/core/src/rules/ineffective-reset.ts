import { writesOnlyBlanks } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import type { Reducer, ValueFacts, Write } from "../model.ts";
import { wordsOf } from "../names.ts";
import { replacesByReducer } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { declaration, quote } from "./wording.ts";

const CLEARING_WORDS =
  /^(clear|reset|wipe|forget|purge|flush|trim|prune|compact|compress|condense|truncate|shorten|clean|restart|summari[sz]e)/;
const SPELLING: Record<string, string> = { "empty-list": "[]", null: "null", undefined: "undefined" };

function isPartOfOld(value: ValueFacts, key: string): boolean {
  return value.form !== "overwrite" && value.carries.some((one) => one.key === key && one.how === "part" && !one.call);
}

function isEmptyList({ values }: Write): boolean {
  return values.every(({ form }) => form === "empty-list");
}

/** What the node tries and what comes of it, if the reducer does not go along. */
function attemptIn(
  contract: Contract,
  { node, outcome, write }: NodeWrite,
  reducer: Reducer,
  addsElsewhere: boolean,
): string | undefined {
  const { key, values } = write;
  const isNamedToClear = wordsOf(node.name).some((word) => CLEARING_WORDS.test(word));
  if (reducer.kind === "append" && values.some((value) => value.messageKinds?.includes("removal"))) {
    return `sends RemoveMessage to ${quote(key)}, whose reducer only appends, so nothing is removed and the marker is stored`;
  }
  if (
    outcome.writes.some((one) => one.key === key && one.values.some((value) => value.messageKinds?.includes("removal")))
  )
    return undefined;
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
    if (reducer.kind === "append")
      return `returns a part of ${quote(key)} to a reducer that appends it, so the list grows instead of shrinking`;
    if (reducer.isMessagesReducer && values.every((value) => value.newItems === 0 || isNamedToClear)) {
      return `returns a part of ${quote(key)} to the messages reducer, which merges by id, so nothing is removed`;
    }
  }
  if (addsElsewhere || !contract.isFilled(node, key)) return undefined;
  // An empty list of messages is the usual way to say "no reply".
  const doesNothingElse =
    node.outcomes.length === 1 &&
    node.reads.length === 0 &&
    !node.readsUnknown &&
    contract.writesOf(node).every(writesOnlyBlanks);
  if (reducer.isMessagesReducer && !isNamedToClear && !doesNothingElse) return undefined;
  if (reducer.kind === "sum" && !reducer.resetsOnZero && values.every((value) => value.constant === 0)) {
    return `writes 0 to ${quote(key)}, whose reducer adds it to the total, so the total stays`;
  }
  const ignored = values.find((value) => (reducer.ignores as string[]).includes(value.form));
  return (
    ignored && `writes ${SPELLING[ignored.form]} to ${quote(key)}, whose reducer ignores it, so the old value stays`
  );
}

export const ineffectiveReset: Rule = {
  id: "ineffective-reset",
  summary: "A node tries to clear or trim a key, and the reducer ignores it",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    for (const node of contract.graph.nodes) {
      const named = contract.effectsOf(node).filter(({ write }) => write.via === "property");
      const filled = new Set(named.filter(({ write }) => !writesOnlyBlanks(write)).map(({ write }) => write.key));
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
          const { location, values } = effect.write;
          const removes = values.some((value) => value.messageKinds?.includes("removal"));
          yield {
            message: `Node ${quote(node.name)} ${attempt}.`,
            help: removes
              ? "Use messagesStateReducer for this key: only it understands RemoveMessage."
              : key.reducer.isMessagesReducer
                ? "Return a RemoveMessage for each message to drop, or wrap the list in new Overwrite(…)."
                : "Wrap the value in new Overwrite(…), or teach the reducer a value that resets.",
            keys: [name],
            node: node.name,
            location,
            related: [declaration(key)],
            remedies: removes ? [] : [{ kind: "overwrite", at: location, key: name }],
          };
        }
      }
    }
  },
};
