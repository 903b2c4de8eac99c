import type {
  Assignment,
  Entry,
  Expression,
  Name,
  Operator,
  Primitive,
  RecordNode,
  Spread,
  Step,
} from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { isAssignment, isTransparent } from "../syntax.ts";
import { lowerChain, lowerNew } from "./chains.ts";
import { lowerClass, lowerFunction } from "./functions.ts";
import { at, lowerType } from "./program.ts";
import { lowerTarget } from "./targets.ts";

const CONTROL: Record<string, Operator | undefined> = { "&&": "and", "||": "or", "??": "otherwise", ",": "then" };

function operatorOf(token: string): Operator {
  return CONTROL[token] ?? token;
}

export function constantAt(file: Source, node: Syntax.Node, value: Primitive): Expression {
  return at<Expression>(file, node, { kind: "constant", value });
}

export function lowerOptional(file: Source, node: Syntax.Expression | undefined): Expression | undefined {
  return node && lowerExpression(file, node);
}

export function lowerItems(file: Source, nodes: readonly Syntax.Expression[]): (Expression | Spread)[] {
  return nodes.map((node) =>
    ts.isSpreadElement(node)
      ? at<Spread>(file, node, { kind: "spread", value: lowerExpression(file, node.expression) })
      : lowerExpression(file, node),
  );
}

function group(file: Source, outer: Syntax.Expression): Expression {
  let node = outer;
  let type: Syntax.TypeNode | undefined;
  for (; isTransparent(node); node = node.expression)
    if (ts.isExpressionWithTypeArguments(node)) type ??= node.typeArguments?.[0];
  return at<Expression>(file, outer, {
    kind: "group",
    inner: lowerExpression(file, node),
    typeArgument: lowerType(file, type),
  });
}

function entryOf(file: Source, property: Syntax.ObjectLiteralElementLike): Entry | Spread {
  if (ts.isSpreadAssignment(property))
    return at<Spread>(file, property, { kind: "spread", value: lowerExpression(file, property.expression) });
  const { name } = property;
  const key = ts.isComputedPropertyName(name) ? lowerExpression(file, name.expression) : name.text;
  const value = ts.isPropertyAssignment(property)
    ? lowerExpression(file, property.initializer)
    : ts.isShorthandPropertyAssignment(property)
      ? lowerExpression(file, property.name)
      : lowerFunction(file, property);
  return at<Entry>(file, property, { kind: "entry", key, value });
}

function binary(file: Source, node: Syntax.BinaryExpression): Expression {
  if (isAssignment(node)) {
    const token = ts.tokenToString(node.operatorToken.kind)!.slice(0, -1);
    const [target, value] = [lowerTarget(file, node.left), lowerExpression(file, node.right)];
    return at<Assignment>(file, node, {
      kind: "assign",
      target,
      operator: token ? operatorOf(token) : undefined,
      value,
    });
  }
  // A long concatenation nests to the left, too deeply for recursion.
  const steps: Step[] = [];
  let inner: Syntax.Expression = node;
  for (; ts.isBinaryExpression(inner) && !isAssignment(inner); inner = inner.left) {
    const operator = operatorOf(ts.tokenToString(inner.operatorToken.kind)!);
    steps.push(at<Step>(file, inner, { kind: "step", operator, operand: lowerExpression(file, inner.right) }));
  }
  return at<Expression>(file, node, { kind: "operation", first: lowerExpression(file, inner), steps: steps.reverse() });
}

export function unary(
  file: Source,
  node: Syntax.Node,
  operator: Operator,
  operand: Syntax.Expression | undefined,
): Expression {
  return at<Expression>(file, node, {
    kind: "unary",
    operator,
    operand: lowerOptional(file, operand) ?? constantAt(file, node, undefined),
  });
}

function prefixOrPostfix(file: Source, node: Syntax.PrefixUnaryExpression | Syntax.PostfixUnaryExpression): Expression {
  const token = ts.tokenToString(node.operator)!;
  if (token !== "++" && token !== "--") return unary(file, node, token === "!" ? "not" : token, node.operand);
  return at<Assignment>(file, node, {
    kind: "assign",
    target: lowerExpression(file, node.operand),
    operator: token,
    value: constantAt(file, node, 1),
    givesOld: ts.isPostfixUnaryExpression(node),
  });
}

