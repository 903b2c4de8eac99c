import { remember } from "@contract-check/core";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { contents } from "./cells.ts";
import type { Machine } from "./machine.ts";
import { isAssignment, unwrap, walk } from "../languages/javascript/syntax.ts";
import type { Cell, Primitive } from "./values.ts";

function isIncrement(node: Syntax.Node): node is Syntax.PrefixUnaryExpression | Syntax.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  return node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken;
}

function targetOf(node: Syntax.Node): Syntax.Node | undefined {
  if (isAssignment(node)) return node.left;
  if (isIncrement(node)) return node.operand;
  return ts.isForOfStatement(node) || ts.isForInStatement(node) ? node.initializer : undefined;
}

/** The variables, and with a leading dot the properties, that a target or a pattern of targets stands for. */
function namesIn(written: Syntax.Node): string[] {
  const target = unwrap(written as Syntax.Expression) as Syntax.Node;
  if (ts.isIdentifier(target)) return [target.text];
  if (ts.isPropertyAccessExpression(target)) return [`.${target.name.text}`];
  if (ts.isArrayLiteralExpression(target)) return target.elements.flatMap(namesIn);
  if (ts.isObjectLiteralExpression(target)) return target.properties.flatMap(namesIn);
  if (ts.isShorthandPropertyAssignment(target)) return [target.name.text];
  if (ts.isPropertyAssignment(target)) return namesIn(target.initializer);
  if (ts.isSpreadElement(target) || ts.isSpreadAssignment(target)) return namesIn(target.expression);
  return isAssignment(target) ? namesIn(target.left) : [];
}

const assigned = new WeakMap<Syntax.Node, Map<string, Syntax.Node[]>>();

/** The places where some code assigns each variable, and with a leading dot each property. */
export function assignedIn(root: Syntax.Node): Map<string, Syntax.Node[]> {
  return remember(assigned, root, () => {
    const places = new Map<string, Syntax.Node[]>();
    walk(root, (node) => {
      const target = targetOf(node);
      if (target) for (const name of namesIn(target)) remember(places, name, () => []).push(node);
    });
    return places;
  });
}

function literalGivenBy(place: Syntax.Node): Primitive {
  if (!isAssignment(place) || place.operatorToken.kind !== Kind.EqualsToken || !ts.isIdentifier(place.left))
    return undefined;
  const given = unwrap(place.right);
  if (given.kind === Kind.TrueKeyword || given.kind === Kind.FalseKeyword) return given.kind === Kind.TrueKeyword;
  if (ts.isNumericLiteral(given)) return Number(given.text);
  return ts.isStringLiteralLike(given) ? given.text : undefined;
}

/** Whether some code can give a variable another value than the one in its cell. */
export function mayChange(m: Machine, root: Syntax.Node, name: string, cell: Cell): boolean {
  const keeps = (place: Syntax.Node): boolean => {
    const literal = literalGivenBy(place);
    return (
      literal !== undefined &&
      contents(m, cell).every(({ value }) => value.kind === "constant" && value.value === literal)
    );
  };
  return assignedIn(root).get(name)?.every(keeps) === false;
}
