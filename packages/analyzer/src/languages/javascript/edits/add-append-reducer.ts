import type { Edit } from "../../../remedies/edits.ts";
import { canAppend } from "../../../remedies/schema-conditions.ts";
import { fileOf } from "../syntax.ts";
import { type Syntax, ts } from "../compiler.ts";
import { type Codebase, isTypeScript, methodCall, propertyNamed, type Suggest, typeArgument, valueOf } from "./code.ts";
import { holdsLastUse } from "./bindings.ts";
import { annotationParts, declarationOf, fieldsOf } from "./declarations.ts";
import { insertAfter, insertBefore, replace, splice } from "./edits.ts";
import { LANGGRAPH, useExport } from "./imports.ts";
import { requiresLangGraph } from "./langgraph-version.ts";
import { bareZod, typeOfZod } from "./value-types.ts";

const APPEND = "(current, update) => current.concat(update)";
const EMPTY_DEFAULT = /^(\(\)\s*=>\s*)?\[\s*\]$/;

function inAnnotation(value: Syntax.Expression): Edit[] | undefined {
  const parts = annotationParts(value);
  if (!parts || parts.types.length > 1) return undefined;
  const { head, options } = parts;
  const [type] = parts.types;
  if (type ? !ts.isArrayTypeNode(type) && !typeArgument(type, "Array") : isTypeScript(value)) return undefined;
  if (!options) {
    const typed = type ? `${head.getText()}<${type.getText()}>` : head.getText();
    return [replace(value, `${typed}({ reducer: ${APPEND}, default: () => [] })`)];
  }
  if (!ts.isObjectLiteralExpression(options)) return undefined;
  const reducer = valueOf(propertyNamed(options, "reducer", "value"));
  const initial = propertyNamed(options, "default");
  // A default with items gives way to the first write today, and would stay in front of it.
  if (initial && !EMPTY_DEFAULT.test(valueOf(initial)?.getText() ?? "")) return undefined;
  if (!reducer || !ts.isPropertyAssignment(reducer.parent) || holdsLastUse(reducer)) return undefined;
  return [replace(reducer, APPEND)];
}

/** The `z.array(…)` of a field that is otherwise only optional, described or empty by default, and its description. */
function zodList(
  value: Syntax.Expression,
): { list: Syntax.Expression; description: string; hasDefault: boolean } | undefined {
  const list = bareZod(value);
  let description = "";
  let hasDefault = false;
  for (let link = value; link !== list; link = methodCall(link)!.receiver) {
    const { name, args } = methodCall(link)!;
    const argument = args[0]?.getText() ?? "";
    if (name === "default" && !EMPTY_DEFAULT.test(argument)) return undefined;
    hasDefault ||= name === "default";
    if (name === "describe") description = `.describe(${argument})`;
  }
  return methodCall(list)?.name === "array" ? { list, description, hasDefault } : undefined;
}

function inStateSchema(value: Syntax.Expression): Edit[] | undefined {
  const found = zodList(value);
  const wrapper = found && useExport(value, "ReducedValue");
  if (!wrapper) return undefined;
  const end = `${found.description}.default(() => []), { reducer: ${APPEND} })`;
  return [...wrapper.edits, insertBefore(value, `new ${wrapper.name}(`), splice(value, found.list.end, value.end, end)];
}

function inZod(value: Syntax.Expression, codebase: Codebase): Edit[] | undefined {
  const found = requiresLangGraph("1.0.0", fileOf(value).fileName, codebase) ? zodList(value) : undefined;
  const wrapper = found && useExport(value, "withLangGraph", `${LANGGRAPH}/zod`);
  if (!wrapper) return undefined;
  // withLangGraph does not infer the reducer's parameters from the schema.
  const type = isTypeScript(value) ? `: ${typeOfZod(found.list) ?? "unknown[]"}` : "";
  const opening = [...wrapper.edits, insertBefore(value, `${wrapper.name}(`)];
  if (found.hasDefault) {
    // A zod default would make the key's type admit undefined, so it moves beside the reducer.
    const reducer = `(current${type}, update${type}) => current.concat(update)`;
    const end = `${found.description}, { reducer: { fn: ${reducer} }, default: () => [] })`;
    return [...opening, splice(value, found.list.end, value.end, end)];
  }
  const reducer = `(current${type} = [], update${type} = [])${type && `${type} | undefined`} => current.concat(update)`;
  return [...opening, insertAfter(value, `, { reducer: { fn: ${reducer} } })`)];
}

export const addAppendReducer: Suggest<"add-append-reducer"> = ({ schema, key }, codebase) => {
  const declared = declarationOf(key, codebase);
  if (!declared || !canAppend(key, codebase)) return undefined;
  // A zod reducer is lost in another kind of schema, and in one that is made partial.
  const isInForce = declared.style === schema.style && fieldsOf(schema, codebase) !== undefined;
  let edits = inAnnotation(declared.value);
  if (isInForce && schema.style === "state-schema") edits = inStateSchema(declared.value);
  if (isInForce && schema.style === "zod") edits = inZod(declared.value, codebase);
  const title = `Give ${JSON.stringify(key.name)} a reducer that appends, so that no write replaces an earlier one`;
  return edits && { title, edits };
};