/** The outermost expressions inside syntax that has no meaning in the IR, such as markup. */
export function expressionsIn(file: Source, node: Syntax.Node, found: Expression[] = []): Expression[] {
  ts.forEachChild(node, (child) => {
    if (ts.isExpression(child)) found.push(lowerExpression(file, child));
    else expressionsIn(file, child, found);
  });
  return found;
}

export function lowerExpression(file: Source, node: Syntax.Expression): Expression {
  switch (node.kind) {
    case Kind.Identifier:
      return at<Name>(file, node, { kind: "name", name: (node as Syntax.Identifier).text });
    case Kind.StringLiteral:
    case Kind.NoSubstitutionTemplateLiteral:
      return constantAt(file, node, (node as Syntax.StringLiteralLike).text);
    case Kind.NumericLiteral:
      return constantAt(file, node, Number((node as Syntax.NumericLiteral).text));
    case Kind.TrueKeyword:
    case Kind.FalseKeyword:
      return constantAt(file, node, node.kind === Kind.TrueKeyword);
    case Kind.NullKeyword:
      return constantAt(file, node, null);
    case Kind.OmittedExpression:
      return constantAt(file, node, undefined);
    case Kind.CallExpression:
    case Kind.PropertyAccessExpression:
    case Kind.ElementAccessExpression:
      return lowerChain(file, node);
    case Kind.NewExpression:
      return lowerNew(file, node as Syntax.NewExpression);
    case Kind.ObjectLiteralExpression: {
      const entries = (node as Syntax.ObjectLiteralExpression).properties.map((property) => entryOf(file, property));
      return at<RecordNode>(file, node, { kind: "record", entries });
    }
    case Kind.ArrayLiteralExpression:
      return at<Expression>(file, node, {
        kind: "list",
        items: lowerItems(file, (node as Syntax.ArrayLiteralExpression).elements),
      });
    case Kind.ArrowFunction:
    case Kind.FunctionExpression:
      return lowerFunction(file, node as Syntax.ArrowFunction);
    case Kind.ClassExpression:
      return lowerClass(file, node as Syntax.ClassExpression);
    case Kind.BinaryExpression:
      return binary(file, node as Syntax.BinaryExpression);
    case Kind.PrefixUnaryExpression:
    case Kind.PostfixUnaryExpression:
      return prefixOrPostfix(file, node as Syntax.PrefixUnaryExpression);
    case Kind.ConditionalExpression: {
      const { condition, whenTrue, whenFalse } = node as Syntax.ConditionalExpression;
      const [test, yes, no] = [
        lowerExpression(file, condition),
        lowerExpression(file, whenTrue),
        lowerExpression(file, whenFalse),
      ];
      return at<Expression>(file, node, { kind: "choice", test, yes, no });
    }
    case Kind.TemplateExpression: {
      const { head, templateSpans } = node as Syntax.TemplateExpression;
      const parts = templateSpans.flatMap(({ expression, literal }) => [
        lowerExpression(file, expression),
        literal.text,
      ]);
      return at<Expression>(file, node, { kind: "text", parts: [head.text, ...parts].filter((part) => part !== "") });
    }
    case Kind.TaggedTemplateExpression:
      return unary(file, node, "tag", (node as Syntax.TaggedTemplateExpression).template);
    case Kind.ThisKeyword:
      return at<Expression>(file, node, { kind: "self" });
    case Kind.SuperKeyword:
      return at<Expression>(file, node, { kind: "super" });
    case Kind.TypeOfExpression:
      return unary(file, node, "typeof", (node as Syntax.TypeOfExpression).expression);
    case Kind.VoidExpression:
      return unary(file, node, "void", (node as Syntax.VoidExpression).expression);
    case Kind.YieldExpression: {
      const { expression, asteriskToken } = node as Syntax.YieldExpression;
      const value = lowerOptional(file, expression) ?? constantAt(file, node, undefined);
      return at<Expression>(file, node, {
        kind: "yield",
        value: asteriskToken ? at<Spread>(file, node, { kind: "spread", value }) : value,
      });
    }
    case Kind.DeleteExpression:
      return at<Expression>(file, node, {
        kind: "delete",
        target: lowerExpression(file, (node as Syntax.DeleteExpression).expression),
      });
    default:
      return isTransparent(node)
        ? group(file, node)
        : at<Expression>(file, node, { kind: "unread", parts: expressionsIn(file, node) });
  }
}
