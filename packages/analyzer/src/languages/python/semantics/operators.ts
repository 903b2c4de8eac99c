import { calculated, isText, onOperands } from "../../../collections/arithmetic.ts";
import { merged } from "../../../collections/copies.ts";
import { fromEntries } from "../../../collections/records.ts";
import { entry } from "../../../collections/table.ts";
import { callMethod } from "../../../evaluator/calls.ts";
import type { Operator } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import { LIMITS } from "../../../values/limits.ts";
import { anyItem, changeList, definiteItems, elementsOf, thinned } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { noteMutation } from "../../../values/observing.ts";
import { booleanOf, fact, inverted, splitOnTruth } from "../../../values/splits.ts";
import { isScalar, NUMBER, originOf, TEXT } from "../../../values/unknowns.ts";
import { constant, type ListValue, numberOf, type Single, textOf, type Value } from "../../../values/values.ts";
import { updateDict } from "../builtins/dicts.ts";
import { declares } from "../builtins/fields.ts";
import { decorate } from "../builtins/functions.ts";
import { isDict } from "../builtins/keys.ts";
import { copiedAs, extend, isListlike, joinedLists } from "../builtins/lists.ts";
import { filledIn, rendered } from "../builtins/texts.ts";
import { isInstanceOf } from "../builtins/type-tests.ts";
import { TypeAlias, unitedTypes } from "../builtins/typing.ts";
import { libraryOperate } from "../library/index.ts";
import { comparison } from "./comparisons.ts";
import { Slice } from "./items.ts";

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "//": (left, right) => Math.floor(left / right),
  "%": (left, right) => left - right * Math.floor(left / right),
  "**": (left, right) => left ** right,
};

function formatted(m: Machine, template: Value, values: Value, at: Place): Value {
  const [text, items] = [textOf(template), definiteItems(m, values) ?? [values]];
  const valueOf = (field: string): Value | undefined => (field === "%s" || field === "%d" ? items.shift() : undefined);
  return (text === undefined ? undefined : filledIn(text, /%./g, valueOf)) ?? rendered({ m, at }, [values]);
}

function arithmetic(m: Machine, operator: string, left: Value, right: Value, at: Place): Value {
  const [one, other] = [numberOf(left), numberOf(right)];
  const number = one === undefined || other === undefined ? undefined : entry(ARITHMETIC, operator)?.(one, other);
  if (Number.isSafeInteger(number)) return constant(number! + 0);
  if (operator === "%" && isText(left)) return formatted(m, left, right, at);
  const [start, end] = [textOf(left), textOf(right)];
  if (operator === "+" && start !== undefined && end !== undefined && start.length + end.length < LIMITS.text)
    return constant(start + end);
  if (operator === "*" && (isText(left) || isText(right))) return m.unknown(at, TEXT);
  const result = calculated(m, operator, left, right, at);
  // Two values of which nothing is known may be lists, sets or dicts, and so may their product with a number.
  const isScalarOperand = (value: Value): boolean =>
    value.kind === "constant" || (value.kind === "unknown" && isScalar(value));
  const operands = [left, right].map((value) => m.options(value).some((option) => isScalarOperand(option.value)));
  const isOpen = operator === "*" ? operands.includes(false) : !operands.includes(true);
  if (result.kind !== "unknown" || isText(result)) return result;
  const mayBeText = [left, right].some((value) => m.options(value).some((option) => isText(option.value)));
  return isOpen ? { ...result, shape: undefined } : mayBeText ? { ...result, shape: "text" } : result;
}

function formOf(m: Machine, values: Value[]): ListValue["form"] {
  const lists = values
    .flatMap((value) => m.options(value))
    .flatMap(({ value }) => (value.kind === "list" ? [value] : []));
  return lists[0]?.form === "stream" ? undefined : lists[0]?.form;
}

function mayBeDict(value: Value): boolean {
  if (value.kind === "union") return value.options.some((option) => mayBeDict(option.value));
  const origin = originOf(value);
  return isDict(value) || (origin?.depth === "whole" && origin.root.keys.get(origin.key)?.type.shape === "record");
}

/** What an operator makes of lists, sets or dicts, if that is what it is given. */
function ofCollections(m: Machine, operator: string, left: Value, right: Value, at: Place): Value | undefined {
  const operands = [left, right];
  if (operands.some(isText)) return undefined;
  if (operator === "|" && operands.some(mayBeDict)) return merged(m, operands, at);
  if (!operands.some(isListlike)) {
    // Of what is kept in state, it is nearly always dicts that are joined so.
    const areLive =
      operator === "|" &&
      operands.every((value) => value.kind === "unknown" && !isScalar(value)) &&
      operands.some(originOf);
    return areLive ? merged(m, operands, at) : undefined;
  }
  if (operator === "+") return joinedLists(m, operands, formOf(m, operands), at);
  if (operator === "|") return joinedLists(m, operands, "set", at);
  if (operator === "*") {
    const repeated = elementsOf(m, isListlike(left) ? left : right, at);
    return m.list(
      repeated.map((element) => ({ ...element, many: true })),
      { edited: true },
    );
  }
  const candidates = operator === "^" ? joinedLists(m, operands, "set", at) : left;
  return m.list(thinned(m, { elements: elementsOf(m, candidates, at) }, "filter"), { form: "set" });
}

