import { fileOf, unwrap } from "../syntax.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { isReference } from "./bindings.ts";
import { findAll, methodCall, typeArgument } from "./code.ts";
import { importsOf } from "./imports.ts";

/** A type that TypeScript and zod can both spell with no other names. */
export type PlainType = "string" | "number" | "boolean" | "unknown" | `${string}[]`;

const SCALARS = ["string", "number", "boolean"] as const;

const scalar = (name: string): PlainType | undefined => SCALARS.find((one) => one === name);
const listOf = (item: PlainType | undefined): PlainType | undefined => item && `${item}[]`;

export function commonType(types: (PlainType | undefined)[]): PlainType | undefined {
  return types.every((type) => type === types[0]) ? types[0] : undefined;
}

export function typeOfValue(written: Syntax.Expression): PlainType | undefined {
  const value = unwrap(written);
  if (ts.isStringLiteralLike(value) || ts.isTemplateExpression(value)) return "string";
  if (ts.isNumericLiteral(value)) return "number";
  if (value.kind === Kind.TrueKeyword || value.kind === Kind.FalseKeyword) return "boolean";
  if (ts.isConditionalExpression(value)) return commonType([value.whenTrue, value.whenFalse].map(typeOfValue));
  return ts.isArrayLiteralExpression(value)
    ? listOf(commonType(value.elements.map(typeOfValue)) ?? "unknown")
    : undefined;
}

export function typeOfNode(type: Syntax.TypeNode): PlainType | undefined {
  const item = ts.isArrayTypeNode(type) ? type.elementType : typeArgument(type, "Array");
  return item ? listOf(typeOfNode(item)) : scalar(type.getText());
}

/** A zod schema without the calls that only say what holds in the absence of a value, or describe it. */
export function bareZod(schema: Syntax.Expression): Syntax.Expression {
  const call = methodCall(schema);
  const isModifier = call && ["optional", "default", "describe"].includes(call.name) && !ts.isIdentifier(call.receiver);
  return isModifier ? bareZod(call.receiver) : schema;
}

export function typeOfZod(schema: Syntax.Expression): PlainType | undefined {
  const call = methodCall(schema);
  if (call?.name === "array") return listOf(typeOfZod(call.args[0] ?? call.receiver));
  return call && scalar(call.name);
}

export function zodFor(type: PlainType, zod: string): string {
  return type.endsWith("[]") ? `${zod}.array(${zodFor(type.slice(0, -2) as PlainType, zod)})` : `${zod}.${type}()`;
}

const GLOBALS = new Set("Array ReadonlyArray Record Partial Readonly Map Set Date undefined".split(" "));

/** Whether every name in some code means the same at another place. */
export function canMove(code: Syntax.Node, target: Syntax.Node): boolean {
  const isSameFile = fileOf(code) === fileOf(target);
  const [here, there] = [importsOf(code), importsOf(target)];
  const isFileType = (name: string): boolean =>
    fileOf(code).statements.some(
      (one) => (ts.isInterfaceDeclaration(one) || ts.isTypeAliasDeclaration(one)) && one.name.text === name,
    );
  return findAll(code, isReference).every(({ text }) => {
    const [from, to] = [here, there].map((imports) => imports.find(({ local }) => local === text));
    if (isSameFile && (from || isFileType(text))) return true;
    if (!from || !to) return !from && !to && GLOBALS.has(text);
    const isSameExport = from.module === to.module && from.exported === to.exported && !from.module.startsWith(".");
    return isSameExport && (from.isTypeOnly || !to.isTypeOnly);
  });
}
