import { posix } from "node:path";
import { type Location, type Remedy, remember } from "@contract-check/core";
import type * as Remedies from "../../../remedies/suggestion.ts";
import { indexed } from "../../../remedies/uses.ts";
import { childOf, foldersUpFrom } from "../../../system/paths.ts";
import { type Syntax, ts } from "../compiler.ts";
import { fileOf, type FunctionNode, isFunctionNode, isTransparent, plainName, walk } from "../syntax.ts";

export type Codebase = Remedies.Codebase<Syntax.SourceFile>;
export type Suggest<Kind extends Remedy["kind"]> = Remedies.Suggest<Kind, Syntax.SourceFile>;

const starts = new WeakMap<Syntax.SourceFile, Map<number, Syntax.Node[]>>();

/** The nodes that start at an offset, outermost first. */
export function nodesStarting(offset: number, file: Syntax.SourceFile): Syntax.Node[] {
  const index = remember(starts, file, () => {
    const byStart = new Map<number, Syntax.Node[]>();
    walk(file, (node) => {
      if (node !== file) remember(byStart, node.getStart(file), () => []).push(node);
    });
    return byStart;
  });
  return index.get(offset) ?? [];
}

export function nodesAt({ file, line, column }: Location, codebase: Codebase): Syntax.Node[] {
  const syntax = codebase.syntax(file);
  const lineStart = syntax?.getLineStarts()[line - 1];
  return syntax && lineStart !== undefined ? nodesStarting(lineStart + column - 1, syntax) : [];
}

/** The places in a file where a name is written, whatever it means there. */
export const namesIn = indexed(
  (file: Syntax.SourceFile) => findAll(file, ts.isMemberName),
  ({ text }) => text,
);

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

/** The `T` of `name<T>`. */
export function typeArgument(type: Syntax.TypeNode, name: string): Syntax.TypeNode | undefined {
  return ts.isTypeReferenceNode(type) && type.typeName.getText() === name ? type.typeArguments?.[0] : undefined;
}

const manifests = new WeakMap<Codebase, Map<string, Record<string, unknown> | undefined>>();

/** The package.json files above a file, nearest first. */
export function manifestsAbove(file: string, codebase: Codebase): Record<string, unknown>[] {
  const known = remember(manifests, codebase, () => new Map());
  return foldersUpFrom(posix.dirname(file)).flatMap((folder): Record<string, unknown>[] => {
    const path = childOf(folder, "package.json");
    const text = codebase.text(path);
    const parse = (): Record<string, unknown> | undefined =>
      ts.parseConfigFileTextToJson(path, text!).config as Record<string, unknown> | undefined;
    const manifest = text === undefined ? undefined : remember(known, path, parse);
    return manifest ? [manifest] : [];
  });
}
