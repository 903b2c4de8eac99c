import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { cellOf, placed, store } from "./cells.ts";
import { evaluate } from "./expressions.ts";
import { elementsOf, isCertain, itemAt } from "./lists.ts";
import { keyOf } from "./literals.ts";
import type { Machine } from "./machine.ts";
import { getComputed, setMember } from "./members.ts";
import { copyObject, spreadInto } from "./objects.ts";
import type { Scope } from "./scope.ts";
import { unwrap } from "../languages/javascript/syntax.ts";
import { choose, splitOnConstant } from "./tests.ts";
import { constant, textOf, type Value } from "./values.ts";

export function withDefault(m: Machine, value: Value, initializer: Syntax.Expression | undefined, scope: Scope): Value {
  if (!initializer) return value;
  return choose(
    m,
    splitOnConstant(m, value, undefined),
    () => evaluate(m, initializer, scope),
    () => value,
  );
}

function restOf(m: Machine, value: Value, taken: string[], at: Syntax.Node): Value {
  return m.each(m.force(value), (one) => {
    if (one.kind === "object") return copyObject(m, one, taken);
    const copy = m.object(at);
    spreadInto(m, copy, one, at);
    return copy;
  });
}

function tailOf(m: Machine, value: Value, start: number, at: Syntax.Node): Value {
  const elements = elementsOf(m, value, at);
  const isExact = elements.slice(0, start).every(isCertain);
  return m.list(isExact ? elements.slice(start) : elements.map((element) => ({ ...element, cut: "slice" })));
}

/** Takes a value apart along a binding pattern, and hands each name its piece. */
export function destructure(
  m: Machine,
  pattern: Syntax.BindingName,
  value: Value,
  scope: Scope,
  bind: (name: string, value: Value) => void,
): void {
  if (ts.isIdentifier(pattern)) return bind(pattern.text, value);
  const taken: string[] = [];
  pattern.elements.forEach((element, index) => {
    if (ts.isOmittedExpression(element)) return;
    let piece: Value;
    if (ts.isArrayBindingPattern(pattern)) {
      piece = element.dotDotDotToken
        ? tailOf(m, value, index, element)
        : m.each(m.force(value), (one) => itemAt(m, one, index, element));
    } else if (element.dotDotDotToken) piece = restOf(m, value, taken, element);
    else {
      const name = (element.propertyName ?? element.name) as Syntax.PropertyName;
      const key = keyOf(m, name, scope);
      taken.push(textOf(key) ?? "");
      piece = getComputed(m, value, key, name);
    }
    destructure(m, element.name, withDefault(m, piece, element.initializer, scope), scope, bind);
  });
}

export function declare(
  m: Machine,
  pattern: Syntax.BindingName,
  value: Value,
  scope: Scope,
  assignableIn?: Syntax.Node,
): void {
  destructure(m, pattern, value, scope, (name, piece) =>
    scope.bindings.set(name, { cell: cellOf(m, piece), assignableIn }),
  );
}

/** Assigns to a variable, a property, or a literal that stands for a pattern. */
export function assign(
  m: Machine,
  written: Syntax.Expression,
  value: Value,
  scope: Scope,
  at: Syntax.Node,
  operation?: string,
): void {
  const target = unwrap(written);
  if (ts.isIdentifier(target)) {
    const binding = scope.find(target.text);
    if (binding) store(m, binding.cell, placed(m, value));
  } else if (ts.isPropertyAccessExpression(target)) {
    setMember(m, evaluate(m, target.expression, scope), constant(target.name.text), value, at, operation);
  } else if (ts.isElementAccessExpression(target)) {
    setMember(
      m,
      evaluate(m, target.expression, scope),
      evaluate(m, target.argumentExpression, scope),
      value,
      at,
      operation,
    );
  } else if (ts.isBinaryExpression(target) && target.operatorToken.kind === Kind.EqualsToken) {
    assign(m, target.left, withDefault(m, value, target.right, scope), scope, at);
  } else if (ts.isArrayLiteralExpression(target)) {
    target.elements.forEach((element, index) => {
      if (ts.isSpreadElement(element)) assign(m, element.expression, tailOf(m, value, index, element), scope, at);
      else assign(m, element, itemAt(m, value, index, element), scope, at);
    });
  } else if (ts.isObjectLiteralExpression(target)) {
    for (const property of target.properties) {
      if (ts.isSpreadAssignment(property)) assign(m, property.expression, m.unknown(property), scope, at);
      else if (ts.isPropertyAssignment(property) || ts.isShorthandPropertyAssignment(property)) {
        const piece = getComputed(m, value, keyOf(m, property.name, scope), property.name);
        assign(m, ts.isPropertyAssignment(property) ? property.initializer : property.name, piece, scope, at);
      }
    }
  }
}
