import { accumulates, allKeys } from "@contract-check/core";
import { assignedIn } from "../../../evaluator/assignments.ts";
import { plainName, unwrap } from "../syntax.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { functionAround, localVariable, markUnused, methodCall, nodesAt, referencesTo, valueOf } from "./code.ts";
import { type Edit, removeItem, replace, splice } from "./edits.ts";
import type { Suggest } from "./suggest.ts";
import { usesAt } from "./uses.ts";

interface Target {
  key: string;
  /** The update that changes nothing. */
  nothing: "[]" | "0" | '""';
}

function isParameter(node: Syntax.Node | undefined): boolean {
  if (!node || !ts.isIdentifier(node)) return !!node && ts.isParameter(node);
  const declaration = localVariable(node);
  return !!declaration && ts.isParameter(declaration);
}

/** Whether an expression is the key's old value and nothing more. */
function isOld(expression: Syntax.Expression, target: Target): boolean {
  const node = unwrap(expression);
  if (ts.isPropertyAccessExpression(node)) return node.name.text === target.key && isParameter(unwrap(node.expression));
  if (ts.isElementAccessExpression(node)) {
    const name = ts.isStringLiteralLike(node.argumentExpression) ? node.argumentExpression.text : undefined;
    return name === target.key && isParameter(unwrap(node.expression));
  }
  if (ts.isBinaryExpression(node)) {
    const isFallback = [Kind.QuestionQuestionToken, Kind.BarBarToken].includes(node.operatorToken.kind);
    return isFallback && node.right.getText().replaceAll("'", '"') === target.nothing && isOld(node.left, target);
  }
  if (!ts.isIdentifier(node)) return false;
  const variable = localVariable(node);
  if (!variable || assignedIn(functionAround(node)!).has(node.text)) return false;
  if (!ts.isBindingElement(variable)) return !!variable.initializer && isOld(variable.initializer, target);
  const holder = variable.parent.parent;
  const source = ts.isVariableDeclaration(holder) ? holder.initializer : holder;
  return plainName(variable.propertyName ?? variable.name) === target.key && isParameter(source);
}

function fromConcat(call: Syntax.Expression, args: readonly Syntax.Expression[]): Edit[] | undefined {
  const [first, last] = [args[0], args.at(-1)];
  if (!first || !last) return undefined;
  const isItem = (node: Syntax.Node): boolean =>
    ts.isNewExpression(node) ||
    ts.isObjectLiteralExpression(node) ||
    ts.isLiteralExpression(node) ||
    ts.isTemplateLiteral(node);
  const isList = args.length === 1 && ts.isArrayLiteralExpression(first);
  // `concat` spreads the arguments that are lists, as `flat` does.
  const [open, close] = isList ? ["", ""] : ["[", args.every(isItem) ? "]" : "].flat()"];
  return [splice(call, call.getStart(), first.getStart(), open), splice(call, last.end, call.end, close)];
}

function fromSum(sum: Syntax.BinaryExpression, target: Target): Edit[] | undefined {
  const { left, operatorToken, right } = sum;
  const isPlus = operatorToken.kind === Kind.PlusToken;
  if (!isPlus && operatorToken.kind !== Kind.MinusToken) return undefined;
  if (isOld(left, target)) {
    const sign = isPlus ? "" : right.getText().startsWith("-") ? "0 - " : "-";
    return [splice(sum, left.getStart(), right.getStart(), sign)];
  }
  if (isPlus && target.nothing === "0" && isOld(right, target)) return [splice(sum, left.end, right.end, "")];
  return ts.isBinaryExpression(left) ? fromSum(left, target) : undefined;
}

/** Only old items at the front can go: that is where the reducer puts them. */
function withoutOld(expression: Syntax.Expression, target: Target): Edit[] | undefined {
  if (isOld(expression, target)) return [replace(expression, target.nothing)];
  const node = unwrap(expression);
  if (ts.isArrayLiteralExpression(node)) {
    const [first] = node.elements;
    const startsWithOld = first && ts.isSpreadElement(first) && isOld(first.expression, target);
    return startsWithOld ? [removeItem(first, node.elements)] : undefined;
  }
  if (ts.isBinaryExpression(node)) return fromSum(node, target);
  if (ts.isConditionalExpression(node)) {
    const [one, other] = [withoutOld(node.whenTrue, target), withoutOld(node.whenFalse, target)];
    return one && other && [...one, ...other];
  }
  if (ts.isIdentifier(node)) {
    const variable = localVariable(node);
    // Any other use, such as a model's input, needs the whole list.
    const isOnlyUse = variable && referencesTo(node.text, functionAround(node)!).length === 1;
    const value = isOnlyUse && ts.isVariableDeclaration(variable) ? variable.initializer : undefined;
    return value && withoutOld(value, target);
  }
  const call = methodCall(node);
  return call?.name === "concat" && target.nothing === "[]" && isOld(call.receiver, target)
    ? fromConcat(node, call.args)
    : undefined;
}

export const returnNewItems: Suggest<"return-new-items"> = ({ at, key }, project, finding) => {
  const property = nodesAt(at, project).find(ts.isObjectLiteralElementLike);
  const value = valueOf(property);
  const declared = allKeys(finding.graph).get(key);
  const isSuited = usesAt(at, project).every(
    ({ graph, node }) => accumulates(allKeys(graph).get(key)) && !node.mutations.some((one) => one.key === key),
  );
  if (!property || !value || !declared || !isSuited) return undefined;

  const isSum = declared.reducer?.kind === "sum";
  const target: Target = { key, nothing: declared.type.shape === "text" ? '""' : isSum ? "0" : "[]" };
  const isUnchanged = isOld(value, target);
  const edits = isUnchanged
    ? [removeItem(property, (property.parent as Syntax.ObjectLiteralExpression).properties)]
    : withoutOld(value, target);
  const title = isUnchanged
    ? `Leave ${JSON.stringify(key)} out of the update`
    : `Return only what is new in ${JSON.stringify(key)}`;
  return edits && { title, edits: [...edits, ...markUnused(functionAround(property), edits)] };
};
