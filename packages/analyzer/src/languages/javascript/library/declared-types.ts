import { hostIn } from "../../../collections/table.ts";
import { evaluate } from "../../../evaluator/expressions.ts";
import { type DeclaredType, levelsOf, type TypeLevel } from "../../../langgraph/channels.ts";
import { valueIn } from "../../../values/cells.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { propertiesOf } from "../../../values/objects.ts";
import { UNDEFINED, type Value } from "../../../values/values.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { lowerExpression } from "../lowering/expressions.ts";
import { placeOf } from "../lowering/program.ts";
import { alternativesOf, classNodeOf, lookUpType, membersOf, type WrittenType } from "../semantics/types.ts";
import { unstorableClass, unstorableImport } from "../semantics/unstorable.ts";
import { ZodType } from "./zod.ts";

export function declaredAs(type: WrittenType | undefined): DeclaredType | undefined {
  return type && { identity: type.node, levels: (m) => alternativesOf(type).flatMap((one) => writtenLevels(m, one)) };
}

export function zodLevels(m: Machine, { facts }: ZodType): TypeLevel[] {
  const inner = (value: Value | undefined): ZodType | undefined => hostIn(m, value, ZodType);
  const absent: TypeLevel[] = facts.optional || facts.nullable ? [{ shape: "absent" }] : [];
  const { type, args, shape, declared } = facts;
  if (declared && type === "custom") return [...absent, ...levelsOf(m, declaredAs(declared))];
  if (/union$/i.test(type))
    return [...absent, ...elementsOf(m, args.at(-1) ?? UNDEFINED).flatMap(({ value }) => levelsOf(m, inner(value)))];
  const level = (): TypeLevel => {
    if (shape)
      return {
        shape: "other",
        members: () =>
          propertiesOf(m, shape).map(([name, options]) => ({
            name,
            at: options[0]!.at,
            type: inner(valueIn(m, options)),
          })),
      };
    if (type === "array") return { shape: "list", item: inner(args[0]) };
    if (type === "record")
      return { shape: levelsOf(m, inner(args.at(-1))).every((one) => one.shape === "anything") ? "record" : "other" };
    if (type === "function") return { shape: "other", live: "a function" };
    if (type === "instanceof") {
      const made = m.force(args[0] ?? UNDEFINED);
      return {
        shape: "other",
        live:
          made.kind === "class"
            ? unstorableClass(made.node)
            : made.kind === "native"
              ? unstorableImport(made.path.split(".").at(-1)!, made.module)
              : undefined,
      };
    }
    if (/^(enum|nativeEnum|literal|boolean)$/.test(type)) return { shape: "choice" };
    if (/^(any|unknown)$/.test(type)) return { shape: "anything" };
    return {
      shape: /^(string|email|url|uuid)$/.test(type) ? "text" : /^(number|int)$/.test(type) ? "number" : "other",
    };
  };
  return [...absent, level()];
}

function namedLevels(m: Machine, node: Syntax.TypeReferenceNode, type: WrittenType): TypeLevel[] {
  const { scope } = type;
  const named = lookUpType(node.typeName, scope);
  if ("declaration" in named) {
    if (ts.isEnumDeclaration(named.declaration)) return [{ shape: "choice" }];
    return [
      ts.isClassDeclaration(named.declaration)
        ? { shape: "other", live: unstorableClass(classNodeOf(named.declaration)) }
        : objectLevel(type),
    ];
  }
  const [first, second] = (node.typeArguments ?? []).map((argument) => ({ node: argument, scope }));
  const { name, module } = named;
  if (name === "infer" && first && ts.isTypeQueryNode(first.node) && ts.isIdentifier(first.node.exprName)) {
    return levelsOf(
      m,
      hostIn(m, evaluate(m, lowerExpression(scope.module.program, first.node.exprName), scope), ZodType),
    );
  }
  if (name === "Array" || name === "ReadonlyArray") return [{ shape: "list", item: declaredAs(first) }];
  if (name === "Record")
    return [{ shape: levelsOf(m, declaredAs(second)).every((one) => one.shape === "anything") ? "record" : "other" }];
  if (/^(Base|AI|Human|System|Tool)Message(Like|Chunk)?$/.test(name)) return [{ shape: "message" }];
  return [
    name === "Messages" && module ? { shape: "messages" } : { shape: "other", live: unstorableImport(name, module) },
  ];
}

function objectLevel(type: WrittenType): TypeLevel {
  return {
    shape: "other",
    members: () =>
      membersOf(type).map(({ name, node, type: declared }) => ({
        name,
        at: placeOf(node),
        type: declaredAs(declared),
        isMethod: ts.isMethodSignature(node),
      })),
  };
}

function writtenLevels(m: Machine, type: WrittenType): TypeLevel[] {
  const { node, scope } = type;
  if (ts.isTypeReferenceNode(node)) return namedLevels(m, node, type);
  if (ts.isArrayTypeNode(node)) return [{ shape: "list", item: declaredAs({ node: node.elementType, scope }) }];
  if (ts.isLiteralTypeNode(node)) return [{ shape: node.literal.kind === Kind.NullKeyword ? "absent" : "choice" }];
  if (ts.isFunctionTypeNode(node)) return [{ shape: "other", live: "a function" }];
  if (ts.isIndexedAccessTypeNode(node)) {
    const key =
      ts.isLiteralTypeNode(node.indexType) && ts.isStringLiteral(node.indexType.literal)
        ? node.indexType.literal.text
        : undefined;
    const member = membersOf({ node: node.objectType, scope }).find(({ name }) => name === key)?.type;
    // `(typeof NAMES)[number]` is a union of literals.
    return member && member.node !== node && !ts.isIndexedAccessTypeNode(member.node)
      ? levelsOf(m, declaredAs(member))
      : [{ shape: key === undefined && /^\(?typeof\b/.test(node.objectType.getText()) ? "choice" : "other" }];
  }
  const shapes: Partial<Record<Syntax.SyntaxKind, TypeLevel["shape"]>> = {
    [Kind.StringKeyword]: "text",
    [Kind.NumberKeyword]: "number",
    [Kind.BooleanKeyword]: "choice",
    [Kind.TypeOperator]: "choice",
    [Kind.UndefinedKeyword]: "absent",
    [Kind.AnyKeyword]: "anything",
    [Kind.UnknownKeyword]: "anything",
  };
  const shape = shapes[node.kind];
  if (shape) return [{ shape }];
  const [only, ...others] = ts.isTypeLiteralNode(node) ? node.members : [];
  const isBag =
    only && others.length === 0 && ts.isIndexSignatureDeclaration(only) && shapes[only.type.kind] === "anything";
  return [isBag ? { shape: "record" } : objectLevel(type)];
}
