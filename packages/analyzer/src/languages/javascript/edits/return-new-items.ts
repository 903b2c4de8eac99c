import { allKeys } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { isOnlyForLangGraph } from "../../../remedies/trace.ts";
import { canLeaveOutOldValue, isGivenOnlyState } from "../../../remedies/update-conditions.ts";
import { usesAt } from "../../../remedies/uses.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { type FunctionNode, plainName } from "../syntax.ts";
import { bindingOf, constantOf } from "./bindings.ts";
import { functionAround, isTypeScript, methodCall, nodesAt, type Suggest, valueOf } from "./code.ts";
import { dropsComment, removeItem, replace, splice } from "./edits.ts";
import { isFirstParameter, traceUpdate } from "./trace.ts";
import { hasTypeInComment, isCheckedOnlyAfterwards, takesPart } from "./update-types.ts";

interface Target {
  key: string;
  owner: FunctionNode;
  /** The update that changes nothing. */
  nothing: "[]" | "0";
  /** Whether the compiler knows the type of an item without the old list beside it. */
  isItemTypeKnown: boolean;
}

/** A cast stays out of it: what is left would have another type. */
function bare(node: Syntax.Expression): Syntax.Expression {
  return ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) ? bare(node.expression) : node;
}

/** Whether an expression is the key's old value, or a copy, and can go without losing an effect. */
function isOld(expression: Syntax.Expression, target: Target): boolean {
  const node = bare(expression);
  const { key, owner, nothing } = target;
  if (ts.isPropertyAccessExpression(node))
    return node.name.text === key && isFirstParameter(bare(node.expression), owner);
  if (ts.isElementAccessExpression(node)) {
    const name = ts.isStringLiteralLike(node.argumentExpression) ? node.argumentExpression.text : undefined;
    return name === key && isFirstParameter(bare(node.expression), owner);
  }
  if (ts.isBinaryExpression(node)) {
    const isFallback = [Kind.QuestionQuestionToken, Kind.BarBarToken].includes(node.operatorToken.kind);
    return isFallback && node.right.getText() === nothing && isOld(node.left, target);
  }
  const variable = constantOf(node);
  if (!variable || variable.end > node.pos) return false;
  if (ts.isVariableDeclaration(variable)) return !!variable.initializer && isOld(variable.initializer, target);
  if (!ts.isBindingElement(variable) || variable.dotDotDotToken) return false;
  const holder = variable.parent.parent;
  return (
    plainName(variable.propertyName ?? variable.name) === key &&
    (variable.initializer?.getText() ?? nothing) === nothing &&
    isFirstParameter(ts.isVariableDeclaration(holder) ? holder.initializer : holder, owner)
  );
}

function isOldOrCopy(expression: Syntax.Expression, target: Target): boolean {
  const node = bare(expression);
  const [only, other] = ts.isArrayLiteralExpression(node) ? node.elements : [];
  return isOld(only && !other && ts.isSpreadElement(only) ? only.expression : node, target);
}

/** Whether a value has its type whatever surrounds it. A literal may be a tuple or one of a union's members. */
function hasOwnType(node: Syntax.Node): boolean {
  return ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) || ts.isCallOrNewExpression(node);
}

function fromConcat(call: Syntax.Expression, args: readonly Syntax.Expression[], target: Target): Edit[] | undefined {
  const [first, last] = [args[0], args.at(-1)];
  if (!first || !last) return undefined;
  const list = args.length === 1 && ts.isArrayLiteralExpression(first) ? first : undefined;
  if (!target.isItemTypeKnown && !(list?.elements ?? args).every(hasOwnType)) return undefined;
  const isItem = (node: Syntax.Node): boolean =>
    (ts.isNewExpression(node) && node.expression.getText() !== "Array") ||
    ts.isObjectLiteralExpression(node) ||
    ts.isLiteralExpression(node) ||
    ts.isTemplateLiteral(node);
  // `concat` spreads the arguments that are lists, as `flat` does.
  const [open, close] = list ? ["", ""] : ["[", args.every(isItem) ? "]" : "].flat()"];
  return [splice(call, call.getStart(), first.getStart(), open), splice(call, last.end, call.end, close)];
}

