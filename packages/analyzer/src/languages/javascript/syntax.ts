import { type Location, remember } from "@contract-check/core";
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

export function boundNames(name: Syntax.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isOmittedExpression(element) ? [] : boundNames(element.name)));
}

export function isAssignment(node: Syntax.Node): node is Syntax.AssignmentExpression<Syntax.AssignmentOperatorToken> {
  if (!ts.isBinaryExpression(node)) return false;
  return node.operatorToken.kind >= Kind.FirstAssignment && node.operatorToken.kind <= Kind.LastAssignment;
}

export const WIRES = /\.(add(Node|Edge|ConditionalEdges|Sequence)|compile)\s*[(<]|\bnew \w*Graph\b/;
const wiring = new WeakMap<Syntax.Node, boolean>();

/** Whether some code makes a graph or calls a builder's methods, going by its text. */
export function wiresGraph(node: Syntax.Node): boolean {
  return remember(wiring, node, () => WIRES.test(fileOf(node).text.slice(node.pos, node.end)));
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

export function locate(first: Syntax.Node, last: Syntax.Node = first): Location {
  const file = fileOf(first);
  const start = file.getLineAndCharacterOfPosition(first.getStart(file));
  const end = file.getLineAndCharacterOfPosition(last.end);
  return {
    file: file.fileName,
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
}

/** A long expression is marked by its first line. */
export function locateHead(first: Syntax.Node, last: Syntax.Node = first): Location {
  const location = locate(first, last);
  if (location.endLine === location.line) return location;
  const file = fileOf(first);
  const start = first.getStart(file);
  const length = file.text.slice(start, file.getLineEndOfPosition(start)).trimEnd().length;
  return { ...location, endLine: location.line, endColumn: location.column + length };
}

/** One link of a chain of calls, from its method's name on. */
export function locateCall(call: Syntax.Node): Location {
  const callee = ts.isCallExpression(call) ? call.expression : undefined;
  return locateHead(callee && ts.isPropertyAccessExpression(callee) ? callee.name : call, call);
}

const LONGEST_QUOTE = 40;

/** A short quotation of code, for the reason of a gap. */
export function excerpt(node: Syntax.Node): string {
  const file = fileOf(node);
  const start = node.getStart(file);
  const text = file.text.slice(start, Math.min(node.end, start + 4 * LONGEST_QUOTE)).replace(/\s+/g, " ");
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1)}…` : text}\``;
}
