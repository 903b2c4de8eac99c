import type { Declarator, Expression, Name, Pattern, Piece, Statement, Target } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { boundsOf, methodCall } from "./chains.ts";
import {
  at,
  constantAt,
  type Context,
  doing,
  marksBetween,
  nameAt,
  type Span,
  startOf,
  textAt,
  unary,
} from "./context.ts";
import { isStarred, listAt, lowerExpression } from "./expressions.ts";
import { isPattern, namesIn } from "./variables.ts";

function isBracketed(c: Context, node: Syntax): boolean {
  const [only, other] = node.children;
  if (node.type === "tuple_pattern") return !!only && !other && !marksBetween(c, only.end, node.end).includes(",");
  return /^(parenthesized_expression|as_pattern_target|list_splat(_pattern)?)$/.test(node.type);
}

/** The position that an item of a pattern takes, where a star before the end makes it count from there. */
function keyBesideStar(c: Context, span: Span, index: number, star: number, count: number): Expression | undefined {
  if (index < star || star === count - 1) return undefined;
  const number = (value: number | null): Expression => constantAt(c, span, value);
  return index > star
    ? number(index - count)
    : unary(c, span, "slice", listAt(c, span, [index, index + 1 - count, null].map(number)));
}

function targetWith(c: Context, node: Syntax, variable: (name: Syntax) => Name): Target {
  if (node.type === "identifier") return variable(node);
  if (isBracketed(c, node)) return targetWith(c, node.children[0]!, variable);
  if (!isPattern(node)) return lowerExpression(c, node);
  const rest = node.children.findIndex((child) => isStarred(c, child));
  const pieces = node.children.map((child, index) => {
    const key = rest < 0 ? undefined : keyBesideStar(c, startOf(child), index, rest, node.children.length);
    return at<Piece>(c, child, {
      kind: "piece",
      key,
      target: targetWith(c, child, variable),
      isRest: index === rest && !key,
    });
  });
  return at<Pattern>(c, node, { kind: "pattern", of: "list", pieces });
}

export function lowerTarget(c: Context, node: Syntax): Target {
  return targetWith(c, node, (name) => nameAt(c, name, c.variables.boundAt(name)));
}

/** A target whose variables belong to a comprehension or a handler. */
export function lowerOwnTarget(c: Context, node: Syntax): Target {
  return targetWith(c, node, (name) => nameAt(c, name, textAt(c, name)));
}

/** The call that changes a slice, if a target is one. */
function sliceCall(
  c: Context,
  span: Span,
  node: Syntax,
  method: string,
  ...args: Expression[]
): Expression | undefined {
  const [owner, slice, other] = node.children;
  if (node.type !== "subscript" || slice?.type !== "slice" || other) return undefined;
  return methodCall(c, span, lowerExpression(c, owner!), method, [...boundsOf(c, slice), ...args]);
}

export function assignment(c: Context, span: Span, node: Syntax, value: Expression, operator?: string): Expression {
  return (
    (operator ? undefined : sliceCall(c, span, node, "[:]=", value)) ??
    at(c, span, { kind: "assign", target: lowerTarget(c, node), operator, value })
  );
}

export function deletions(c: Context, span: Span, node: Syntax): Statement[] {
  if (node.type === "identifier") return [];
  if (isPattern(node)) return node.children.flatMap((child) => deletions(c, child, child));
  const value = sliceCall(c, span, node, "del[:]") ?? at(c, span, { kind: "delete", target: lowerExpression(c, node) });
  return [doing(c, span, value)];
}

/** Gives a target its value: by a declaration where its variables begin here, else by an assignment. */
export function binding(c: Context, span: Span, node: Syntax, value: Expression, isDefinition = false): Statement {
  const isPlain = (one: Syntax): boolean =>
    one.type === "identifier" || (isPattern(one) && one.children.every(isPlain));
  const form = c.isDirect && isPlain(node) ? c.variables.declare(namesIn(node)) : undefined;
  if (!form) return doing(c, span, assignment(c, span, node, value));
  const declarator = at<Declarator>(c, span, { kind: "declarator", target: lowerTarget(c, node), value });
  return at<Statement>(c, span, {
    kind: "declare",
    form: isDefinition && form === "constant" ? "definition" : form,
    declarators: [declarator],
  });
}