/** `+=` and its kin change a list, a set or a dict itself. For any other value this gives nothing. */
function changedInPlace(m: Machine, operator: string, left: Single, right: Value, at: Place): Value | undefined {
  if (left.kind === "list" && left.form !== "tuple" && !isText(right)) {
    if (operator === "+" || operator === "|") return (extend(m, left, right, at), left);
    const { elements } = ofCollections(m, operator, left, right, at) as ListValue;
    return (
      changeList(m, left, { elements: thinned(m, { elements: [...left.elements, ...elements] }), edited: true }),
      left
    );
  }
  if (operator === "|" && isDict(left)) return (updateDict({ m, at }, left, right, "|="), left);
  if (left.kind !== "unknown" || !left.origin || isScalar(left)) return undefined;
  const result = ofCollections(m, operator, left, right, at);
  const isTuple = result?.kind === "list" && result.form === "tuple";
  if (result && !isTuple) noteMutation(left, `${operator}=`, at);
  return result;
}

function combined(m: Machine, operator: string, given: Value, other: Value, at: Place, inPlace: boolean): Value {
  const known = (value: Value): Value => (operator === "|" ? m.force(value) : m.glance(value));
  const isPlain = [given, other].some((value) => isText(value) || numberOf(value) !== undefined);
  const [left, right] =
    isPlain && !inPlace ? [given, m.use(other)] : [inPlace ? m.force(given) : known(given), known(other)];
  const apply = (one: Value): Value =>
    ofCollections(m, operator, one, right, at) ??
    onOperands(m, one, right, (first, second) => arithmetic(m, operator, first, second, at));
  if (operator === "|" && !inPlace) {
    const value = libraryOperate(m, operator, left, right) ?? unitedTypes(left, right, at);
    if (value) return value;
  }
  const mayChange =
    inPlace && m.options(left).some(({ value }) => value.kind === "list" || value.kind === "object" || originOf(value));
  return mayChange ? m.each(left, (one) => changedInPlace(m, operator, one, right, at) ?? apply(one)) : apply(left);
}

const OVERLOADS: Record<string, string> = {
  "+": "add",
  "-": "sub",
  "*": "mul",
  "/": "truediv",
  "|": "or",
  "&": "and",
  ">>": "rshift",
  "==": "eq",
  "!=": "eq",
};

/** What a class's own method makes of an operator. */
function overloaded(
  m: Machine,
  operator: string,
  left: Value,
  right: Value,
  at: Place,
  inPlace: boolean,
): Value | undefined {
  const type = left.kind === "object" ? left.instanceOf : undefined;
  const stem = type && entry(OVERLOADS, operator);
  const name = stem && [...(inPlace ? [`__i${stem}__`] : []), `__${stem}__`].find((one) => declares(m, type, one));
  if (!name) return undefined;
  const result = callMethod(left, name, callOf(m, at, [right]));
  return operator === "!=" ? booleanOf(m, inverted(splitOnTruth(m, result))) : result;
}

export function operate(m: Machine, operator: Operator, left: Value, right: Value, at: Place, inPlace: boolean): Value {
  if (operator === "decorate") return decorate(m, left, right, at);
  if (operator === "isinstance") return isInstanceOf(m, left, right, at);
  return (
    overloaded(m, operator, left, right, at, inPlace) ??
    comparison(m, operator, left, right, at) ??
    combined(m, operator, left, right, at, inPlace)
  );
}

/** What `with` binds. A generator that is made a context manager gives what it yields. */
function entered(m: Machine, manager: Value, at: Place): Value {
  return m.each(m.glance(manager), (one) => {
    if (one.kind === "unknown" && one.pending) return m.unknown(one.cause);
    if (one.kind === "list" && one.form === "stream") return anyItem(m, elementsOf(m, one, at), at);
    if (one.kind !== "object" || !one.instanceOf) return one;
    const { instanceOf } = one;
    const name = ["__enter__", "__aenter__"].find((method) => declares(m, instanceOf, method));
    return name === undefined ? one : callMethod(one, name, callOf(m, at, []));
  });
}

export function operateOn(m: Machine, operator: Operator, operand: Value, at: Place): Value {
  switch (operator) {
    case "tuple":
    case "set":
      return copiedAs(m, operand, operator as "tuple" | "set", at);
    case "dict":
      return fromEntries(callOf(m, at, []), operand);
    case "slice":
      return new Slice(definiteItems(m, operand)!);
    case "enter":
      return entered(m, operand, at);
    case "alias":
      return new TypeAlias(m.force(operand));
    case "format":
      return rendered({ m, at }, [operand]);
    case "matches":
      return fact(m, undefined, at);
    case "-":
      return arithmetic(m, "-", constant(0), m.use(operand), at);
    default:
      return m.unknown(at, NUMBER);
  }
}
