import { assignmentsTo, literalGivenBy } from "../ir/assignments.ts";
import type { Assignment, Expression, Name, Operator, Step } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { contents, loosen, valueIn } from "../values/cells.ts";
import { addElements } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import { booleanOf, choose, inverted, splitOnNullish, splitOnTruth } from "../values/splits.ts";
import { ABSENT, type Cell, constant, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { evaluateChain } from "./chains.ts";
import { comprehension } from "./comprehensions.ts";
import { LazyScope } from "./lazy-scope.ts";
import { evaluateItems, recordOf, template } from "./literals.ts";
import { assign } from "./patterns.ts";
import { escape } from "./unknown-calls.ts";

/** Whether some code can give a variable another value than the one in its cell. */
function mayChange(m: Machine, within: Place, name: string, cell: Cell): boolean {
  return assignmentsTo(name, within).some((place) => {
    const literal = literalGivenBy(place);
    return (
      literal === undefined ||
      contents(m, cell).some(({ value }) => value.kind !== "constant" || value.value !== literal)
    );
  });
}

function variable(m: Machine, node: Name, scope: Scope): Value {
  const binding = scope.find(node.name);
  if (!binding) return m.semantics.global(m, node.name);
  const { cell, assignableIn } = binding;
  if (assignableIn && m.isShared(cell) && mayChange(m, assignableIn, node.name, cell)) loosen(m, cell, node);
  return valueIn(m, contents(m, cell));
}

/** The module that a value names. */
export function load(m: Machine, specifier: Value, at: Place, scope: Scope): Value {
  const text = textOf(m.force(specifier));
  return text === undefined ? m.unknown(at) : scope.module.load(text, at);
}

/** Applies an operator. `use` is given a new result, but not a left side that was merely kept. */
function operate(
  m: Machine,
  operator: Operator,
  left: Value,
  node: Step | Assignment,
  scope: Scope,
  use: (value: Value) => Value = (value) => value,
): Value {
  const right = (): Value => evaluate(m, node.kind === "step" ? node.operand : node.value, scope);
  const kept = (): Value => (left.kind === "union" ? m.union(m.options(left)) : left);
  switch (operator) {
    case "and":
      return choose(m, splitOnTruth(m, left), () => use(right()), kept);
    case "or":
      return choose(m, splitOnTruth(m, left), kept, () => use(right()));
    case "otherwise":
      return choose(m, splitOnNullish(m, left), () => use(right()), kept);
    case "then":
      return right();
    default:
      return use(m.semantics.operate(m, operator, left, right(), node, node.kind === "assign"));
  }
}

function assignment(m: Machine, node: Assignment, scope: Scope): Value {
  const { target, operator } = node;
  const write = (value: Value): Value => (assign(m, target, value, scope, node), value);
  if (!operator || target.kind === "pattern") return write(evaluate(m, node.value, scope));
  const old = m.use(evaluate(m, target, scope));
  const result = operate(m, operator, old, node, scope, write);
  return node.givesOld ? old : result;
}

export function evaluate(m: Machine, node: Expression, scope: Scope): Value {
  if (node.kind === "group") return evaluate(m, node.inner, scope);
  m.fuel--;
  switch (node.kind) {
    case "name":
      return variable(m, node, scope);
    case "constant":
      return node.value === undefined ? UNDEFINED : constant(node.value);
    case "chain":
      return evaluateChain(m, node, scope);
    case "record":
      return recordOf(m, node, scope);
    case "list":
      return m.list(evaluateItems(m, node.items, scope));
    case "text":
      return template(m, node, scope);
    case "function":
      return { kind: "function", node, scope };
    case "class":
      return { kind: "class", node, scope };
    case "operation": {
      let value = evaluate(m, node.first, scope);
      for (const step of node.steps) value = operate(m, step.operator, m.use(value), step, scope);
      return value;
    }
    case "unary": {
      const operand = evaluate(m, node.operand, scope);
      return node.operator === "not"
        ? booleanOf(m, inverted(splitOnTruth(m, m.use(operand))))
        : m.semantics.operateOn(m, node.operator, operand, node);
    }
    case "choice":
      return choose(
        m,
        splitOnTruth(m, evaluate(m, node.test, scope)),
        () => evaluate(m, node.yes, scope),
        () => evaluate(m, node.no, scope),
      );
    case "comprehension":
      return comprehension(m, node, scope);
    case "yield": {
      const items = evaluateItems(m, [node.value], scope);
      const { yielded } = scope.functionScope;
      if (yielded) addElements(m, yielded, items);
      return m.unknown(node);
    }
    case "assign":
      return assignment(m, node, scope);
    case "delete":
      assign(m, node.target, ABSENT, scope, node, "delete");
      return constant(true);
    case "self":
      return scope.self ?? m.unknown(node);
    case "import": {
      const specifier = evaluate(m, node.specifier, scope);
      const work = (): Value => load(m, specifier, node, scope);
      return node.isDeferred ? m.defer(node, work) : work();
    }
    case "namespace":
      return new LazyScope(m, scope.child(node.body), node.body).asObject(node.exported, node);
    case "unread":
      if (!m.isWiring) for (const part of node.parts) escape(evaluate(m, part, scope), node);
      return m.unknown(node);
    case "super":
      return m.unknown(node);
  }
}
