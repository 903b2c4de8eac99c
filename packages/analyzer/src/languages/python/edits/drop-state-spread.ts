import { ofKind } from "../../../ir/nodes.ts";
import { codeAt } from "../../../ir/places.ts";
import { ancestorsOf } from "../../../ir/walk.ts";
import { isOnlyForLangGraph } from "../../../remedies/trace.ts";
import { canLeaveOutState, isGivenOnlyState } from "../../../remedies/update-conditions.ts";
import { usesAt } from "../../../remedies/uses.ts";
import { dropsComment, functionAround, isState, nodesAt, removeItem, replace, type Suggest } from "./code.ts";
import { loosenResult } from "./result-types.ts";
import { traceUpdate } from "./trace.ts";

export const dropStateSpread: Suggest<"drop-state-spread"> = ({ at }, codebase) => {
  const [node] = nodesAt(at, codebase);
  const spread = ofKind(node, "spread");
  const state = spread?.value ?? node;
  const owner = state && functionAround(state);
  if (!owner || !isState(state, owner)) return undefined;
  const record = spread && ofKind(ancestorsOf(spread)[0], "record");
  // After other entries, the spread overrides them.
  const trace = record?.entries[0] === spread ? traceUpdate(record ?? state, codebase) : undefined;
  const uses = usesAt(at, codebase);
  if (!trace || trace.reach === "elsewhere" || trace.isStateSwapped || !canLeaveOutState(uses)) return undefined;

  const types = loosenResult(owner);
  if (!spread || !record)
    return { title: "Return an empty update in place of the state", edits: [replace(state, "{}")], dropsUse: true };
  const edit = removeItem(spread, record.entries, record);
  // Code that was not read may assign to the state, and the spread is what makes that count.
  const isPlain = uses.every((use) => isGivenOnlyState(use) && !use.node.readsUnknown) && !dropsComment(owner, [edit]);
  return {
    title: `Remove ${codeAt(spread)} from the update`,
    edits: [edit, ...(types ?? [])],
    dropsUse: true,
    isAutomatic: isPlain && types !== undefined && isOnlyForLangGraph(trace, uses),
  };
};
