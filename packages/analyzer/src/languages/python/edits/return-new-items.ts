import { allKeys } from "@contract-check/core";
import { before, type Expression, type FunctionNode, lastName, ofKind, ungrouped } from "../../../ir/nodes.ts";
import { codeAt, type Place } from "../../../ir/places.ts";
import { ancestorsOf } from "../../../ir/walk.ts";
import type { Edit } from "../../../remedies/edits.ts";
import { isOnlyForLangGraph } from "../../../remedies/trace.ts";
import { canLeaveOutOldValue, isGivenOnlyState } from "../../../remedies/update-conditions.ts";
import { usesAt } from "../../../remedies/uses.ts";
import {
  constantOf,
  dropsComment,
  functionAround,
  isState,
  nodesAt,
  removeItem,
  replace,
  splice,
  type Suggest,
  usesOfConstant,
} from "./code.ts";
import { loosenResult } from "./result-types.ts";
import { traceUpdate } from "./trace.ts";

interface Target {
  key: string;
  owner: FunctionNode;
  /** The update that changes nothing. */
  nothing: "[]" | "0";
}

/** Whether an expression is the key's old value itself, and can go without losing an effect. */
function isOld(expression: Expression, target: Target): boolean {
  const node = ungrouped(expression);
  const { key, owner, nothing } = target;
  const isKey = (one: Place | undefined): boolean => ofKind(one, "constant")?.value === key;
  if (node.kind === "operation")
    return (
      node.steps.every((step) => step.operator === "or" && codeAt(step.operand) === nothing) &&
      isOld(node.first, target)
    );
  if (node.kind !== "chain") {
    const value = constantOf(node, owner)?.value;
    return value !== undefined && isOld(value, target);
  }
  const [first, second, ...others] = node.links;
  if (!isState(node.head, owner) || others.length > 0) return false;
  if (!second) return ofKind(first, "member")?.name === key || isKey(ofKind(first, "item")?.key);
  const args = second.kind === "call" && second.name === "get" && !second.keywords ? second.args : [];
  return isKey(args[0]) && args.slice(1).every((fallback) => codeAt(fallback) === nothing);
}

/** A copy counts only where it is written out, since one in a variable may have been changed. */
function isOldOrCopy(expression: Expression, target: Target): boolean {
  const node = ungrouped(expression);
  const [only, other] = ofKind(node, "list")?.items ?? [];
  if (only?.kind === "spread" && !other) return isOld(only.value, target);
  const chain = ofKind(node, "chain");
  const call = ofKind(chain?.links.at(-1), "call");
  const [argument, ...rest] = call?.args ?? [];
  if (chain?.links.length === 1 && lastName(chain.head) === "list" && argument && argument.kind !== "spread")
    return rest.length === 0 && isOld(argument, target);
  if (chain && call?.isMethod && call.name === "copy") return isOld(before(chain, -2), target);
  return isOld(chain && codeAt(chain).endsWith("[:]") ? before(chain, -1) : node, target);
}

/** Only old items at the front can go: that is where the reducer puts them. */
function withoutOld(expression: Expression, target: Target): Edit[] | undefined {
  const node = ungrouped(expression);
  if (node.kind === "choice") {
    const [one, other] = [node.yes, node.no].map((branch) =>
      isOldOrCopy(branch, target) ? [replace(branch, target.nothing)] : withoutOld(branch, target),
    );
    return one && other && [...one, ...other];
  }
  if (node.kind === "list") {
    const [first, second] = node.items;
    return first?.kind === "spread" && second && isOldOrCopy(first.value, target)
      ? [removeItem(first, node.items, node)]
      : undefined;
  }
  if (node.kind !== "operation" || !node.steps.every(({ operator }) => operator === "+")) return undefined;
  const parts = [node.first, ...node.steps.map(({ operand }) => operand)];
  if (isOldOrCopy(node.first, target)) return [splice(node, node.start, parts[1]!.start)];
  const index = target.nothing === "0" ? parts.findIndex((part) => isOld(part, target)) : -1;
  return index > 0 ? [splice(node, parts[index - 1]!.end, parts[index]!.end)] : undefined;
}

export const returnNewItems: Suggest<"return-new-items"> = ({ at, key }, codebase, { graph }) => {
  const entry = nodesAt(at, codebase).find((node) => node.kind === "entry");
  const record = entry?.key === key ? ofKind(ancestorsOf(entry)[0], "record") : undefined;
  const owner = record && functionAround(record);
  if (!entry || !record || !owner) return undefined;
  const [trace, uses] = [traceUpdate(record, codebase), usesAt(at, codebase)];
  // Whoever else gets the result needs the whole list.
  if (!trace || trace.reach === "elsewhere" || trace.isStateSwapped || !canLeaveOutOldValue(uses, key))
    return undefined;

  const { value } = entry;
  const isSum = allKeys(graph).get(key)?.reducer?.kind === "sum";
  const target: Target = { key, owner, nothing: isSum ? "0" : "[]" };
  const variable = constantOf(value, owner);
  // Any other use of a variable, such as a model's input, needs the whole list.
  const holder = variable && usesOfConstant(variable, owner).length === 1 ? variable : undefined;
  const isUnchanged = isOldOrCopy(value, target);
  // Without the entry, a spread before it would supply the key, and a declared result might lack it.
  const mayGo =
    !record.entries.some((one) => one.kind === "spread" && one.start < entry.start) &&
    loosenResult(owner)?.length === 0;
  const edits = isUnchanged
    ? [mayGo ? removeItem(entry, record.entries, record) : replace(value, target.nothing)]
    : withoutOld(holder?.value ?? value, target);
  if (!edits) return undefined;

  const name = JSON.stringify(key);
  const isPlain = !isSum && (isUnchanged || !holder) && uses.every(isGivenOnlyState) && !dropsComment(value, edits);
  return {
    title:
      isUnchanged && mayGo
        ? `Leave ${name} out of the update`
        : `Return only ${isSum ? "the amount to add to" : "the new items of"} ${name}`,
    edits,
    dropsUse: true,
    isAutomatic: isPlain && isOnlyForLangGraph(trace, uses),
  };
};
