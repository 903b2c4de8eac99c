import type { ClassNode } from "../../../ir/nodes.ts";
import { nodesAround } from "../../../ir/walk.ts";
import { LIMITS } from "../../../values/limits.ts";
import type { Scope } from "../../../values/scope.ts";
import type { TypeReference } from "../../../values/values.ts";
import { type Syntax, ts } from "../compiler.ts";
import { lowerClass } from "../lowering/functions.ts";
import { lowerType, placeOf, programOf, syntaxOfType } from "../lowering/program.ts";
import { fileOf, plainName } from "../syntax.ts";
import { type Container, linksOf, type TypeDeclaration } from "./links.ts";
import type { JavaScriptModule } from "./modules.ts";

export interface WrittenType {
  node: Syntax.TypeNode;
  scope: Scope;
}

export function written({ node, scope }: TypeReference): WrittenType {
  return { node: syntaxOfType(node), scope };
}

export function referenceTo({ node, scope }: WrittenType): TypeReference {
  return { node: lowerType(programOf(fileOf(node)), node)!, scope };
}

export function classNodeOf(declaration: Syntax.ClassDeclaration): ClassNode {
  return (
    nodesAround(placeOf(declaration)).find((node) => node.kind === "class") ??
    lowerClass(programOf(fileOf(declaration)), declaration)
  );
}

/** What a type's name refers to: a declaration in the project, or a name in an installed package (`module` is empty for globals). */
export type NamedType = { declaration: TypeDeclaration; scope: Scope } | { name: string; module: string };

export function lookUpType(name: Syntax.EntityName | Syntax.Expression, scope: Scope): NamedType {
  let first: Syntax.Node = name;
  while (ts.isQualifiedName(first) || ts.isPropertyAccessExpression(first))
    first = ts.isQualifiedName(first) ? first.left : first.expression;
  const text = plainName(first) ?? "";
  const last =
    plainName(ts.isQualifiedName(name) ? name.right : ts.isPropertyAccessExpression(name) ? name.name : name) ?? "";
  for (let outer: Syntax.Node | undefined = name.parent; outer && first === name; outer = outer.parent) {
    const declaration = "statements" in outer ? linksOf(outer as Container).types.get(text) : undefined;
    if (declaration) return { declaration, scope: ts.isSourceFile(outer) ? scope.module.scope : scope };
  }
  const module = scope.module as JavaScriptModule;
  const imported = module.links.imports.get(text);
  if (!imported) return { name: last, module: "" };
  const found = module.follow(imported.name === "*" ? { ...imported, name: last } : imported);
  if (!found || "kind" in found)
    return { name: last, module: found?.kind === "native" && !found.missing ? found.module : "" };
  const declaration = found.module.links.types.get(found.local);
  return declaration ? { declaration, scope: found.module.scope } : { name: last, module: "" };
}

const SAME_SHAPE = new Set(["Partial", "Required", "Readonly", "NonNullable", "Awaited", "Promise"]);

/** The alternatives of a type, with aliases, parentheses and wrappers such as `Partial` taken off. */
export function alternativesOf(type: WrittenType, depth = 0): WrittenType[] {
  const { node, scope } = type;
  const inner = (child: Syntax.TypeNode, where = scope): WrittenType[] =>
    depth < LIMITS.aliases ? alternativesOf({ node: child, scope: where }, depth + 1) : [];
  if (
    ts.isParenthesizedTypeNode(node) ||
    (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.ReadonlyKeyword)
  )
    return inner(node.type);
  if (ts.isUnionTypeNode(node)) return node.types.slice(0, LIMITS.typeAlternatives).flatMap((child) => inner(child));
  if (!ts.isTypeReferenceNode(node)) return [type];
  const named = lookUpType(node.typeName, scope);
  if ("name" in named)
    return SAME_SHAPE.has(named.name) && node.typeArguments?.[0] ? inner(node.typeArguments[0]) : [type];
  return ts.isTypeAliasDeclaration(named.declaration) ? inner(named.declaration.type, named.scope) : [type];
}

export interface TypedMember {
  name: string;
  node: Syntax.TypeElement;
  type?: WrittenType;
}

/** The members of an object type or an interface, inherited ones included. */
export function membersOf(type: WrittenType, depth = 0): TypedMember[] {
  if (depth > LIMITS.aliases / 2) return [];
  const listed = (members: readonly Syntax.TypeElement[], scope: Scope): TypedMember[] =>
    members.map((node) => ({
      name: plainName(node.name) ?? "",
      node,
      type: ts.isPropertySignature(node) && node.type ? { node: node.type, scope } : undefined,
    }));
  return alternativesOf(type).flatMap(({ node, scope }) => {
    if (ts.isTypeLiteralNode(node)) return listed(node.members, scope);
    if (ts.isIntersectionTypeNode(node))
      return node.types.flatMap((part) => membersOf({ node: part, scope }, depth + 1));
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node)
        ? node.expression
        : undefined;
    const named = name && lookUpType(name, scope);
    if (!named || "name" in named) return [];
    const { declaration } = named;
    if (ts.isTypeAliasDeclaration(declaration))
      return membersOf({ node: declaration.type, scope: named.scope }, depth + 1);
    if (!ts.isInterfaceDeclaration(declaration)) return [];
    const bases = declaration.heritageClauses?.flatMap((clause) => clause.types) ?? [];
    return [
      ...listed(declaration.members, named.scope),
      ...bases.flatMap((base) => membersOf({ node: base, scope: named.scope }, depth + 1)),
    ];
  });
}
