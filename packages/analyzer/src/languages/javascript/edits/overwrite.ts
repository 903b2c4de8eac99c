import type { Edit } from "../../../remedies/edits.ts";
import { canOverwrite } from "../../../remedies/update-conditions.ts";
import { type Syntax, ts } from "../compiler.ts";
import { type Codebase, nodesAt, type Suggest, typeArgument, valueOf } from "./code.ts";
import { insertAfter, replace, surround } from "./edits.ts";
import { useExport } from "./imports.ts";
import { requiresLangGraph } from "./langgraph-version.ts";
import { traceUpdate } from "./trace.ts";
import { takesAnyUpdate } from "./update-types.ts";

const FIRST_VERSION_WITH_OVERWRITE = "1.2.0";

/** The edits after which the declared types take an `Overwrite`, which is an update but not a state's value. */
function loosenTypes(update: Syntax.Node, codebase: Codebase): Edit[] | undefined {
  const trace = traceUpdate(update, codebase);
  if (!trace || trace.reach === "elsewhere") return undefined;
  const edits: Edit[] = [];
  for (const type of trace.types.filter((one) => !takesAnyUpdate(one, codebase))) {
    const result = typeArgument(type, "Promise") ?? type;
    const schema = /^Partial<typeof ([\w$.]+)\.State>$/.exec(result.getText())?.[1];
    if (!schema) return undefined;
    edits.push(replace(result, `typeof ${schema}.Update`));
  }
  return edits;
}

export const overwrite: Suggest<"overwrite"> = ({ at, key }, codebase) => {
  const property = nodesAt(at, codebase).find(ts.isObjectLiteralElementLike);
  const value = valueOf(property);
  if (!property || !value || !requiresLangGraph(FIRST_VERSION_WITH_OVERWRITE, at.file, codebase)) return undefined;
  if (!canOverwrite(at, codebase)) return undefined;
  const [types, wrapper] = [loosenTypes(property.parent, codebase), useExport(value, "Overwrite")];
  if (!types || !wrapper) return undefined;
  const wrapped = ts.isShorthandPropertyAssignment(property)
    ? [insertAfter(value, `: new ${wrapper.name}(${value.getText()})`)]
    : surround(value, `new ${wrapper.name}(`, ")");
  return {
    title: `Discard what ${JSON.stringify(key)} holds so far, with Overwrite`,
    edits: [...wrapper.edits, ...types, ...wrapped],
  };
};
