import type { Location } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { readsOfReordered } from "../../../remedies/update-conditions.ts";
import { type Syntax, ts } from "../compiler.ts";
import { fileOf } from "../syntax.ts";
import { bindingOf, constantOf } from "./bindings.ts";
import { type Codebase, findAll, functionAround, methodCall, nodesAt, type Suggest, withWrappers } from "./code.ts";
import { insertAfter, surround } from "./edits.ts";

const REORDERING = ["sort", "reverse"];

/** For `list.sort();` as a statement: copies the list where the variable is declared, if nothing uses it in between. */
function copyAtDeclaration(list: Syntax.Expression, statement: Syntax.Node): Edit[] | undefined {
  const variable = constantOf(list);
  if (!variable || !ts.isVariableDeclaration(variable) || !variable.initializer) return undefined;
  const isBeside = variable.parent.parent.parent === statement.parent;
  const isFirstUse = bindingOf(list)?.references[0] === list;
  return isBeside && isFirstUse && !ts.isOptionalChain(list.parent)
    ? surround(variable.initializer, "[...", "]")
    : undefined;
}

/** Whether the list is taken from the state a second time, for more than its length, and so without the copy. */
function isReadAgain(at: Location, codebase: Codebase): boolean {
  const isLength = (node: Syntax.Node): boolean => ts.isPropertyAccessExpression(node) && node.name.text === "length";
  const reads = readsOfReordered(at, codebase)?.map(({ location }) => nodesAt(location, codebase));
  return !reads || new Set(reads.filter((nodes) => !nodes.some(isLength)).map((nodes) => nodes.at(-1))).size > 1;
}

/** Whether later code may count on the order that the call leaves behind in a variable. */
function isUsedLater(list: Syntax.Expression, call: Syntax.Node): boolean {
  const isSame = (node: Syntax.Node): node is Syntax.Node =>
    node.kind === list.kind && node.pos >= call.end && node.getText() === list.getText();
  return findAll(functionAround(call) ?? fileOf(call), isSame).some(
    ({ parent }) => !ts.isPropertyAccessExpression(parent) || parent.name.text !== "length",
  );
}

export const copyBeforeMutating: Suggest<"copy-before-mutating"> = ({ at }, codebase) => {
  const nodes = nodesAt(at, codebase);
  const calls = nodes.filter((node) => REORDERING.includes(methodCall(node)?.name ?? ""));
  // In `list.sort().reverse()`, one copy serves both calls.
  const [outer, inner] = [calls[0], calls.at(-1)];
  if (!outer || !inner || isReadAgain(at, codebase)) return undefined;
  const { receiver: list, name } = methodCall(inner)!;
  const title = `Copy the list before ${name}`;
  const { parent } = withWrappers(outer);
  if (ts.isExpressionStatement(parent)) {
    const edits = copyAtDeclaration(list, parent);
    return edits && { title, edits };
  }
  const isUnused = ts.isArrowFunction(parent) && methodCall(parent.parent)?.name === "forEach";
  if (isUnused || isUsedLater(list, outer)) return undefined;
  if (ts.isOptionalChain(inner)) {
    const access = list.parent as Syntax.PropertyAccessExpression;
    const dot = access.questionDotToken;
    return { title, edits: [dot ? insertAfter(dot, "slice().") : insertAfter(list, ".slice()")] };
  }
  // A statement that starts with a bracket would continue a line that has no semicolon.
  const edits = nodes.some(ts.isExpressionStatement) ? [insertAfter(list, ".slice()")] : surround(list, "[...", "]");
  return { title, edits };
};
