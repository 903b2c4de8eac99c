import { type FunctionNode, type Node, ungrouped } from "../../../ir/nodes.ts";
import { codeAt } from "../../../ir/places.ts";
import { walk } from "../../../ir/walk.ts";
import type { Edit } from "../../../remedies/edits.ts";
import { replace } from "./code.ts";

const TAKES_PART = /^["']?(\w+\.)?(dict|Dict|Mapping|MutableMapping|Any|object|Command)\b/;

/**
 * The edits after which a function's declared result takes a part of the state. Python has no type for that, so the
 * state's own gives way to `dict`, where the function returns nothing else and the type is still used.
 */
export function loosenResult(owner: FunctionNode): Edit[] | undefined {
  const { returns, parameters } = owner;
  if (!returns || TAKES_PART.test(codeAt(returns))) return [];
  let isAllDicts = parameters.some(({ type }) => type && codeAt(type) === codeAt(returns));
  walk(owner.body(), (node: Node) => {
    if (node.kind === "return") isAllDicts &&= ungrouped(node.value)?.kind === "record";
    return node.kind !== "function";
  });
  return isAllDicts ? [replace(returns, "dict")] : undefined;
}
