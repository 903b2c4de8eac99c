import type { Clause, Entry, Expression, RecordNode, Spread, Step } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { lowerChain } from "./chains.ts";
import {
  at,
  constantAt,
  type Context,
  from,
  marksBetween,
  nameAt,
  shadowing,
  type Span,
  textAt,
  unary,
} from "./context.ts";
import { lowerLambda } from "./functions.ts";
import { lowerString } from "./strings.ts";
import { assignment, lowerOwnTarget } from "./targets.ts";
import { lowerQuoted } from "./types.ts";
import { namesIn } from "./variables.ts";

/** The grammar may bind the star of `*a.b()` to `a` alone, so it is found by the text. */
export function isStarred(c: Context, node: Syntax): boolean {
  return c.file.text[node.start] === "*";
}

export function lowerItem(c: Context, node: Syntax): Expression | Spread {
  const value = lowerExpression(c, node);
  return isStarred(c, node) ? at<Spread>(c, node, { kind: "spread", value }) : value;
}

export function listAt(c: Context, span: Span, items: (Expression | Spread)[]): Expression {
  return at(c, span, { kind: "list", items });
}

function lowerList(c: Context, node: Syntax): Expression {
  return listAt(
    c,
    node,
    node.children.map((child) => lowerItem(c, child)),
  );
}

/** Some expressions with commas between them. */
export function lowerSeveral(c: Context, nodes: Syntax[]): Expression {
  if (nodes.length === 1) return lowerExpression(c, nodes[0]!);
  return lowerExpression(c, { type: "tuple", ...from(nodes[0]!, nodes.at(-1)!), children: nodes });
}

export function operation(c: Context, first: Expression, ...rest: [string, Expression][]): Expression {
  const steps = rest.map(([operator, operand]) =>
    at<Step>(c, from(first, operand), { kind: "step", operator, operand }),
  );
  return at(c, from(first, steps.at(-1)!), { kind: "operation", first, steps });
}

const BINARY = new Set(["binary_operator", "boolean_operator", "union_type"]);

function lowerBinary(c: Context, node: Syntax): Expression {
  const steps: Step[] = [];
  let first = node;
  for (; BINARY.has(first.type); first = first.children[0]!) {
    const [left, right] = first.children as [Syntax, Syntax];
    const operator = marksBetween(c, left.end, right.start);
    steps.push(at<Step>(c, first, { kind: "step", operator, operand: lowerExpression(c, right) }));
  }
  return at(c, node, { kind: "operation", first: lowerExpression(c, first), steps: steps.reverse() });
}

function lowerComparison(c: Context, { children }: Syntax): Expression {
  const operands = children.map((child) => lowerExpression(c, child));
  const [first, ...others] = children.slice(1).map((right, index) => {
    const operator = marksBetween(c, children[index]!.end, right.start);
    return operation(c, operands[index]!, [operator, operands[index + 1]!]);
  });
  return others.length > 0 ? operation(c, first!, ...others.map((one): [string, Expression] => ["and", one])) : first!;
}

function lowerChoice(c: Context, node: Syntax): Expression {
  const [yes, test, no] = node.children as [Syntax, Syntax, Syntax];
  if (yes.type === "named_expression") {
    // The grammar reads `x := a if b else c` as `(x := a) if b else c`.
    const [name, value] = yes.children as [Syntax, Syntax];
    const choice = { ...node, start: value.start, children: [value, test, no] };
    return lowerExpression(c, { ...yes, end: node.end, children: [name, choice] });
  }
  return at(c, node, {
    kind: "choice",
    test: lowerExpression(c, test),
    yes: lowerExpression(c, yes),
    no: lowerExpression(c, no),
  });
}

function lowerEntry(c: Context, node: Syntax): Entry | Spread {
  const [first, second] = node.children.map((child) => lowerExpression(c, child)) as [Expression, Expression?];
  if (!second) return at<Spread>(c, node, { kind: "spread", value: first });
  const key = first.kind === "constant" && typeof first.value === "string" ? first.value : first;
  return at<Entry>(c, node, { kind: "entry", key, value: second });
}

