import { type Graph, placeKey, remember, type Schema, type StateKey } from "@contract-check/core";
import { canAddKey } from "../../../remedies/schema-conditions.ts";
import { graphsWithStateAt, usesOf } from "../../../remedies/uses.ts";
import { type Syntax, ts } from "../compiler.ts";
import { plainName } from "../syntax.ts";
import {
  type Codebase,
  isTypeScript,
  methodCall,
  namesIn,
  nodesAt,
  propertyNamed,
  type Suggest,
  valueOf,
  withWrappers,
} from "./code.ts";
import { annotationParts, declarationOf, type Fields, fieldsIn, fieldsOf } from "./declarations.ts";
import { addItem, propertyName } from "./edits.ts";
import { dependentsOf } from "./importers.ts";
import { libraryName, zodName } from "./imports.ts";
import { traceUpdate } from "./trace.ts";
import { takesPart } from "./update-types.ts";
import {
  bareZod,
  canMove,
  commonType,
  type PlainType,
  typeOfNode,
  typeOfValue,
  typeOfZod,
  zodFor,
} from "./value-types.ts";

/** What is known of the new key's type. */
interface Known {
  plain?: PlainType;
  type?: Syntax.TypeNode;
  zod?: Syntax.Expression;
}

function withoutReducer(value: Syntax.Expression): Syntax.Expression {
  const call = methodCall(value);
  if (call?.name === "register") return call.receiver;
  const isWrapped =
    ts.isCallOrNewExpression(value) && ["ReducedValue", "withLangGraph"].includes(libraryName(value.expression) ?? "");
  return (isWrapped && value.arguments?.[0]) || value;
}

/** The subgraph's reducer is left behind: in the parent it would add what the subgraph hands back a second time. */
function declaredType(like: StateKey, codebase: Codebase): Known {
  const declared = declarationOf(like, codebase);
  if (!declared) return {};
  const annotation = annotationParts(declared.value);
  if (annotation) {
    const [type] = annotation.types;
    return { type, plain: type ? typeOfNode(type) : isTypeScript(declared.value) ? undefined : "unknown" };
  }
  const zod = bareZod(withoutReducer(declared.value));
  return methodCall(zod) && !zod.getText().includes(".langgraph") ? { zod, plain: typeOfZod(zod) } : {};
}

function writtenType(graphs: Graph[], key: string, codebase: Codebase): Known {
  const writes = graphs.flatMap((graph) => usesOf(graph, key));
  const types = writes.map(({ write }) => {
    const value = valueOf(nodesAt(write.location, codebase).find(ts.isObjectLiteralElementLike));
    return value && typeOfValue(value);
  });
  return { plain: commonType(types) ?? "unknown" };
}

function fieldText({ style, object, maker }: Fields, { plain, type, zod }: Known): string | undefined {
  if (style === "annotation") {
    if (!isTypeScript(object)) return `${maker.getText()}()`;
    const text = type && canMove(type, object) ? type.getText() : plain;
    return text && `${maker.getText()}<${text}>`;
  }
  const name = zodName(object);
  const text = zod && canMove(zod, object) ? zod.getText() : plain && name && zodFor(plain, name);
  // Callers do not pass the new key, and a required one would fail their input.
  return name && text && `${text}.optional()`;
}

/** The objects that have every key of the state and may have its type, in which a new key is required. */
function wholeStates({ keys, location }: Schema, codebase: Codebase): Syntax.ObjectLiteralExpression[] {
  const mayBeState = (object: Syntax.ObjectLiteralExpression): boolean => {
    const names = new Set(object.properties.map(({ name }) => plainName(name)));
    if (!keys.every(({ name }) => names.has(name))) return false;
    const { parent } = withWrappers(object);
    if (fieldsIn(parent) || ["invoke", "stream", "streamEvents"].includes(methodCall(parent)?.name ?? "")) return false;
    const trace = traceUpdate(object, codebase);
    return !trace || trace.reach === "elsewhere" || !trace.types.every((type) => takesPart(type, codebase));
  };
  const first = keys[0]?.name;
  return dependentsOf(location.file, codebase)
    .flatMap((file) => {
      const syntax = first && codebase.text(file)?.includes(first) ? codebase.syntax(file) : undefined;
      return first && syntax && isTypeScript(syntax) ? namesIn(syntax, first) : [];
    })
    .flatMap(({ parent }) => (ts.isObjectLiteralElementLike(parent) ? [parent.parent as Syntax.Node] : []))
    .filter(ts.isObjectLiteralExpression)
    .filter(mayBeState);
}

const speltOut = new WeakMap<Codebase, Map<string, Syntax.ObjectLiteralExpression[]>>();

function isMissedSomewhere(schema: Schema, key: string, codebase: Codebase): boolean {
  const known = remember(speltOut, codebase, () => new Map());
  const states = remember(known, placeKey(schema.location), () => wholeStates(schema, codebase));
  return states.some((state) => !propertyNamed(state, key));
}

export const addKey: Suggest<"add-key"> = (remedy, codebase) => {
  const { schema, key, like } = remedy;
  const fields = fieldsOf(schema, codebase);
  if (!fields || !canAddKey(remedy, codebase)) return undefined;
  if (schema.style !== "zod" && isMissedSomewhere(schema, key, codebase)) return undefined;
  const graphs = graphsWithStateAt(schema.location, codebase);
  const text = fieldText(fields, like ? declaredType(like, codebase) : writtenType(graphs, key, codebase));
  if (!text) return undefined;
  return {
    title: `Add ${JSON.stringify(key)} to the ${like ? "parent's " : ""}state, so that it is returned and checkpointed`,
    edits: addItem(fields.object, fields.object.properties, `${propertyName(key)}: ${text}`),
  };
};
