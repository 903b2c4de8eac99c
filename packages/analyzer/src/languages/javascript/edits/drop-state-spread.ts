import { assignedIn } from "../../../evaluator/assignments.ts";
import { fileOf, type FunctionNode, plainName, unwrap } from "../syntax.ts";
import { type Syntax, ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import {
  declaredTypes,
  findAll,
  functionAround,
  markUnused,
  nodesAt,
  takesAnyUpdate,
  typeArgument,
  withWrappers,
} from "./code.ts";
import { type Edit, removeItem, replace, surround } from "./edits.ts";
import type { Suggest } from "./suggest.ts";
import { contractOf, usesAt } from "./uses.ts";

/** Whether an expression goes straight out of its function, alone or as a `Command`'s update. */
function isReturned(node: Syntax.Node): boolean {
  const { parent } = withWrappers(node);
  if (ts.isConditionalExpression(parent)) return parent.condition !== node && isReturned(parent);
  if (ts.isPropertyAssignment(parent) && plainName(parent.name) === "update") return isReturned(parent.parent.parent);
  return ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
}

/** Whether a caller uses the function's result, or gives it something other than the state as it came. */
function hasOwnCallers(owner: FunctionNode, project: Project): boolean {
  const name = plainName(ts.getNameOfDeclaration(owner));
  if (name === undefined) return false;
  const calls = (file: string): Syntax.CallExpression[] => {
    const syntax = project.text(file)?.includes(`${name}(`) ? project.syntax(file) : undefined;
    return syntax ? findAll(syntax, ts.isCallExpression) : [];
  };
  return [...new Set([fileOf(owner).fileName, ...project.analyze().files])].flatMap(calls).some((call) => {
    const callee = ts.isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
    const passesOn =
      isReturned(call) && call.arguments[0]?.getText() === functionAround(call)?.parameters[0]?.name.getText();
    return plainName(callee) === name && !passesOn;
  });
}

/** The edits after which the declared types take a part of the state. */
function loosenTypes(update: Syntax.Node, owner: FunctionNode): Edit[] | undefined {
  const edits: Edit[] = [];
  for (const type of declaredTypes(update)) {
    const result = typeArgument(type, "Promise") ?? type;
    if (takesAnyUpdate(type) || typeArgument(result, "Partial")) continue;
    if (type !== owner.type || !(ts.isTypeReferenceNode(result) || ts.isTypeQueryNode(result))) return undefined;
    if (!/Update/.test(result.getText())) edits.push(...surround(result, "Partial<", ">"));
  }
  return edits;
}

export const dropStateSpread: Suggest<"drop-state-spread"> = ({ at }, project) => {
  const nodes = nodesAt(at, project);
  const spread = nodes.find(ts.isSpreadAssignment);
  const state = spread ? unwrap(spread.expression) : nodes.at(-1);
  const owner = state && functionAround(state);
  if (!owner || !ts.isIdentifier(state) || plainName(owner.parameters[0]?.name) !== state.text) return undefined;
  const update = spread?.parent ?? state;
  if (!isReturned(update) || (spread && spread.parent.properties[0] !== spread)) return undefined;
  if (assignedIn(owner).has(state.text) || hasOwnCallers(owner, project)) return undefined;

  // Here the state carries something new: an assignment, a Send's payload, or a subgraph's work for its parent.
  const carriesNews = usesAt(at, project).some(
    ({ graph, node, write }) =>
      node.mutations.length > 0 ||
      write.toParent ||
      write.via !== "whole-state" ||
      contractOf(graph).sendsTo(node).length > 0,
  );
  const types = carriesNews ? undefined : loosenTypes(update, owner);
  if (!types) return undefined;
  const edit = spread
    ? removeItem(spread, spread.parent.properties)
    : replace(state, state.getStart() === owner.body?.getStart() ? "({})" : "{}");
  return {
    title: spread ? `Remove ...${state.text} from the update` : "Return an empty update",
    edits: [edit, ...types, ...markUnused(owner, [edit])],
  };
};
