import type { Declarator, Expression, Statement } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { itemOf, memberOf } from "./chains.ts";
import {
  at,
  childOf,
  constantAt,
  type Context,
  from,
  marksBetween,
  nameAt,
  startOf,
  textAt,
  unary,
} from "./context.ts";
import { listAt, lowerExpression, lowerSeveral, operation } from "./expressions.ts";
import { blockAt, lowerBlock } from "./statements.ts";
import { assignment } from "./targets.ts";

const SUBJECT = "(subject)";
/** `case str(text)` gives the subject itself. */
const SELF_MATCHING = /^(bool|bytearray|bytes|dict|float|frozenset|int|list|set|str|tuple)$/;

function joined(c: Context, node: Syntax, operator: "and" | "or", tests: Expression[]): Expression {
  const [first = constantAt(c, node, true), ...rest] = tests;
  const made =
    rest.length > 0 ? operation(c, first, ...rest.map((one): [string, Expression] => [operator, one])) : first;
  return { ...made, start: node.start, end: node.end };
}

function capture(c: Context, name: Syntax, value: Expression): Expression {
  return operation(c, assignment(c, name, name, value), ["then", constantAt(c, name, true)]);
}

function lowerDotted(c: Context, node: Syntax): Expression {
  const [first, ...rest] = node.children;
  return rest.reduce(
    (owner, name) => memberOf(c, from(node, name), owner, textAt(c, name)),
    lowerExpression(c, first!),
  );
}

function lowerValue(c: Context, node: Syntax): Expression {
  if (node.type === "dotted_name") return lowerDotted(c, node);
  if (node.type === "complex_pattern") return unary(c, node, "complex", constantAt(c, node, 0));
  const value = lowerExpression(c, node);
  // The sign of a number is no part of its node.
  const isNegative =
    /^(integer|float)$/.test(node.type) && /-\s*$/.test(textAt(c, { start: node.start - 4, end: node.start }));
  return isNegative ? unary(c, node, "-", value) : value;
}

function isSplat({ children }: Syntax): boolean {
  return children[0]?.type === "splat_pattern";
}

function sequenceTests(c: Context, node: Syntax, items: Syntax[], subject: Expression): Expression[] {
  const splat = items.findIndex(isSplat);
  const parts = items.flatMap((item, index) => {
    const number = (value: number | null): Expression => constantAt(c, item, value);
    const key =
      index === splat
        ? unary(c, item, "slice", listAt(c, item, [index, index + 1 - items.length || null, null].map(number)))
        : number(splat >= 0 && index > splat ? index - items.length : index);
    return testsOf(c, item, itemOf(c, item, subject, key));
  });
  return [unary(c, node, "matches", subject), ...parts];
}

function mappingTests(c: Context, node: Syntax, subject: Expression): Expression[] {
  const tests = node.children.flatMap((child, index) => {
    if (child.type === "splat_pattern") return testsOf(c, child, unary(c, child, "matches", subject));
    if (child.type !== "case_pattern") return [];
    const key = lowerValue(c, node.children[index - 1]!);
    return [operation(c, key, ["in", subject]), ...testsOf(c, child, itemOf(c, child, subject, key))];
  });
  return tests.length > 0 ? tests : [unary(c, node, "matches", subject)];
}

function classTests(c: Context, node: Syntax, subject: Expression): Expression[] {
  const [type, ...args] = node.children as [Syntax, ...Syntax[]];
  const parts = args.flatMap((argument) => {
    // The grammar binds `as` more loosely than `=`.
    const inner = argument.children[0]?.type === "as_pattern" ? argument.children[0].children[0]! : argument;
    const name = childOf(inner, "keyword_pattern")?.children[0];
    if (name) return testsOf(c, argument, memberOf(c, name, subject, textAt(c, name)));
    return testsOf(
      c,
      argument,
      SELF_MATCHING.test(textAt(c, type)) ? subject : memberOf(c, argument, subject, "(positional)"),
    );
  });
  return [operation(c, subject, ["isinstance", lowerDotted(c, type)]), ...parts];
}

/** What must hold for a pattern to match. A capture is a test that assigns. */
function testsOf(c: Context, node: Syntax, subject: Expression): Expression[] {
  const { children } = node;
  const [first, second] = children;
  switch (node.type) {
    case "case_pattern":
      return first ? testsOf(c, first, subject) : [];
    case "keyword_pattern":
      return second ? testsOf(c, second, subject) : [];
    case "splat_pattern":
      return first ? [capture(c, first, subject)] : [];
    case "as_pattern":
      return [...testsOf(c, first!, subject), capture(c, second!, subject)];
    case "union_pattern": {
      const options = children.map((child) => joined(c, child, "and", testsOf(c, child, subject)));
      return /\|\s*_$/.test(textAt(c, node)) ? [] : [joined(c, node, "or", options)];
    }
    case "tuple_pattern":
    case "list_pattern": {
      const isBracket =
        node.type === "tuple_pattern" && first && marksBetween(c, first.end, node.end) === ")" && !second;
      return isBracket ? testsOf(c, first, subject) : sequenceTests(c, node, children, subject);
    }
    case "dict_pattern":
      return mappingTests(c, node, subject);
    case "class_pattern":
      return classTests(c, node, subject);
    default:
      if (node.type === "dotted_name" && !second) return [capture(c, first!, subject)];
      return [operation(c, subject, [/^(none|true|false)$/.test(node.type) ? "is" : "==", lowerValue(c, node)])];
  }
}

function lowerCase(c: Context, node: Syntax, no: Statement | undefined): Statement {
  const patterns = node.children.filter(({ type }) => type === "case_pattern");
  const guard = childOf(node, "if_clause");
  const block = node.children.at(-1)!;
  const head = { ...node, ...from(patterns[0]!, guard ?? patterns.at(-1)!) };
  const subject = nameAt(c, startOf(head), SUBJECT);
  const isSequence = patterns.length > 1 || marksBetween(c, patterns[0]!.end, (guard ?? block).start).includes(",");
  const tests = isSequence ? sequenceTests(c, head, patterns, subject) : testsOf(c, patterns[0]!, subject);
  if (guard) tests.push(lowerExpression(c, guard.children[0]!));
  const test = joined(c, head, "and", tests);
  return at<Statement>(c, from(node, no ?? node), { kind: "if", test, yes: lowerBlock(c, block), no });
}

export function lowerMatch(c: Context, node: Syntax): Statement {
  const value = lowerSeveral(c, node.children.slice(0, -1));
  const declarator = at<Declarator>(c, value, {
    kind: "declarator",
    target: nameAt(c, startOf(value), SUBJECT),
    value,
  });
  const subject = at<Statement>(c, value, { kind: "declare", form: "constant", declarators: [declarator] });
  const cases = node.children
    .at(-1)!
    .children.reduceRight<Statement | undefined>((no, one) => lowerCase(c, one, no), undefined);
  return blockAt(c, node, cases ? [subject, cases] : [subject]);
}
