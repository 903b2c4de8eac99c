import { type Graph, keysOf, outputOf, type StateKey } from "@contract-check/core";
import { type Syntax, ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import { isTypeScript, methodCall, nodesAt, valueOf } from "./code.ts";
import { annotationParts, declarationOf, type Fields, fieldsOf } from "./declarations.ts";
import { addItem, propertyName } from "./edits.ts";
import { libraryName, zodName } from "./imports.ts";
import type { Suggest } from "./suggest.ts";
import { graphsOf, isSamePlace, runsBeside, usesIn } from "./uses.ts";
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
function declaredType(like: StateKey, project: Project): Known {
  const declared = declarationOf(like, project);
  if (!declared) return {};
  const annotation = annotationParts(declared.value);
  if (annotation) {
    const [type] = annotation.types;
    return { type, plain: type ? typeOfNode(type) : isTypeScript(declared.value) ? undefined : "unknown" };
  }
  const zod = bareZod(withoutReducer(declared.value));
  return methodCall(zod) && !zod.getText().includes(".langgraph") ? { zod, plain: typeOfZod(zod) } : {};
}

function writtenType(graphs: Graph[], key: string, project: Project): Known {
  const writes = graphs.flatMap(usesIn).filter(({ write }) => write.key === key);
  const types = writes.map(({ write }) => {
    const value = valueOf(nodesAt(write.location, project).find(ts.isObjectLiteralElementLike));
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

/** Writes that are dropped today would throw once they reach one key in one step. */
function wouldCollide(graph: Graph, key: string): boolean {
  const writers = graph.nodes.filter(
    ({ outcomes, calls }) =>
      outcomes.some(({ writes }) => writes.some((write) => write.key === key)) ||
      calls.some((call) => call.mounted && keysOf(outputOf(call.graph)).has(key)),
  );
  return writers.some((writer) => runsBeside(graph, writer, writers));
}

export const addKey: Suggest<"add-key"> = ({ schema, key, like }, project) => {
  const fields = fieldsOf(schema, project);
  if (!fields) return undefined;
  const graphs = graphsOf(project).filter(({ state }) => isSamePlace(state.location, schema.location));
  // LangGraph refuses a key that is named like a node.
  if (graphs.some((graph) => graph.nodes.some(({ name }) => name === key) || wouldCollide(graph, key)))
    return undefined;
  const text = fieldText(fields, like ? declaredType(like, project) : writtenType(graphs, key, project));
  if (!text) return undefined;
  return {
    title: `Add ${JSON.stringify(key)} to the ${like ? "parent's " : ""}state`,
    edits: addItem(fields.object, fields.object.properties, `${propertyName(key)}: ${text}`),
  };
};
