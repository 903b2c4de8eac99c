import type { Location } from "@contract-check/core";
import { fileOf, type FunctionNode, isFunctionNode, isTransparent, plainName, walk } from "../syntax.ts";
import { type Syntax, ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import { type Edit, insertBefore } from "./edits.ts";

/** The nodes that start where a location does, outermost first. */
export function nodesAt({ file, line, column }: Location, project: Project): Syntax.Node[] {
  const syntax = project.syntax(file);
  const lineStart = syntax?.getLineStarts()[line - 1];
  if (!syntax || lineStart === undefined) return [];
  const offset = lineStart + column - 1;
  const found: Syntax.Node[] = [];
  walk(syntax, (node) => {
    if (offset < node.pos || offset >= node.end) return false;
    if (node !== syntax && node.getStart(syntax) === offset) found.push(node);
  });
  return found;
}

export function findAll<Found extends Syntax.Node>(
  root: Syntax.Node,
  test: (node: Syntax.Node) => node is Found,
): Found[] {
  const found: Found[] = [];
  walk(root, (node) => {
    if (test(node)) found.push(node);
  });
  return found;
}

export function isTypeScript(node: Syntax.Node): boolean {
  return /\.[cm]?tsx?$/.test(fileOf(node).fileName);
}

export function functionAround(node: Syntax.Node): FunctionNode | undefined {
  return ts.findAncestor(node.parent, isFunctionNode);
}

/** An expression with the parentheses and casts around it. */
export function withWrappers(node: Syntax.Node): Syntax.Node {
  while (isTransparent(node.parent)) node = node.parent;
  return node;
}

export function propertyNamed(
  object: Syntax.ObjectLiteralExpression,
  ...names: string[]
): Syntax.ObjectLiteralElementLike | undefined {
  return object.properties.find((property) => names.includes(plainName(property.name) ?? ""));
}

export function valueOf(property: Syntax.Node | undefined): Syntax.Expression | undefined {
  if (property && ts.isPropertyAssignment(property)) return property.initializer;
  return property && ts.isShorthandPropertyAssignment(property) ? property.name : undefined;
}

/** The parts of `receiver.name(…)`. */
export function methodCall(
  node: Syntax.Node,
): { receiver: Syntax.Expression; name: string; args: readonly Syntax.Expression[] } | undefined {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  return { receiver: node.expression.expression, name: node.expression.name.text, args: node.arguments };
}

export type Variable = Syntax.VariableDeclaration | Syntax.ParameterDeclaration | Syntax.BindingElement;

function isVariable(node: Syntax.Node): node is Variable {
  return ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
}

export function isReference(node: Syntax.Node): node is Syntax.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName, right } = node.parent as Partial<Record<"name" | "propertyName" | "right", Syntax.Node>>;
  if (ts.isQualifiedName(node.parent)) return node !== right;
  return ts.isShorthandPropertyAssignment(node.parent) || (node !== name && node !== propertyName);
}

export function referencesTo(name: string, root: Syntax.Node): Syntax.Identifier[] {
  return findAll(root, isReference).filter(({ text }) => text === name);
}

/** The declaration of a variable of the surrounding function, where that function has only one of the name. */
export function localVariable(use: Syntax.Identifier): Variable | undefined {
  const owner = functionAround(use);
  const [only, other] = owner ? findAll(owner, isVariable).filter(({ name }) => plainName(name) === use.text) : [];
  return only && !other && functionAround(only) === owner ? only : undefined;
}

/** Marks a parameter whose last use the edits remove, as `noUnusedParameters` would reject it. */
export function markUnused(owner: FunctionNode | undefined, edits: Edit[]): Edit[] {
  const name = owner?.parameters[0]?.name;
  if (!name || !ts.isIdentifier(name) || name.text.startsWith("_")) return [];
  const uses = referencesTo(name.text, owner);
  const isRemoved = (use: Syntax.Node): boolean => edits.some(({ start, end }) => start < use.end && use.end <= end);
  const isFree = !owner.getText().includes(`_${name.text}`);
  return uses.length > 0 && uses.every(isRemoved) && isFree ? [insertBefore(name, "_")] : [];
}

/** The types that the code declares for an object literal: on a cast, on its variable, and on the function around it. */
export function declaredTypes(object: Syntax.Node): Syntax.TypeNode[] {
  const owner = functionAround(object);
  const holders: Syntax.Node[] = [];
  for (let node = object; isTransparent(node.parent); node = node.parent) holders.push(node.parent);
  const { parent } = withWrappers(object);
  if (ts.isVariableDeclaration(parent)) holders.push(parent);
  if (owner) holders.push(owner, withWrappers(owner).parent);
  const isHolder = (node: Syntax.Node): boolean => node === owner || !isFunctionNode(node);
  return holders.filter(isHolder).flatMap((holder) => (holder as { type?: Syntax.TypeNode }).type ?? []);
}

/** The `T` of `name<T>`. */
export function typeArgument(type: Syntax.TypeNode, name: string): Syntax.TypeNode | undefined {
  return ts.isTypeReferenceNode(type) && type.typeName.getText() === name ? type.typeArguments?.[0] : undefined;
}

/** Whether a type is LangGraph's own for a node or an update, or says nothing, and so takes any update. */
export function takesAnyUpdate(type: Syntax.TypeNode): boolean {
  const text = (typeArgument(type, "Promise") ?? type).getText();
  return /^(any|unknown|object|Record<string, (any|unknown)>|typeof [\w$.]+\.(Update|Node))$|^(GraphNode|Command)\b/.test(
    text,
  );
}