function lowerComprehension(outer: Context, node: Syntax): Expression {
  const [item, ...written] = node.children as [Syntax, ...Syntax[]];
  let c = outer;
  const clauses = written.map((clause): Clause => {
    const [first, ...rest] = clause.children as [Syntax, ...Syntax[]];
    if (clause.type === "if_clause") return at<Clause>(c, clause, { kind: "filter", test: lowerExpression(c, first) });
    const over = lowerSeveral(c, rest);
    c = shadowing(
      c,
      namesIn(first).map((name) => textAt(outer, name)),
    );
    return at<Clause>(c, clause, { kind: "source", target: lowerOwnTarget(c, first), over });
  });
  const made = item.type === "pair" ? lowerList(c, item) : lowerExpression(c, item);
  return at(c, node, { kind: "comprehension", clauses, item: made });
}

function lowerNumber(c: Context, node: Syntax): Expression {
  const value = Number(textAt(c, node).replaceAll("_", ""));
  return Number.isNaN(value) ? unary(c, node, "complex", constantAt(c, node, 0)) : constantAt(c, node, value);
}

function lowerSigned(c: Context, node: Syntax): Expression {
  const operator = c.file.text[node.start]!;
  const operand = lowerExpression(c, node.children[0]!);
  // `repaired` has put a sign in the place of a star.
  if (operator === "*") return operand;
  const isNegative = operator === "-" && operand.kind === "constant" && typeof operand.value === "number";
  return isNegative ? constantAt(c, node, 0 - (operand.value as number)) : unary(c, node, operator, operand);
}

function lowerYield(c: Context, node: Syntax): Expression {
  const inner = node.children[0];
  const given = inner ? lowerExpression(c, inner) : constantAt(c, node, null);
  const isFrom = inner && marksBetween(c, node.start, inner.start).endsWith("from");
  return at(c, node, { kind: "yield", value: isFrom ? at<Spread>(c, inner, { kind: "spread", value: given }) : given });
}

function group(c: Context, node: Syntax, value: Expression): Expression {
  const inner = value.kind === "group" ? value.inner : value;
  const last = inner.kind === "chain" ? inner.links.at(-1) : undefined;
  if (node.type === "await" && last?.kind === "call") last.isAwaited = true;
  return at(c, node, { kind: "group", inner });
}

export function lowerExpression(c: Context, node: Syntax): Expression {
  const [first, second] = node.children as [Syntax, Syntax];
  switch (node.type) {
    case "identifier":
      return c.read(nameAt(c, node, textAt(c, node)));
    case "call":
    case "attribute":
    case "subscript":
    case "generic_type":
    case "member_type":
      return lowerChain(c, node);
    case "string":
      return c.isType && !first ? lowerQuoted(c, node) : lowerString(c, node);
    case "concatenated_string":
      return lowerString(c, node);
    case "integer":
    case "float":
      return lowerNumber(c, node);
    case "true":
    case "false":
      return constantAt(c, node, node.type === "true");
    case "none":
      return constantAt(c, node, null);
    case "ellipsis":
      return nameAt(c, node, "Ellipsis");
    case "dictionary":
      return at<RecordNode>(c, node, { kind: "record", entries: node.children.map((child) => lowerEntry(c, child)) });
    case "list":
    case "list_pattern":
      return lowerList(c, node);
    case "tuple":
    case "tuple_pattern":
    case "expression_list":
    case "pattern_list":
      return unary(c, node, "tuple", lowerList(c, node));
    case "set":
      return unary(c, node, "set", lowerList(c, node));
    case "list_comprehension":
    case "generator_expression":
      return lowerComprehension(c, node);
    case "set_comprehension":
      return unary(c, node, "set", lowerComprehension(c, node));
    case "dictionary_comprehension":
      return unary(c, node, "dict", lowerComprehension(c, node));
    case "binary_operator":
    case "boolean_operator":
    case "union_type":
      return lowerBinary(c, node);
    case "comparison_operator":
      return lowerComparison(c, node);
    case "not_operator":
      return unary(c, node, "not", lowerExpression(c, first));
    case "unary_operator":
      return lowerSigned(c, node);
    case "conditional_expression":
      return lowerChoice(c, node);
    case "named_expression":
      return assignment(c, node, first, lowerExpression(c, second));
    case "lambda":
      return lowerLambda(c, node);
    case "yield":
      return lowerYield(c, node);
    case "await":
    case "parenthesized_expression":
    case "parenthesized_list_splat":
      return group(c, node, lowerExpression(c, first));
    case "type":
    case "list_splat":
    case "list_splat_pattern":
    case "dictionary_splat":
    case "splat_type":
    case "constrained_type":
      return lowerExpression(c, first);
    default:
      return at(c, node, { kind: "unread", parts: node.children.map((child) => lowerExpression(c, child)) });
  }
}
