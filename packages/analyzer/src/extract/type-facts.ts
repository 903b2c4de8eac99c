import type { TypeFacts } from "@contract-check/core";
import { valueIn } from "../evaluator/cells.ts";
import { evaluate } from "../evaluator/expressions.ts";
import { elementsOf } from "../evaluator/lists.ts";
import type { Machine } from "../evaluator/machine.ts";
import { propertiesOf } from "../evaluator/objects.ts";
import { locateHead } from "../languages/javascript/syntax.ts";
import { alternativesOf, lookUpType, membersOf } from "../evaluator/types.ts";
import { type TypeReference, UNDEFINED, type Value } from "../evaluator/values.ts";
import { hostIn } from "../library/table.ts";
import { ZodType } from "../library/zod.ts";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { liveClass, liveImport } from "./live.ts";

type Type = TypeReference | ZodType;

/** One level of a type, the same for TypeScript and for zod. */
interface Level {
  shape: TypeFacts["shape"] | "message" | "absent" | "anything";
  live?: string;
  item?: Type;
  members?: () => { name: string; at?: Syntax.Node; type?: Type; isMethod?: boolean }[];
}

const DEEPEST_TYPE = 3;
const MOST_MEMBERS = 400;

function zodLevels(m: Machine, { facts }: ZodType): Level[] {
  const inner = (value: Value | undefined): ZodType | undefined => hostIn(m, value, ZodType);
  const absent: Level[] = facts.optional || facts.nullable ? [{ shape: "absent" }] : [];
  const { type, args, shape, declared } = facts;
  if (declared && type === "custom") return [...absent, ...levelsOf(m, declared)];
  if (/union$/i.test(type))
    return [...absent, ...elementsOf(m, args.at(-1) ?? UNDEFINED).flatMap(({ value }) => levelsOf(m, inner(value)))];
  const level = (): Level => {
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
            ? liveClass(made.node)
            : made.kind === "native"
              ? liveImport(made.path.split(".").at(-1)!, made.module)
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

function namedLevels(m: Machine, node: Syntax.TypeReferenceNode, type: TypeReference): Level[] {
  const { scope } = type;
  const named = lookUpType(node.typeName, scope);
  if ("declaration" in named) {
    if (ts.isEnumDeclaration(named.declaration)) return [{ shape: "choice" }];
    return [
      ts.isClassDeclaration(named.declaration)
        ? { shape: "other", live: liveClass(named.declaration) }
        : objectLevel(type),
    ];
  }
  const [first, second] = (node.typeArguments ?? []).map((argument) => ({ node: argument, scope }));
  const { name, module } = named;
  if (name === "infer" && first && ts.isTypeQueryNode(first.node) && ts.isIdentifier(first.node.exprName)) {
    return levelsOf(m, hostIn(m, evaluate(m, first.node.exprName, scope), ZodType));
  }
  if (name === "Array" || name === "ReadonlyArray") return [{ shape: "list", item: first }];
  if (name === "Record")
    return [{ shape: levelsOf(m, second).every((one) => one.shape === "anything") ? "record" : "other" }];
  if (/^(Base|AI|Human|System|Tool)Message(Like|Chunk)?$/.test(name)) return [{ shape: "message" }];
  return [name === "Messages" && module ? { shape: "messages" } : { shape: "other", live: liveImport(name, module) }];
}

function objectLevel(type: TypeReference): Level {
  return {
    shape: "other",
    members: () =>
      membersOf(type).map(({ name, node, type: declared }) => ({
        name,
        at: node,
        type: declared,
        isMethod: ts.isMethodSignature(node),
      })),
  };
}

function writtenLevels(m: Machine, type: TypeReference): Level[] {
  const { node, scope } = type;
  if (ts.isTypeReferenceNode(node)) return namedLevels(m, node, type);
  if (ts.isArrayTypeNode(node)) return [{ shape: "list", item: { node: node.elementType, scope } }];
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
      ? levelsOf(m, member)
      : [{ shape: key === undefined && /^\(?typeof\b/.test(node.objectType.getText()) ? "choice" : "other" }];
  }
  const shapes: Partial<Record<Syntax.SyntaxKind, Level["shape"]>> = {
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

const entered = new Set<unknown>();

function levelsOf(m: Machine, type: Type | undefined): Level[] {
  const identity = type instanceof ZodType ? type : type?.node;
  if (!type || entered.has(identity)) return [{ shape: "other" }];
  entered.add(identity);
  try {
    return type instanceof ZodType ? zodLevels(m, type) : alternativesOf(type).flatMap((one) => writtenLevels(m, one));
  } finally {
    entered.delete(identity);
  }
}

function shapeOf(m: Machine, levels: Level[]): TypeFacts["shape"] {
  const shapes = new Set(
    levels.map(({ shape, item }) =>
      shape === "list" && levelsOf(m, item).some((one) => one.shape === "message") ? "messages" : shape,
    ),
  );
  shapes.delete("absent");
  const [only = "other"] = shapes;
  if (shapes.size > 1) return shapes.has("text") && shapes.has("choice") && shapes.size === 2 ? "text" : "other";
  return only === "message" || only === "anything" || only === "absent" ? "other" : only;
}

/** What a key's declared type says. Its members are read only where state is stored, as that is when they matter. */
export function typeFactsOf(m: Machine, type: Type | undefined, isStored: boolean): TypeFacts {
  const levels = levelsOf(m, type);
  const facts: TypeFacts = {
    shape: shapeOf(m, levels),
    textFields: [],
    optional: levels.some(({ shape }) => shape === "absent"),
  };
  let budget = MOST_MEMBERS;
  const visit = (level: Level, path: string[], depth: number): void => {
    // Deep inside a large type, an optional callback is seldom really there.
    if (depth <= 1) facts.live ??= level.live;
    if (!isStored || depth >= DEEPEST_TYPE) return;
    if (level.item) for (const inner of levelsOf(m, level.item)) visit(inner, path, depth + 1);
    for (const { name, at, type: declared, isMethod } of level.members?.() ?? []) {
      if (budget-- < 0) return;
      if (isMethod && depth === 0) facts.live ??= `an object with the method ${name}`;
      const inner = levelsOf(m, declared);
      if (at && inner.some(({ shape }) => shape === "text"))
        facts.textFields.push({ path: [...path, name], location: locateHead(at) });
      for (const one of inner) visit(one, [...path, name], depth + 1);
    }
  };
  for (const level of levels) visit(level, [], 0);
  return facts;
}
