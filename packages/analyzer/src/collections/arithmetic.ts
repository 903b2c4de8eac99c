import { combinedFrom } from "../evaluator/literals.ts";
import type { Place } from "../ir/places.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { noteUse } from "../values/observing.ts";
import { booleanOf, fact, inverted, splitOnTruth, subjectOf } from "../values/splits.ts";
import { isLength, SUBJECTS } from "../values/subjects.ts";
import { numberOf, textOf, type Value } from "../values/values.ts";

/** Applies an operator to the few alternatives of a left side one by one, where the right side is known. */
export function onOperands(m: Machine, left: Value, right: Value, apply: (left: Value, right: Value) => Value): Value {
  const other = m.use(right);
  const isFew = left.kind === "union" && left.options.length <= LIMITS.operands && other.kind === "constant";
  return isFew ? m.each(left, (one) => apply(one, other)) : apply(left, other);
}

/** `a > b`, `b < a` and their opposites are one test, so that branches which spell it differently exclude each other. */
export function compared(m: Machine, operator: string, left: Value, right: Value, at: Place): Value {
  const [one, other] = [subjectOf(left), subjectOf(right)];
  const [low, high] = operator === "<" || operator === ">=" ? [one, other] : [other, one];
  const less = splitOnTruth(m, fact(m, low && high && SUBJECTS.less(low, high), at));
  return booleanOf(m, operator.endsWith("=") ? inverted(less) : less);
}

export function isText(value: Value): boolean {
  return textOf(value) !== undefined || (value.kind === "unknown" && value.shape === "text");
}

function isNumber(value: Value): boolean {
  return numberOf(value) !== undefined || (value.kind === "unknown" && value.shape === "number");
}

/** The number or text that an operator makes of values that are not both known. */
export function calculated(m: Machine, operator: string, left: Value, right: Value, at: Place): Value {
  if (operator === "-" && numberOf(right) === 1 && left.kind === "unknown" && isLength(left.subject))
    return m.unknown(at, { shape: "number", subject: SUBJECTS.lastIndex(left.subject) });
  const joinsText = operator === "+" && (isText(left) || isText(right));
  if (/^[-+*/%]$/.test(operator) && (operator !== "+" || joinsText || isNumber(left) || isNumber(right)))
    for (const operand of [left, right]) noteUse(m, operand, joinsText ? "text" : "nan", at);
  const added = operator === "+" ? [left, right] : operator === "-" && numberOf(right) !== undefined ? [left] : [];
  return m.unknown(at, { shape: joinsText ? "text" : "number", story: combinedFrom(m, added, joinsText) });
}
