/** Describes real values in the terms of the contract model. */
import type { Carried, TypeFacts, ValueFacts } from "@contract-check/core";
import { isObject } from "../engine/signals.ts";
import { isMessage } from "../record/copy.ts";

const DEEPEST_LOOK = 4;

/** The role of anything that LangGraph takes for a message. */
function roleOf(item: unknown): unknown {
  if (isMessage(item)) return item.getType();
  return isObject(item) && "content" in item ? item.role : undefined;
}

export function shapeOf(values: unknown[]): TypeFacts["shape"] {
  if (values.flat().some(roleOf)) return "messages";
  if (values.some(Array.isArray)) return "list";
  return values.some((value) => typeof value === "boolean") ? "choice" : "other";
}

function holdsNothing(value: unknown, depth = 0): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (!isObject(value)) return !value;
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && depth < DEEPEST_LOOK && Object.values(value).every((part) => holdsNothing(part, depth + 1));
}

/** `added` are the items beyond those that it carries. */
export function factsOf(value: unknown, carries: Carried[], added: unknown[], overwrite = false): ValueFacts {
  const roles = added.map(roleOf);
  const facts: ValueFacts = {
    form: "other",
    carries,
    newItems: Math.min(added.length, 2) as 0 | 1 | 2,
    messageKinds: [
      ...(roles.includes("tool") ? ["tool" as const] : []),
      ...(roles.includes("remove") ? ["removal" as const] : []),
    ],
  };
  if (overwrite) return { ...facts, form: "overwrite" };
  if (carries.length > 0) return facts;
  if (value === undefined || value === null) return { ...facts, form: value === null ? "null" : "undefined" };
  if (Array.isArray(value) && value.length === 0) return { ...facts, form: "empty-list" };
  const isConstant = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return isConstant ? { ...facts, form: "constant", constant: value } : { ...facts, isSkeleton: holdsNothing(value) };
}

/** Whether a written message has the id of one that the key held. */
export function revises(value: unknown, held: unknown): boolean {
  const idsIn = (items: unknown): unknown[] =>
    itemsOf(items).flatMap((item) => (isObject(item) && roleOf(item) && item.id ? [item.id] : []));
  const known = new Set(idsIn(held));
  return idsIn(value).some((id) => known.has(id));
}

/** Whether a value is an old one, or has it or one of its own parts directly inside. */
export function sharesPart(value: unknown, old: unknown): boolean {
  const partsOf = (whole: unknown): unknown[] =>
    whole instanceof Object
      ? [whole, ...(Object.values(whole) as unknown[]).filter((part) => part instanceof Object)]
      : [];
  return !new Set(partsOf(value)).isDisjointFrom(new Set(partsOf(old)));
}

/** Text that has one of the node's own values inside it is no constant. */
export function isBuiltFrom(value: unknown, inHand: unknown[]): boolean {
  const isPart = (part: unknown): boolean => typeof part === "string" && part.length > 1 && part !== value;
  return typeof value === "string" && inHand.some((part) => isPart(part) && value.includes(String(part)));
}

export function itemsOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

/** The result of a hand-off tool, as supervisors and swarms name theirs. */
export function isHandOff(item: unknown): boolean {
  return roleOf(item) === "tool" && isObject(item) && String(item.name).startsWith("transfer_to_");
}
