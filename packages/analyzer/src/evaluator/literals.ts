import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { callFunction, callOf } from "./calls.ts";
import { cellOf, lazyCell } from "./cells.ts";
import { evaluate } from "./expressions.ts";
import { elementsOf } from "./lists.ts";
import type { Machine } from "./machine.ts";
import { setComputed, spreadInto } from "./objects.ts";
import type { Scope } from "./scope.ts";
import { plainName } from "../languages/javascript/syntax.ts";
import { constant, type Element, isNullish, type ObjectValue, type Origin, type Value } from "./values.ts";

export function keyOf(m: Machine, name: Syntax.PropertyName, scope: Scope): Value {
  return ts.isComputedPropertyName(name) ? m.force(evaluate(m, name.expression, scope)) : constant(name.text);
}

export function objectLiteral(m: Machine, node: Syntax.ObjectLiteralExpression, scope: Scope): ObjectValue {
  const object = m.object(node);
  // At the top of a module nothing changes between a literal and its use, so a large table costs only what is read.
  const isLazy = scope === scope.module.scope && !m.run;
  for (const property of node.properties) {
    if (ts.isSpreadAssignment(property)) {
      spreadInto(m, object, evaluate(m, property.expression, scope), property);
      continue;
    }
    if (ts.isSetAccessorDeclaration(property)) continue;
    const make = (): Value => {
      if (ts.isPropertyAssignment(property)) return evaluate(m, property.initializer, scope);
      if (ts.isShorthandPropertyAssignment(property)) return evaluate(m, property.name, scope);
      const method: Value = { kind: "function", node: property, scope };
      return ts.isGetAccessorDeclaration(property)
        ? m.defer(property, () => callFunction(method, callOf(m, property, []), object))
        : method;
    };
    const name = plainName(property.name);
    if (name === undefined) setComputed(m, object, keyOf(m, property.name, scope), make(), property);
    else {
      const cell = isLazy ? lazyCell(m, object.born, make, property) : cellOf(m, make(), object.born, property);
      cell.replaces = object.cells.get(name);
      object.cells.set(name, cell);
    }
  }
  return object;
}

/** The items of an array literal or of an argument list. */
export function evaluateItems(m: Machine, nodes: readonly Syntax.Expression[], scope: Scope): Element[] {
  let items: Element[] = [];
  for (const node of nodes) {
    if (ts.isSpreadElement(node))
      items = items.concat(elementsOf(m, evaluate(m, node.expression, scope), node.expression));
    else items.push({ value: evaluate(m, node, scope), when: [], at: node });
  }
  return items;
}

/** The whole state values that a value is, or was added up from. */
export function addendsOf(m: Machine, value: Value): Origin[] {
  return m.options(value).flatMap(({ value: one }) => {
    if (one.kind !== "unknown") return [];
    return one.origin?.depth === "whole" ? [one.origin] : (one.addends ?? []);
  });
}

const MOST_SPELLINGS = 16;
export const LONGEST_TEXT = 10_000;

export function template(m: Machine, node: Syntax.TemplateExpression, scope: Scope): Value {
  const parts = node.templateSpans.map((span) => m.use(evaluate(m, span.expression, scope)));
  const choices = parts.map((part) => m.options(part));
  const isKnown = choices.every((options) =>
    options.every(
      ({ value }) => value.kind === "constant" && !isNullish(value) && String(value.value).length < LONGEST_TEXT,
    ),
  );
  if (isKnown && choices.reduce((count, options) => count * options.length, 1) <= MOST_SPELLINGS) {
    const spell = (index: number, text: string): Value => {
      const part = parts[index];
      if (!part) return constant(text);
      return m.each(part, (one) =>
        spell(
          index + 1,
          `${text}${one.kind === "constant" ? one.value : ""}${node.templateSpans[index]!.literal.text}`,
        ),
      );
    };
    return spell(0, node.head.text);
  }
  return m.unknown(node, {
    scalar: "text",
    rendered: true,
    addends: parts.flatMap((part) => addendsOf(m, part)).slice(0, 16),
  });
}
