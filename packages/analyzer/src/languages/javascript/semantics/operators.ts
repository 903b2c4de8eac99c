import { calculated, compared, onOperands } from "../../../collections/arithmetic.ts";
import { hasKey } from "../../../collections/records.ts";
import { isInstance } from "../../../evaluator/classes.ts";
import { listedIn } from "../../../evaluator/members.ts";
import type { Operator, Primitive } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { LIMITS } from "../../../values/limits.ts";
import type { Machine } from "../../../values/machine.ts";
import { keyElements } from "../../../values/objects.ts";
import { noteTypeTest } from "../../../values/observing.ts";
import { booleanOf, fact, inverted, splitOnEquality, subjectOf } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { NUMBER, RENDERED } from "../../../values/unknowns.ts";
import { constant, isNullish, textOf, UNDEFINED, type Value } from "../../../values/values.ts";

const ARITHMETIC: Record<string, (left: number, right: number) => Primitive> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

function arithmetic(m: Machine, operator: string, left: Value, right: Value, at: Place): Value {
  const apply = ARITHMETIC[operator];
  if (apply && left.kind === "constant" && right.kind === "constant" && !isNullish(left) && !isNullish(right)) {
    const result = apply(left.value as number, right.value as number);
    if (typeof result !== "string" || result.length < LIMITS.text) return constant(result);
  }
  return /^[<>]=?$/.test(operator) ? compared(m, operator, left, right, at) : calculated(m, operator, left, right, at);
}

export function operate(m: Machine, operator: Operator, left: Value, right: Value, at: Place): Value {
  switch (operator) {
    case "===":
    case "==":
      return booleanOf(m, splitOnEquality(m, left, right, operator === "=="));
    case "!==":
    case "!=":
      return booleanOf(m, inverted(splitOnEquality(m, left, right, operator === "!=")));
    case "in": {
      const listed = listedIn(m, right, left);
      return listed ? fact(m, listed, at) : hasKey(m, right, textOf(left), at);
    }
    case "instanceof":
      if (left.kind === "object") noteTypeTest(m, left);
      return m.each(m.glance(left), (one) => instanceOf(m, one, right, at));
    case "++":
    case "--":
      return arithmetic(m, operator[0]!, left, right, at);
    default:
      return onOperands(m, left, right, (one, other) => arithmetic(m, operator, one, other, at));
  }
}

function instanceOf(m: Machine, value: Value, type: Value, at: Place): Value {
  if (value.kind === "constant") return constant(false);
  const isAnyObject = value.kind === "object" && type.kind === "native" && type.path === "global.Object";
  return isAnyObject ? fact(m, undefined, at) : isInstance(m, value, type, at);
}

function typeOf(m: Machine, operand: Value, at: Place): Value {
  noteTypeTest(m, operand);
  return m.each(operand, (value) => {
    if (value.kind === "constant") return constant(typeof value.value);
    if (value.kind === "function" || value.kind === "class") return constant("function");
    const subject = subjectOf(value);
    if (subject !== undefined) return m.unknown(at, { subject: SUBJECTS.type(subject), shape: "text" });
    return constant(value.kind === "host" && value.apply ? "function" : "object");
  });
}

export function operateOn(m: Machine, operator: Operator, operand: Value, at: Place): Value {
  switch (operator) {
    case "void":
      return UNDEFINED;

    case "tag":
      return m.unknown(at, { story: RENDERED.story });
    case "keys":
      return m.list(keyElements(m, m.force(operand), at));
    case "typeof":
      return typeOf(m, m.use(operand), at);
    case "-":
      return arithmetic(m, "*", constant(-1), m.use(operand), at);
    default:
      return m.unknown(at, NUMBER);
  }
}
