import { Kind, type Syntax, ts } from "./compiler.ts";

export type FunctionNode = Syntax.FunctionLikeDeclaration;

export function isFunctionNode(node: Syntax.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && (node as FunctionNode).body !== undefined;
}

/** Visits a tree in source order without recursion, as a builder chain can be thousands deep. `false` skips the children. */
export function walk(root: Syntax.Node, visit: (node: Syntax.Node) => boolean | void): void {
  const stack = [root];
  const children: Syntax.Node[] = [];
  const collect = (child: Syntax.Node): void => void children.push(child);
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (visit(node) === false) continue;
    ts.forEachChild(node, collect);
    while (children.length > 0) stack.push(children.pop()!);
  }
}

/** Parentheses, casts and `await` leave a value as it is: a promise stands for its result. */
export function isTransparent(node: Syntax.Node): node is Syntax.Node & { expression: Syntax.Expression } {
  switch (node.kind) {
    case Kind.ParenthesizedExpression:
    case Kind.AsExpression:
    case Kind.SatisfiesExpression:
    case Kind.NonNullExpression:
    case Kind.TypeAssertionExpression:
    case Kind.AwaitExpression:
    case Kind.ExpressionWithTypeArguments:
      return true;
    default:
      return false;
  }
}

export function unwrap(node: Syntax.Expression): Syntax.Expression {
  while (isTransparent(node)) node = node.expression;
  return node;
}

export function hasModifier(node: Syntax.Node, kind: Syntax.SyntaxKind): boolean {
  return (
    (node as { modifiers?: readonly Syntax.Node[] }).modifiers?.some((modifier) => modifier.kind === kind) ?? false
  );
}

/** The text of a name that is not computed. */
export function plainName(name: Syntax.Node | undefined): string | undefined {
  return name && !ts.isComputedPropertyName(name) ? (name as { text?: string }).text : undefined;
}

export function isAssignment(node: Syntax.Node): node is Syntax.AssignmentExpression<Syntax.AssignmentOperatorToken> {
  if (!ts.isBinaryExpression(node)) return false;
  return node.operatorToken.kind >= Kind.FirstAssignment && node.operatorToken.kind <= Kind.LastAssignment;
}

const files = new WeakMap<Syntax.Node, Syntax.SourceFile>();

/** Like `getSourceFile`, but without climbing a long chain again for each of its links. */
export function fileOf(node: Syntax.Node): Syntax.SourceFile {
  const passed: Syntax.Node[] = [];
  let at = node;
  for (; at.parent && !files.has(at); at = at.parent)
    if (at.kind === Kind.CallExpression || at.kind === Kind.BinaryExpression) passed.push(at);
  const file = files.get(at) ?? (at as Syntax.SourceFile);
  for (const link of passed) files.set(link, file);
  return file;
}
