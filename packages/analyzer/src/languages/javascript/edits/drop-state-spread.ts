import { allKeys } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { isOnlyForLangGraph } from "../../../remedies/trace.ts";
import { canLeaveOutState, isGivenOnlyState } from "../../../remedies/update-conditions.ts";
import { usesAt } from "../../../remedies/uses.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { type FunctionNode, hasModifier, plainName } from "../syntax.ts";
import {
  type Codebase,
  functionAround,
  isTypeScript,
  nodesAt,
  type Suggest,
  typeArgument,
  withWrappers,
} from "./code.ts";
import { dropsComment, removeItem, replace, surround } from "./edits.ts";
import { isFirstParameter, traceUpdate } from "./trace.ts";
import { hasTypeInComment, isCheckedOnlyAfterwards, takesPart } from "./update-types.ts";

const ZOD_TYPE = /\.(infer|output|TypeOf)$/;

/** The edits after which the declared types take a part of the state. Only the function's own result is loosened. */
function loosenTypes(types: Syntax.TypeNode[], owner: FunctionNode, codebase: Codebase): Edit[] | undefined {
  if (owner.typeParameters || isCheckedOnlyAfterwards(owner) || hasTypeInComment(owner)) return undefined;
  const [type, other] = types.filter((one) => !takesPart(one, codebase));
  if (!type) return [];
  const result = typeArgument(type, "Promise") ?? type;
  const isNamed =
    ts.isTypeQueryNode(result) ||
    (ts.isTypeReferenceNode(result) && (!result.typeArguments || ZOD_TYPE.test(result.typeName.getText())));
  const isAsync = hasModifier(owner, Kind.AsyncKeyword);
  if (other || type !== owner.type || !isNamed || (isAsync && result === type)) return undefined;
  return surround(result, "Partial<", ">");
}

export const dropStateSpread: Suggest<"drop-state-spread"> = ({ at }, codebase, { graph }) => {
  const nodes = nodesAt(at, codebase);
  const spread = nodes.find(ts.isSpreadAssignment);
  const state = spread?.expression ?? nodes.at(-1);
  const owner = state && functionAround(state);
  if (!owner || !isFirstParameter(state, owner)) return undefined;
  // After other properties, the spread overrides them.
  const [first, ...others] = spread?.parent.properties ?? [];
  const trace = first === spread ? traceUpdate(spread?.parent ?? state, codebase) : undefined;
  const uses = usesAt(at, codebase);
  if (!trace || trace.reach === "elsewhere" || trace.isStateSwapped || !canLeaveOutState(uses)) return undefined;

  // The compiler rejects an update that has keys, but none of the state's.
  const isStray = ({ name }: Syntax.ObjectLiteralElement): boolean =>
    plainName(name) !== undefined && !allKeys(graph).has(plainName(name)!);
  const types = loosenTypes(trace.types, owner, codebase);
  if (!types || (isTypeScript(owner) && others.length > 0 && others.every(isStray))) return undefined;
  // The type of a function that returns a Command is no state, and `Partial` does not mend it.
  if (types.length > 0 && ts.isPropertyAssignment(withWrappers(spread?.parent ?? state).parent)) return undefined;
  if (!spread) {
    const empty = replace(state, state.getStart() === owner.body?.getStart() ? "({})" : "{}");
    return { title: "Return an empty update in place of the state", edits: [empty, ...types], dropsUse: true };
  }
  const edit = removeItem(spread, spread.parent.properties);
  // Code that was not read may assign to the state, and the spread is what makes that count.
  const isPlain = uses.every((use) => isGivenOnlyState(use) && !use.node.readsUnknown) && !dropsComment(owner, [edit]);
  return {
    title: `Remove ...${state.getText()} from the update`,
    edits: [edit, ...types],
    dropsUse: true,
    isAutomatic: isPlain && isOnlyForLangGraph(trace, uses),
  };
};
