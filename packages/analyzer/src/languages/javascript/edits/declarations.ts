import type { Schema, StateKey } from "@contract-check/core";
import { unwrap } from "../syntax.ts";
import { type Syntax, ts } from "../compiler.ts";
import { type Codebase, methodCall, nodesAt, withWrappers } from "./code.ts";
import { libraryName } from "./imports.ts";

/** The object literal in which a schema lists its keys. */
export interface Fields {
  style: Schema["style"];
  object: Syntax.ObjectLiteralExpression;
  /** `Annotation`, `StateSchema`, or what a zod method is called on. */
  maker: Syntax.Expression;
}

const ZOD_OBJECTS = ["object", "strictObject", "looseObject", "extend"];
const KEEPS_FIELDS = ["describe", "strict", "strip", "passthrough"];

export function fieldsIn(node: Syntax.Node): Fields | undefined {
  const call = methodCall(node);
  if (call && KEEPS_FIELDS.includes(call.name)) return fieldsIn(call.receiver);
  const [first] = call?.args ?? (ts.isNewExpression(node) ? node.arguments : undefined) ?? [];
  const object = first && unwrap(first);
  if (!object || !ts.isObjectLiteralExpression(object)) return undefined;
  if (call?.name === "Root") return { style: "annotation", object, maker: call.receiver };
  if (call) return ZOD_OBJECTS.includes(call.name) ? { style: "zod", object, maker: call.receiver } : undefined;
  const maker = (node as Syntax.NewExpression).expression;
  return libraryName(maker) === "StateSchema" ? { style: "state-schema", object, maker } : undefined;
}

/** Undefined where the keys are listed elsewhere, or pass through a call such as `.partial()` that changes them. */
export function fieldsOf(schema: Schema, codebase: Codebase): Fields | undefined {
  const made = nodesAt(schema.location, codebase).find(ts.isCallOrNewExpression);
  const fields = made && fieldsIn(made);
  return fields?.style === schema.style ? fields : undefined;
}

/** The property that declares a key, and the kind of schema that it stands in. */
export function declarationOf(
  key: StateKey,
  codebase: Codebase,
): { value: Syntax.Expression; style?: Schema["style"] } | undefined {
  const property = nodesAt(key.location, codebase).find(ts.isPropertyAssignment);
  return property && { value: property.initializer, style: fieldsIn(withWrappers(property.parent).parent)?.style };
}

/** The parts of `Annotation`, `Annotation<T>` or `Annotation<T>(options)`. */
export function annotationParts(
  value: Syntax.Expression,
): { head: Syntax.Expression; types: readonly Syntax.TypeNode[]; options?: Syntax.Expression } | undefined {
  const isApplied = ts.isCallExpression(value) || ts.isExpressionWithTypeArguments(value);
  const head = isApplied ? value.expression : value;
  if (libraryName(head) !== "Annotation") return undefined;
  const options = ts.isCallExpression(value) ? value.arguments[0] : undefined;
  return { head, types: (isApplied && value.typeArguments) || [], options };
}
