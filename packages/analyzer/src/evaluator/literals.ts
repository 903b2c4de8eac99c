import type { Entry, Expression, RecordNode, Spread } from "../ir/nodes.ts";
import { callOf } from "../values/arguments.ts";
import { cellOf, lazyCell } from "../values/cells.ts";
import { LIMITS } from "../values/limits.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { setComputed, spreadInto } from "../values/objects.ts";
import { noteUse } from "../values/observing.ts";
import type { Scope } from "../values/scope.ts";
import { originOf, type Story, storyOf } from "../values/unknowns.ts";
import { constant, type Constant, type Element, type ObjectValue, type Value } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { callFunction } from "./functions.ts";

function entryValue(m: Machine, entry: Entry, object: ObjectValue, scope: Scope): Value {
  const node = entry.value;
  if (node.kind !== "function" || node.role !== "getter") return evaluate(m, node, scope);
  return m.defer(entry, () => callFunction({ kind: "function", node, scope }, callOf(m, entry, []), object));
}

export function recordOf(m: Machine, node: RecordNode, scope: Scope, isArguments = false): ObjectValue {
  const object = m.object(node);
  // At the top of a module nothing changes between a literal and its use, so a large table costs only what is read.
  const isLazy = scope === scope.module.scope && m.isWiring && !isArguments;
  for (const entry of node.entries) {
    if (entry.kind === "spread") {
      spreadInto(m, object, evaluate(m, entry.value, scope), entry);
      continue;
    }
    const { key, value } = entry;
    if (value.kind === "function" && value.role === "setter") continue;
    const make = (): Value => entryValue(m, entry, object, scope);
    if (typeof key !== "string") setComputed(m, object, m.force(evaluate(m, key, scope)), make(), entry);
    else {
      const cell = isLazy ? lazyCell(m, object.born, make, entry) : cellOf(m, make(), object.born, entry);
      cell.replaces = object.cells.get(key);
      object.cells.set(key, cell);
    }
  }
  return object;
}

/** The value of an expression that is about to be iterated over. */
export function iterable(m: Machine, node: Expression, scope: Scope): Value {
  const value = evaluate(m, node, scope);
  noteUse(m, value, "throws", node);
  return value;
}

export function iterate(m: Machine, node: Expression, scope: Scope): Element[] {
  return elementsOf(m, iterable(m, node, scope), node);
}

/** The items of a list literal or of an argument list. */
export function evaluateItems(m: Machine, nodes: (Expression | Spread)[], scope: Scope): Element[] {
  let items: Element[] = [];
  for (const node of nodes) {
    if (node.kind === "spread") items = items.concat(iterate(m, node.value, scope));
    else items.push({ value: evaluate(m, node, scope), when: [], at: node });
  }
  return items;
}

/** The story of a sum or a text: the whole state values that its parts are, or were added up from. */
export function combinedFrom(m: Machine, parts: Value[], isRendered: boolean): Story {
  const addends = parts
    .flatMap((part) => m.options(part))
    .flatMap(({ value }) => {
      const origin = originOf(value);
      return origin?.depth === "whole" ? [origin] : (storyOf(value, "combined")?.addends ?? []);
    });
  return { how: "combined", addends: addends.slice(0, LIMITS.addends), isRendered };
}

function isSpelt(m: Machine, value: Value): boolean {
  return value.kind === "constant" && (m.semantics.spelling(value)?.length ?? Infinity) < LIMITS.text;
}

export function template(m: Machine, node: Extract<Expression, { kind: "text" }>, scope: Scope): Value {
  const parts = node.parts.map((part) => (typeof part === "string" ? constant(part) : m.use(evaluate(m, part, scope))));
  for (const part of parts) noteUse(m, part, "text", node);
  const choices = parts.map((part) => m.options(part));
  const isKnown =
    choices.every((options) => options.every(({ value }) => isSpelt(m, value))) &&
    choices.reduce((count, options) => count * options.length, 1) <= LIMITS.spellings;
  if (!isKnown) return m.unknown(node, { shape: "text", story: combinedFrom(m, parts, true) });
  const spell = (from: number, text: string): Value => {
    let index = from;
    for (; parts[index]?.kind === "constant"; index++) text += m.semantics.spelling(parts[index] as Constant)!;
    const open = parts[index];
    return open
      ? m.each(open, (one) => spell(index + 1, text + m.semantics.spelling(one as Constant)!))
      : constant(text);
  };
  return spell(0, "");
}
