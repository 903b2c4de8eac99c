import { type Graph, inputOf, isUnderstood, keysOf, schemasOf, type StateKey } from "@contract-check/core";
import { fileOf } from "../syntax.ts";
import { type Syntax, ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import { isTypeScript, methodCall, propertyNamed, valueOf } from "./code.ts";
import { annotationParts, declarationOf, fieldsOf } from "./declarations.ts";
import { type Edit, insertAfter, insertBefore, replace, splice } from "./edits.ts";
import { LANGGRAPH, useExport } from "./imports.ts";
import { requiresLangGraph } from "./langgraph-version.ts";
import type { Suggest } from "./suggest.ts";
import { graphsOf, isSamePlace, usesIn } from "./uses.ts";
import { bareZod, typeOfZod } from "./value-types.ts";

const APPEND = "(current, update) => current.concat(update)";
const EMPTY_DEFAULT = /^(\(\)\s*=>\s*)?\[\s*\]$/;

/** Whether a graph has a write that counts on replacing the list, or a second reducer for it. */
function needsReplacing(graph: Graph, key: StateKey): boolean {
  const declarations = schemasOf(graph).flatMap((schema) => keysOf(schema).get(key.name) ?? []);
  if (!declarations.some(({ location }) => isSamePlace(location, key.location))) return false;
  if (!isSamePlace(declarations[0]!.location, key.location) || !graph.nodes.every(isUnderstood)) return true;
  if (declarations.some(({ location, reducer }) => reducer && !isSamePlace(location, key.location))) return true;
  const uses = usesIn(graph).filter(({ write }) => write.key === key.name);
  const adders = uses.filter(({ write }) => write.values.some(({ form }) => form === "other")).map(({ node }) => node);
  return uses.some(({ node, write }) =>
    write.values.some(
      ({ form, carries }) =>
        (form !== "other" && !(form === "empty-list" && adders.includes(node))) ||
        carries.some(({ key: name, call }) => name === key.name && (!call || keysOf(inputOf(call.graph)).has(name))),
    ),
  );
}

function inAnnotation(value: Syntax.Expression): Edit[] | undefined {
  const parts = annotationParts(value);
  if (!parts || parts.types.length > 1) return undefined;
  const { head, options } = parts;
  const [type] = parts.types;
  if (type ? ts.isUnionTypeNode(type) || ts.isTupleTypeNode(type) : isTypeScript(value)) return undefined;
  if (!options) {
    const typed = type ? `${head.getText()}<${type.getText()}>` : head.getText();
    return [replace(value, `${typed}({ reducer: ${APPEND}, default: () => [] })`)];
  }
  if (!ts.isObjectLiteralExpression(options)) return undefined;
  const reducer = valueOf(propertyNamed(options, "reducer", "value"));
  const initial = propertyNamed(options, "default");
  // A default with items gives way to the first write today, and would stay in front of it.
  if (initial && !EMPTY_DEFAULT.test(valueOf(initial)?.getText() ?? "")) return undefined;
  return reducer && ts.isPropertyAssignment(reducer.parent) ? [replace(reducer, APPEND)] : undefined;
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

function inZod(value: Syntax.Expression, project: Project): Edit[] | undefined {
  const found = requiresLangGraph("1.0.0", fileOf(value).fileName, project) ? zodList(value) : undefined;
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

export const addAppendReducer: Suggest<"add-append-reducer"> = ({ schema, key }, project) => {
  const declared = declarationOf(key, project);
  if (!declared || key.lifetime !== "stored" || key.droppedReducer) return undefined;
  if (graphsOf(project).some((graph) => needsReplacing(graph, key))) return undefined;
  // A zod reducer is lost in another kind of schema, and in one that is made partial.
  const isInForce = declared.style === schema.style && fieldsOf(schema, project) !== undefined;
  let edits = inAnnotation(declared.value);
  if (isInForce && schema.style === "state-schema") edits = inStateSchema(declared.value);
  if (isInForce && schema.style === "zod") edits = inZod(declared.value, project);
  return edits && { title: `Give ${JSON.stringify(key.name)} a reducer that appends`, edits };
};
