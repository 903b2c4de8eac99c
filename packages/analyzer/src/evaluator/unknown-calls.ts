import type { Gap } from "@contract-check/core";
import { ofKind, ungrouped } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { callOf } from "../values/arguments.ts";
import { LIMITS } from "../values/limits.ts";
import { addElements, forElement } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { propertiesOf, spreadInto } from "../values/objects.ts";
import { gapBehind, isScalar, makerOf, type Unknown } from "../values/unknowns.ts";
import type { Call, Element, ListValue, ObjectValue, Value } from "../values/values.ts";
import { callFunction } from "./functions.ts";

/** Whether a value or something in it passes a test. Declarations that nothing has needed are left alone. */
function holds(value: Value, test: (inner: Value) => boolean, depth = 0, seen?: Set<Value>): boolean {
  if (value.kind === "union") return value.options.some((option) => holds(option.value, test, depth, seen));
  if (test(value)) return true;
  if (depth >= LIMITS.lookDepth || (value.kind !== "list" && value.kind !== "object") || seen?.has(value)) return false;
  const passed = (seen ?? new Set<Value>()).add(value);
  const inside = (part: { value: Value }): boolean => holds(part.value, test, depth + 1, passed);
  if (value.kind === "list") return value.elements.values().take(LIMITS.lookWidth).some(inside);
  if (value.instanceOf) return false;
  return (
    value.rests.some(test) ||
    value.cells
      .values()
      .take(LIMITS.lookWidth)
      .some(({ options }) => options.some(inside))
  );
}

/** Whether code that gets a value could reach live state or a builder through it. */
export function isWatched(m: Machine, value: Value): boolean {
  return holds(value, (inner) => {
    if (inner.kind === "unknown") return inner.origin !== undefined && !isScalar(inner);
    if (inner.kind === "object") return inner.source !== undefined;
    if (inner.kind === "function") return inner.scope !== inner.scope.module.scope && !m.isWiring;
    return inner.kind === "host" && inner.isWired;
  });
}

/** Records that a value reached code that could not be read. */
export function escape(value: Value, at: Place): void {
  holds(value, (inner) => {
    if (inner.kind === "object") inner.source?.root.observer?.escape();
    else if (inner.kind === "host") inner.escape?.(at);
    return false;
  });
}

/** Allows for all that the project's own code could have done with a call's arguments. */
export function giveUpOn(call: Call, gap: Gap): void {
  const { m, at } = call;
  // What was put off had been given nothing that matters.
  if (!m.run || m.catchingUp > 0) return;
  for (const { value, at: argument } of allArguments(call)) {
    if (isWatched(m, value)) m.run.cutShort ??= gap;
    else if (ungrouped(argument)?.kind === "name" && "born" in value && !m.isShared(value))
      fill(m, value, m.unknown(gap), at);
  }
}

function fill(m: Machine, container: ListValue | ObjectValue, content: Unknown, at: Place): void {
  if (container.kind === "list") addElements(m, container, [{ value: content, when: [], many: true }]);
  else if (container.rests.length === 0) spreadInto(m, container, content, at);
}

/** An empty list or object is handed over to be filled. */
function isBlankContainer(value: Value): value is ListValue | ObjectValue {
  if (value.kind === "list") return value.elements.length === 0;
  return value.kind === "object" && !value.source && !value.instanceOf && value.cells.size + value.rests.length === 0;
}

/** Those given by position and by name, each with the place where it is written. */
export function allArguments({ m, items, keywords }: Call): Element[] {
  if (!keywords) return items;
  const named = propertiesOf(m, keywords).flatMap(([, options]) => options);
  return [...items, ...named.map(({ value, when, at }) => ({ value, when, at: ofKind(at, "entry")?.value ?? at }))];
}

/** A call that cannot be followed. It may run the local functions among its arguments, any number of times. */
export function callUnknown(call: Call, callee?: Value): Unknown {
  const { m, at } = call;
  const written = ofKind(at, "call");
  for (const { value, at: argument } of written && m.semantics.isLogging(written) ? [] : allArguments(call)) {
    escape(value, at);
    if (m.isWiring) continue;
    if (argument?.kind === "name" && isBlankContainer(value)) fill(m, value, m.unknown(at), at);
    if (value.kind !== "function" || m.fuel <= 0 || value.scope === value.scope.module.scope) continue;
    const args = (): Value[] => value.node.parameters.map((parameter) => m.unknown(parameter));
    forElement(m, { value, when: [], many: true, at }, () => callFunction(value, callOf(m, at, args())));
  }
  const by = callee?.kind === "native" ? callee : makerOf(callee);
  const gap = callee?.kind === "native" ? callee.missing : callee?.kind === "unknown" ? gapBehind(callee) : undefined;
  if (gap?.cause === "limit" || gap?.cause === "unreadable-file") giveUpOn(call, gap);
  return m.unknown(gap ?? at, { story: by && { how: "made", by } });
}
