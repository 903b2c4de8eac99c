import { emptyOutcome, type Outcome, type Write } from "@contract-check/core";
import { locateHead, type Place } from "../ir/places.ts";
import type { PartCall } from "../langgraph/parts.ts";
import { COMMAND } from "../langgraph/signals.ts";
import { setting } from "../values/objects.ts";
import { gapBehind, isScalar } from "../values/unknowns.ts";
import type { ObjectValue, Value } from "../values/values.ts";
import { type Context, outcomesOf } from "./outcomes.ts";
import { entriesOf } from "./writes.ts";

export function isCommand(value: Value): boolean {
  return value.kind === "object" && value.tag === COMMAND;
}

/** Whether a write is known to hold no tool's message. */
function lacksAnswer({ values }: Write): boolean {
  return values.every(
    ({ form, messageKinds, lastMessage, length }) =>
      form === "empty-list" || (!messageKinds?.includes("tool") && lastMessage !== undefined && length === 1),
  );
}

function answered(outcome: Outcome, { messagesKey }: PartCall): Outcome {
  if (messagesKey === undefined || outcome.toParent || !outcome.writesComplete) return outcome;
  // A node that hands the tools a conversation of another name has its answers written under that name.
  const answers = outcome.writes.filter(
    ({ key, values }) => key === messagesKey || values.some((value) => value.messageKinds?.includes("tool")),
  );
  return answers.every(lacksAnswer) ? { ...outcome, mistaken: "unanswered" } : outcome;
}

/** An object that is no command is only an answer, whatever its properties are called. */
function plainObject(context: Context, object: ObjectValue, at: Place): Outcome {
  const { m, declared } = context;
  const outcome = emptyOutcome(locateHead(at));
  if (object.instanceOf || object.tag) return outcome;
  const update = object.cells.has("update") && !declared.has("update") ? setting(m, object, "update") : undefined;
  const given = update?.kind === "object" ? update : object;
  if (!given.cells.keys().some((key) => declared.has(key))) return outcome;
  const meant = entriesOf(m, given, at).writes.filter(({ via }) => via === "property");
  return { ...outcome, mistaken: given === object ? "object" : "command", meant };
}

/** Whether a result comes from the project's own code, which was not followed. */
function isUnfollowed(value: Value): boolean {
  if (value.kind !== "unknown" || isScalar(value) || value.origin) return false;
  return value.pending !== undefined || gapBehind(value) !== undefined;
}

/** A tool or a wrapper writes only through a command. */
export function partOutcomes(context: Context, part: PartCall, value: Value, at: Place): Outcome[] {
  const { m, gaps, actor } = context;
  const isList = value.kind === "list" && value.elements.some((element) => isCommand(element.value));
  if (isCommand(value) || isList) return outcomesOf(context, value, at).map((outcome) => answered(outcome, part));
  if (value.kind === "object") return [plainObject(context, value, at)];
  const isOpen = isUnfollowed(value);
  if (isOpen) gaps.unread(`what ${actor} returns`, m.force(value), at);
  return [{ ...emptyOutcome(locateHead(at)), writesComplete: !isOpen }];
}
