import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { isInstance } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import { addendsOf, LONGEST_TEXT } from "./literals.ts";
import type { Machine } from "./machine.ts";
import { openPart, ownProperty } from "./objects.ts";
import { assign } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { isAssignment, unwrap } from "../languages/javascript/syntax.ts";
import {
  booleanOf,
  choose,
  fact,
  inverted,
  noteGuard,
  splitOnConstant,
  splitOnEquality,
  splitOnNullish,
  splitOnTruth,
  subjectOf,
} from "./tests.ts";
import { ABSENT, constant, isNullish, numberOf, type Primitive, textOf, UNDEFINED, type Value } from "./values.ts";

/** As in `(list ?? []).length - 1`. More would multiply with each operator. */
const FEW_OPERANDS = 2;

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

/** `a > b`, `b < a` and their opposites are one test, so that branches which spell it differently exclude each other. */
function comparison(m: Machine, operator: string, left: Value, right: Value, at: Syntax.Node): Value {
  const [one, other] = [subjectOf(left), subjectOf(right)];
  const [low, high] = operator === "<" || operator === ">=" ? [one, other] : [other, one];
  const isLength = low === "0" && high?.endsWith(".length");
  const less = splitOnTruth(m, fact(m, isLength ? high : low && high && `${low}<${high}`, at));
  return booleanOf(m, operator.endsWith("=") ? inverted(less) : less);
}

function arithmetic(m: Machine, operator: string, left: Value, right: Value, at: Syntax.Node): Value {
  const apply = ARITHMETIC[operator];
  if (apply && left.kind === "constant" && right.kind === "constant" && !isNullish(left) && !isNullish(right)) {
    const result = apply(left.value as number, right.value as number);
    if (typeof result !== "string" || result.length < LONGEST_TEXT) return constant(result);
  }
  if (/^[<>]=?$/.test(operator)) return comparison(m, operator, left, right, at);
  const isText = (value: Value): boolean =>
    textOf(value) !== undefined || (value.kind === "unknown" && value.scalar === "text");
  const joinsText = operator === "+" && (isText(left) || isText(right));
  const added = operator === "+" ? [left, right] : operator === "-" && numberOf(right) !== undefined ? [left] : [];
  const addends = added.flatMap((value) => addendsOf(m, value)).slice(0, 16);
  if (operator === "-" && numberOf(right) === 1 && left.kind === "unknown" && left.subject.endsWith(".length")) {
    return m.unknown(at, { scalar: "number", subject: `${left.subject}-1` });
  }
  return m.unknown(at, { scalar: joinsText ? "text" : "number", rendered: joinsText, addends });
}

function has(m: Machine, key: string | undefined, value: Value, at: Syntax.Node): Value {
  return m.each(m.use(value), (one) => {
    if (key === undefined) return fact(m, undefined, at);
    if (one.kind !== "object" || one.instanceOf) return fact(m, subjectOf(one) && `${subjectOf(one)} has ${key}`, at);
    one.source?.root.observer?.guard(key, true);
    if (one.source || openPart(m, one) || m.isShared(one)) return fact(m, undefined, at);
    return booleanOf(m, inverted(splitOnConstant(m, ownProperty(m, one, key) ?? UNDEFINED, undefined)));
  });
}

function operate(
  m: Machine,
  operator: string,
  node: Syntax.BinaryExpression,
  left: Value,
  scope: Scope,
  use: (value: Value) => Value,
): Value {
  const right = (): Value => evaluate(m, node.right, scope);
  const kept = (): Value => (left.kind === "union" ? m.union(m.options(left)) : left);
  switch (operator) {
    case "&&":
      return choose(m, splitOnTruth(m, left), () => use(right()), kept);
    case "||":
      return choose(m, splitOnTruth(m, left), kept, () => use(right()));
    case "??":
      return choose(m, splitOnNullish(m, left), () => use(right()), kept);
    case "===":
    case "==":
      return booleanOf(m, splitOnEquality(m, left, right(), operator === "=="));
    case "!==":
    case "!=":
      return booleanOf(m, inverted(splitOnEquality(m, left, right(), operator === "!=")));
    case ",":
      return right();
    case "in":
      return has(m, textOf(left), right(), node);
    case "instanceof": {
      const type = right();
      return m.each(m.use(left), (one) => isInstance(m, one, type, node));
    }
    default: {
      const other = m.use(right());
      const isFew = left.kind === "union" && left.options.length <= FEW_OPERANDS && other.kind === "constant";
      return use(
        isFew
          ? m.each(left, (one) => arithmetic(m, operator, one, other, node))
          : arithmetic(m, operator, left, other, node),
      );
    }
  }
}

export function binary(m: Machine, node: Syntax.BinaryExpression, scope: Scope): Value {
  if (isAssignment(node)) {
    const write = (value: Value): Value => (assign(m, node.left, value, scope, node), value);
    const operator = ts.tokenToString(node.operatorToken.kind)!.slice(0, -1);
    if (operator === "") return write(evaluate(m, node.right, scope));
    return operate(m, operator, node, m.use(evaluate(m, node.left, scope)), scope, write);
  }
  // A long concatenation nests to the left, and is followed in a loop.
  const chain = [node];
  for (let inner = node.left; ts.isBinaryExpression(inner) && !isAssignment(inner); inner = inner.left)
    chain.push(inner);
  let value = evaluate(m, chain.at(-1)!.left, scope);
  for (const link of chain.reverse())
    value = operate(m, ts.tokenToString(link.operatorToken.kind)!, link, m.use(value), scope, (result) => result);
  return value;
}

export function unary(
  m: Machine,
  node: Syntax.PrefixUnaryExpression | Syntax.PostfixUnaryExpression,
  scope: Scope,
): Value {
  const operand = m.use(evaluate(m, node.operand, scope));
  if (node.operator === Kind.ExclamationToken) return booleanOf(m, inverted(splitOnTruth(m, operand)));
  if (node.operator === Kind.MinusToken) return arithmetic(m, "*", constant(-1), operand, node);
  if (node.operator !== Kind.PlusPlusToken && node.operator !== Kind.MinusMinusToken)
    return m.unknown(node, { scalar: "number" });
  const result = arithmetic(m, node.operator === Kind.PlusPlusToken ? "+" : "-", operand, constant(1), node);
  assign(m, node.operand, result, scope, node);
  return ts.isPrefixUnaryExpression(node) ? result : operand;
}

export function typeOf(m: Machine, node: Syntax.TypeOfExpression, scope: Scope): Value {
  const operand = m.use(evaluate(m, node.expression, scope));
  noteGuard(m, operand);
  return m.each(operand, (value) => {
    if (value.kind === "constant") return constant(typeof value.value);
    if (value.kind === "function" || value.kind === "class") return constant("function");
    const subject = subjectOf(value);
    if (subject !== undefined) return m.unknown(node, { subject: `${subject}.typeof`, scalar: "text" });
    return constant(value.kind === "host" && value.apply ? "function" : "object");
  });
}

export function deleteProperty(m: Machine, node: Syntax.DeleteExpression, scope: Scope): Value {
  assign(m, unwrap(node.expression), ABSENT, scope, node, "delete");
  return constant(true);
}
