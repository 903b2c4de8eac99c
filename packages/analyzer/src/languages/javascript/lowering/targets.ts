import type { Expression, Pattern, Piece, Target } from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { isAssignment, unwrap } from "../syntax.ts";
import { constantAt, lowerExpression, lowerOptional } from "./expressions.ts";
import { at } from "./program.ts";

function keyOf(file: Source, name: Syntax.PropertyName): Expression {
  return ts.isComputedPropertyName(name)
    ? at<Expression>(file, name, { kind: "group", inner: lowerExpression(file, name.expression) })
    : constantAt(file, name, name.text);
}

/** The left side of a declaration, or a parameter. */
export function lowerBinding(file: Source, name: Syntax.BindingName): Target {
  if (ts.isIdentifier(name)) return lowerExpression(file, name);
  const isList = ts.isArrayBindingPattern(name);
  const pieces = name.elements.map((element): Piece => {
    if (ts.isOmittedExpression(element)) return at<Piece>(file, element, { kind: "piece" });
    const isRest = element.dotDotDotToken !== undefined;
    return at<Piece>(file, element, {
      kind: "piece",
      key: isList || isRest ? undefined : keyOf(file, (element.propertyName ?? element.name) as Syntax.PropertyName),
      target: lowerBinding(file, element.name),
      fallback: lowerOptional(file, element.initializer),
      isRest,
    });
  });
  return at<Pattern>(file, name, { kind: "pattern", of: isList ? "list" : "record", pieces });
}

function pieceOf(file: Source, node: Syntax.Node): Piece {
  const piece = (written: Syntax.Expression, more: Partial<Piece> = {}): Piece => {
    const hasDefault = isAssignment(written) && written.operatorToken.kind === Kind.EqualsToken;
    return at<Piece>(file, node, {
      kind: "piece",
      target: lowerTarget(file, hasDefault ? written.left : written),
      fallback: hasDefault ? lowerExpression(file, written.right) : undefined,
      ...more,
    });
  };
  if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node)) return piece(node.expression, { isRest: true });
  if (ts.isPropertyAssignment(node)) return piece(node.initializer, { key: keyOf(file, node.name) });
  if (ts.isShorthandPropertyAssignment(node))
    return piece(node.name, {
      key: keyOf(file, node.name),
      fallback: lowerOptional(file, node.objectAssignmentInitializer),
    });
  return ts.isExpression(node) ? piece(node) : at<Piece>(file, node, { kind: "piece" });
}

/** The left side of an assignment, where a literal stands for a pattern. */
export function lowerTarget(file: Source, written: Syntax.Expression): Target {
  const node = unwrap(written);
  const isList = ts.isArrayLiteralExpression(node);
  if (!isList && !ts.isObjectLiteralExpression(node)) return lowerExpression(file, node);
  const pieces = (isList ? node.elements : node.properties).map((part: Syntax.Node) => pieceOf(file, part));
  return at<Pattern>(file, node, { kind: "pattern", of: isList ? "list" : "record", pieces });
}
