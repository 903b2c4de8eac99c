import { allKeys, type StateKey, type ValueFacts } from "@contract-check/core";
import { type Syntax, ts } from "../compiler.ts";
import { declaredTypes, nodesAt, takesAnyUpdate, typeArgument, valueOf } from "./code.ts";
import { type Edit, insertAfter, replace, surround } from "./edits.ts";
import { useExport } from "./imports.ts";
import { requiresLangGraph } from "./langgraph-version.ts";
import type { Suggest } from "./suggest.ts";
import { runsBeside, type Use, usesAt, usesIn } from "./uses.ts";

const FIRST_VERSION_WITH_OVERWRITE = "1.2.0";

/** Whether a value is meant as the key's whole content, and is one that the key can hold. */
function isWholeValue({ form, constant, carries }: ValueFacts, key: StateKey): boolean {
  if (form === "null") return key.reducer?.kind === "replace-unless-empty";
  return form === "empty-list" || constant === 0 || carries.some((one) => one.key === key.name && !one.call);
}

/** An `Overwrite` is stored as it is in a key with no reducer, and discards other writes of its step. */
function suits({ graph, node, write }: Use): boolean {
  const key = allKeys(graph).get(write.key);
  if (!key?.reducer || !write.values.every((value) => isWholeValue(value, key))) return false;
  const writers = usesIn(graph).flatMap((use) => (use.write.key === write.key ? [use.node] : []));
  return !runsBeside(graph, node, writers);
}

/** The edits after which the declared types take an `Overwrite`, which is an update but not a state's value. */
function loosenTypes(update: Syntax.Node): Edit[] | undefined {
  const edits: Edit[] = [];
  for (const type of declaredTypes(update).filter((one) => !takesAnyUpdate(one))) {
    const result = typeArgument(type, "Promise") ?? type;
    const schema = /^Partial<typeof ([\w$.]+)\.State>$/.exec(result.getText())?.[1];
    if (!schema) return undefined;
    edits.push(replace(result, `typeof ${schema}.Update`));
  }
  return edits;
}

export const overwrite: Suggest<"overwrite"> = ({ at, key }, project) => {
  const property = nodesAt(at, project).find(ts.isObjectLiteralElementLike);
  const value = valueOf(property);
  if (!property || !value || !requiresLangGraph(FIRST_VERSION_WITH_OVERWRITE, at.file, project)) return undefined;
  if (!usesAt(at, project).every(suits)) return undefined;
  const [types, wrapper] = [loosenTypes(property.parent), useExport(value, "Overwrite")];
  if (!types || !wrapper) return undefined;
  const wrapped = ts.isShorthandPropertyAssignment(property)
    ? [insertAfter(value, `: new ${wrapper.name}(${value.getText()})`)]
    : surround(value, `new ${wrapper.name}(`, ")");
  return {
    title: `Replace the content of ${JSON.stringify(key)} with Overwrite`,
    edits: [...wrapper.edits, ...types, ...wrapped],
  };
};
