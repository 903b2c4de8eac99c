import { type DeclaredType, levelsOf, type TypeLevel } from "../../../langgraph/channels.ts";
import type { Machine } from "../../../values/machine.ts";
import { isNullish, type Value } from "../../../values/values.ts";
import { type ClassShape, shapeOf } from "../builtins/fields.ts";
import { pathOf, Subscripted, TypeAlias, unsubscripted } from "../builtins/typing.ts";
import { unstorableClass, unstorableImport } from "../builtins/unstorable.ts";
import { argumentsOf, bareType, containerOf } from "./annotations.ts";
import { libraryName } from "./names.ts";

const SHAPES: [RegExp, TypeLevel["shape"]][] = [
  [/^(builtins\.(str|bytes)|pydantic\.(.*\.)?(Secret(Str|Bytes)|StrictStr))$/, "text"],
  [/^builtins\.(int|float)$/, "number"],
  [/^(builtins\.bool|typing\.Literal)$/, "choice"],
  [/^(builtins\.object|typing\.Any)$/, "anything"],
];

const MESSAGE = /^((Any|Base|AI|Human|System|Tool|Chat)Message(Chunk)?|MessageLikeRepresentation)$/;

export function declaredAs(type: Value | undefined): DeclaredType | undefined {
  return type && { identity: type, levels: (m) => levelsIn(m, m.force(type)) };
}

function classLevel({ kind, fields }: ClassShape): TypeLevel {
  if (kind === "enum") return { shape: "choice" };
  return {
    shape: "other",
    members: () => fields.map((one) => ({ name: one.name, at: one.at, type: declaredAs(one.type()) })),
  };
}

function levelsIn(m: Machine, written: Value): TypeLevel[] {
  const type = bareType(written);
  if (type !== written)
    return [
      ...(argumentsOf(written, "NotRequired") ? [{ shape: "absent" as const }] : []),
      ...levelsIn(m, m.force(type)),
    ];
  if (isNullish(type)) return [{ shape: "absent" }];
  if (type instanceof TypeAlias) return levelsOf(m, declaredAs(type.value));
  const alternatives = argumentsOf(type, "Union");
  if (alternatives) return alternatives.flatMap(({ value }) => levelsOf(m, declaredAs(value)));

  const container = containerOf(type);
  const item = type instanceof Subscripted ? declaredAs(type.args.at(container === "dict" ? -1 : 0)?.value) : undefined;
  if (container === "list") return [{ shape: "list", item }];
  if (container === "dict" && (!item || levelsOf(m, item).every(({ shape }) => shape === "anything")))
    return [{ shape: "record" }];
  if (container) return [{ shape: "other", item }];
  if (MESSAGE.test(libraryName(type))) return [{ shape: "message" }];
  const shape = SHAPES.find(([pattern]) => pattern.test(pathOf(type) ?? ""))?.[1];
  if (shape) return [{ shape }];
  const owner = unsubscripted(type);
  const live = owner.kind === "class" ? unstorableClass(m, owner) : unstorableImport(pathOf(type) ?? "");
  const declared = live ? undefined : shapeOf(m, type);
  return [declared ? classLevel(declared) : { shape: "other", live }];
}