function fromSum(sum: Syntax.BinaryExpression, target: Target): Edit[] | undefined {
  const { left, operatorToken, right } = sum;
  if (operatorToken.kind !== Kind.PlusToken) return undefined;
  if (isOld(left, target)) return [splice(sum, left.getStart(), right.getStart(), "")];
  if (isOld(right, target)) return [splice(sum, left.end, right.end, "")];
  return ts.isBinaryExpression(left) ? fromSum(left, target) : undefined;
}

/** Only old items at the front can go: that is where the reducer puts them. */
function withoutOld(expression: Syntax.Expression, target: Target): Edit[] | undefined {
  const node = bare(expression);
  if (ts.isConditionalExpression(node)) {
    const [one, other] = [node.whenTrue, node.whenFalse].map((branch) =>
      isOldOrCopy(branch, target) ? [replace(branch, target.nothing)] : withoutOld(branch, target),
    );
    return one && other && [...one, ...other];
  }
  if (target.nothing === "0") return ts.isBinaryExpression(node) ? fromSum(node, target) : undefined;
  if (ts.isArrayLiteralExpression(node)) {
    const [first, second] = node.elements;
    const startsWithOld = first && second && ts.isSpreadElement(first) && isOld(first.expression, target);
    return startsWithOld ? [removeItem(first, node.elements)] : undefined;
  }
  const call = methodCall(node);
  const isConcat = call?.name === "concat" && !ts.isOptionalChain(node) && isOld(call.receiver, target);
  return isConcat ? fromConcat(node, call.args, target) : undefined;
}

/** The declaration of a variable that only the update uses. Any other use, such as a model's input, needs the whole list. */
function onlyHolder(value: Syntax.Expression): Syntax.VariableDeclaration | undefined {
  const variable = constantOf(value);
  return variable && ts.isVariableDeclaration(variable) && bindingOf(value)!.references.length === 1
    ? variable
    : undefined;
}

export const returnNewItems: Suggest<"return-new-items"> = ({ at, key }, codebase, { graph }) => {
  const property = nodesAt(at, codebase).find(ts.isObjectLiteralElementLike);
  const value = valueOf(property);
  const owner = value && functionAround(value);
  if (!property || !owner || isCheckedOnlyAfterwards(owner)) return undefined;
  const update = property.parent as Syntax.ObjectLiteralExpression;
  const [trace, uses] = [traceUpdate(update, codebase), usesAt(at, codebase)];
  // Whoever else gets the result needs the whole list.
  if (!trace || trace.reach === "elsewhere" || trace.isStateSwapped || !canLeaveOutOldValue(uses, key))
    return undefined;

  const isSum = allKeys(graph).get(key)?.reducer?.kind === "sum";
  const holder = onlyHolder(value);
  const isInline = methodCall(owner.parent)?.name === "addNode";
  const isItemTypeKnown = !isTypeScript(value) || (holder ? !!holder.type : !!owner.type || isInline);
  const target: Target = { key, owner, nothing: isSum ? "0" : "[]", isItemTypeKnown };
  const isUnchanged = isOldOrCopy(value, target);
  // Without the property, a spread before it would supply the key.
  const mayGo =
    !update.properties.some((one) => ts.isSpreadAssignment(one) && one.pos < property.pos) &&
    !hasTypeInComment(owner) &&
    trace.types.every((type) => takesPart(type, codebase));
  if (isUnchanged && !mayGo) return undefined;
  const edits = isUnchanged
    ? [removeItem(property, update.properties)]
    : withoutOld(holder?.initializer ?? value, target);
  if (!edits) return undefined;

  const name = JSON.stringify(key);
  const isPlain = !isSum && (isUnchanged || !holder) && uses.every(isGivenOnlyState) && !dropsComment(value, edits);
  return {
    title: isUnchanged
      ? `Leave ${name} out of the update`
      : `Return only ${isSum ? "the amount to add to" : "the new items of"} ${name}`,
    edits,
    dropsUse: true,
    isAutomatic: isPlain && isOnlyForLangGraph(trace, uses),
  };
};
