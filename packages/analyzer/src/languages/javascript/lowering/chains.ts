import type { CallLink, Chain, Expression, ItemLink, Link, MemberLink } from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { isTransparent, unwrap } from "../syntax.ts";
import { constantAt, lowerExpression, lowerItems, lowerOptional } from "./expressions.ts";
import { at, lowerType, placeOf, startOf } from "./program.ts";

type LinkSyntax = Syntax.CallExpression | Syntax.PropertyAccessExpression | Syntax.ElementAccessExpression;

/** `import(…)` and `require(…)` start a chain, and are no link of it. */
function isImport(node: Syntax.Node): node is Syntax.CallExpression {
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression;
  return callee.kind === Kind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === "require");
}

function isLink(node: Syntax.Node): node is LinkSyntax {
  const { kind } = node;
  return (
    kind === Kind.PropertyAccessExpression ||
    kind === Kind.ElementAccessExpression ||
    (kind === Kind.CallExpression && !isImport(node))
  );
}

function resultOf(call: Syntax.Node): CallLink["result"] {
  let outer = call.parent;
  if (outer.kind === Kind.ArrowFunction) return "implied";
  while (isTransparent(outer)) outer = outer.parent;
  return outer.kind === Kind.ExpressionStatement ? "dropped" : undefined;
}

function callLink(file: Source, node: Syntax.CallExpression | Syntax.NewExpression): CallLink {
  const callee = unwrap(node.expression);
  const isNew = ts.isNewExpression(node);
  const method = ts.isPropertyAccessExpression(callee) ? callee.name : undefined;
  return at<CallLink>(file, node, {
    kind: "call",
    args: lowerItems(file, node.arguments ?? []),
    isNew,
    name: ts.isIdentifier(callee) ? callee.text : method?.text,
    nameStart: method && !isNew && callee === node.expression ? startOf(file, method) : undefined,
    isMethod: method !== undefined,
    result: resultOf(node),
    isAwaited: node.parent.kind === Kind.AwaitExpression,
    typeArgument: lowerType(file, node.typeArguments?.[0]),
  });
}

function linkOf(file: Source, node: LinkSyntax): Link {
  const link = ts.isCallExpression(node)
    ? callLink(file, node)
    : ts.isPropertyAccessExpression(node)
      ? at<MemberLink>(file, node, { kind: "member", name: node.name.text, nameAt: placeOf(node.name, file) })
      : at<ItemLink>(file, node, { kind: "item", key: lowerExpression(file, node.argumentExpression) });
  link.isOptional = ts.isOptionalChain(node);
  link.isGuard = node.questionDotToken !== undefined;
  return link;
}

export function lowerChain(file: Source, last: Syntax.Expression): Expression {
  if (isImport(last)) {
    const specifier = lowerOptional(file, last.arguments[0]) ?? constantAt(file, last, undefined);
    return at<Expression>(file, last, {
      kind: "import",
      specifier,
      isDeferred: last.expression.kind === Kind.ImportKeyword,
    });
  }
  const links: Link[] = [];
  let head = last;
  for (; isLink(head); head = unwrap(head.expression)) links.push(linkOf(file, head));
  return at<Chain>(file, last, { kind: "chain", head: lowerExpression(file, head), links: links.reverse() });
}

export function lowerNew(file: Source, node: Syntax.NewExpression): Chain {
  return at<Chain>(file, node, {
    kind: "chain",
    head: lowerExpression(file, unwrap(node.expression)),
    links: [callLink(file, node)],
  });
}
