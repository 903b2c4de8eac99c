import { compared, isText, onOperands } from "../../../collections/arithmetic.ts";
import { hasItem } from "../../../collections/reading.ts";
import { entry } from "../../../collections/table.ts";
import { callMethod } from "../../../evaluator/calls.ts";
import type { Operator, Primitive } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import { LIMITS } from "../../../values/limits.ts";
import { definiteItems } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { noteGuard, noteUse, subjectOfKey } from "../../../values/observing.ts";
import {
  booleanOf,
  choose,
  fact,
  inverted,
  type Split,
  splitOnConstant,
  splitOnEquality,
  splitOnNullish,
  splitOnTruth,
} from "../../../values/splits.ts";
import {
  constant,
  type Constant,
  isNullish,
  numberOf,
  type Single,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { enumMemberOf } from "../builtins/enums.ts";
import { declares } from "../builtins/fields.ts";
import { isDict, splitOnKey, splitOnPresence } from "../builtins/keys.ts";
import { isListlike } from "../builtins/lists.ts";

const ORDERS: Record<string, (left: number, right: number) => boolean> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

function ordered(m: Machine, operator: string, left: Value, right: Value, at: Place): Value {
  const [one, other] = [numberOf(left), numberOf(right)];
  if (one !== undefined && other !== undefined) return constant(ORDERS[operator]!(one, other));
  for (const operand of [left, right]) noteUse(m, operand, "throws", at);
  return compared(m, operator, left, right, at);
}

function areEqual(left: Constant, right: Constant): boolean {
  const [one, other] = [enumMemberOf(left), enumMemberOf(right)];
  if (one?.type.node !== other?.type.node && (one?.equalsValue === false || other?.equalsValue === false)) return false;
  const plain = ({ value }: Constant): Primitive => (typeof value === "boolean" ? Number(value) : value);
  return plain(left) === plain(right);
}

function splitOnEqual(m: Machine, left: Value, right: Value): Split {
  if (isNullish(left) || isNullish(right)) return splitOnNullish(m, isNullish(left) ? right : left);
  if (left.kind === "constant" && right.kind === "constant") return areEqual(left, right) ? { yes: [] } : { no: [] };
  for (const operand of [left, right]) noteGuard(m, operand);
  return splitOnEquality(m, left, right);
}

function splitOnIdentity(m: Machine, left: Value, right: Value): Split {
  return right.kind === "constant" && typeof right.value === "boolean"
    ? splitOnConstant(m, left, right.value)
    : splitOnEqual(m, left, right);
}

function hasItemOrKey(m: Machine, sought: Single, container: Single, at: Place): Value {
  const [key, text] = [textOf(sought), textOf(container)];
  if (key !== undefined && text !== undefined) return constant(text.includes(key));
  if (container.kind === "object") {
    if (container.instanceOf && declares(m, container.instanceOf, "__contains__"))
      return callMethod(container, "__contains__", callOf(m, at, [sought]));
    if (key !== undefined) container.source?.root.observer?.guard(key, true);
    if (isDict(container) && sought.kind === "constant")
      return booleanOf(m, splitOnKey(m, container, String(sought.value)));
  }
  if (container.kind === "unknown" && key !== undefined && !isText(container) && !isListlike(container))
    return booleanOf(m, splitOnPresence(m, subjectOfKey(container, key)));
  if (container.kind !== "list" && container.kind !== "unknown") return fact(m, undefined, at);
  const items = definiteItems(m, container);
  // Spelt out, the test agrees with later tests of the same value.
  if (items && items.length <= LIMITS.uncertainItems && items.every((item) => item.kind === "constant")) {
    const orIs = (earlier: Value, item: Value): Value =>
      choose(
        m,
        splitOnTruth(m, earlier),
        () => constant(true),
        () => booleanOf(m, splitOnEqual(m, sought, item)),
      );
    return items.reduce(orIs, constant(false));
  }
  return hasItem(container, callOf(m, at, [sought]));
}

function splitOnMembership(m: Machine, sought: Value, container: Value, at: Place): Split {
  noteUse(m, container, "throws", at);
  noteGuard(m, sought);
  const isIn = m.each(m.use(container), (whole) => m.each(sought, (one) => hasItemOrKey(m, one, whole, at)));
  return splitOnTruth(m, isIn);
}

/** The result of an operator that compares, or nothing for any other. */
export function comparison(m: Machine, operator: Operator, left: Value, right: Value, at: Place): Value | undefined {
  switch (operator) {
    case "==":
      return booleanOf(m, splitOnEqual(m, left, right));
    case "!=":
      return booleanOf(m, inverted(splitOnEqual(m, left, right)));
    case "is":
      return booleanOf(m, splitOnIdentity(m, left, right));
    case "is not":
      return booleanOf(m, inverted(splitOnIdentity(m, left, right)));
    case "in":
      return booleanOf(m, splitOnMembership(m, left, right, at));
    case "not in":
      return booleanOf(m, inverted(splitOnMembership(m, left, right, at)));
    default:
      return (
        entry(ORDERS, operator) && onOperands(m, left, right, (one, other) => ordered(m, operator, one, other, at))
      );
  }
}
