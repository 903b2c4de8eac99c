import { allKeys } from "@contract-check/core";
import { fileOf, plainName } from "../syntax.ts";
import { type Syntax, ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import { declaredTypes, findAll, functionAround, isTypeScript, nodesAt, takesAnyUpdate, withWrappers } from "./code.ts";
import { type Edit, insertBefore, propertyName, replace } from "./edits.ts";
import type { Suggest } from "./suggest.ts";
import { graphsOf } from "./uses.ts";

/** Whether a type or a schema has the old name, so that code typed with it would stop compiling. */
function isTypedName(name: string, project: Project): boolean {
  const declares = (file: string): boolean => {
    const syntax = project.text(file)?.includes(name) ? project.syntax(file) : undefined;
    return !!syntax && findAll(syntax, ts.isPropertySignature).some((member) => plainName(member.name) === name);
  };
  return graphsOf(project).some((graph) => allKeys(graph).has(name)) || [...project.analyze().files].some(declares);
}

/** Whether the code goes on to use the property by its old name. */
function isUsedAgain(name: Syntax.Node, variable: string): boolean {
  return findAll(functionAround(name) ?? fileOf(name), ts.isPropertyAccessExpression).some(
    (access) =>
      access.name !== name && access.name.text === plainName(name) && access.expression.getText() === variable,
  );
}

function isSafe(name: Syntax.Node, from: string, to: string, project: Project): boolean {
  const { parent } = name;
  if (ts.isObjectLiteralExpression(parent.parent) && (parent as Syntax.NamedDeclaration).name === name) {
    const holder = withWrappers(parent.parent).parent;
    if (parent.parent.properties.some((property) => plainName(property.name) === to)) return false;
    if (ts.isVariableDeclaration(holder) && isUsedAgain(name, holder.name.getText())) return false;
    return declaredTypes(parent.parent).every(takesAnyUpdate) || !isTypedName(from, project);
  }
  if (ts.isPropertyAccessExpression(parent) && isUsedAgain(name, parent.expression.getText())) return false;
  return !isTypeScript(name) || !isTypedName(from, project);
}

function renamed(name: Syntax.Node, to: string): Edit | undefined {
  const { parent } = name;
  if (ts.isStringLiteralLike(name)) return replace(name, JSON.stringify(to));
  if (ts.isShorthandPropertyAssignment(parent) || (ts.isBindingElement(parent) && !parent.propertyName)) {
    return insertBefore(name, `${propertyName(to)}: `);
  }
  if (ts.isPropertyAssignment(parent) || ts.isBindingElement(parent)) return replace(name, propertyName(to));
  return ts.isPropertyAccessExpression(parent) && propertyName(to) === to ? replace(name, to) : undefined;
}

/** The word that names the key, where the location may also start at `update` in `update.key = …`. */
function nameIn(nodes: Syntax.Node[], key: string): Syntax.Node | undefined {
  const names = nodes.toReversed().map((node) => {
    if (ts.isPropertyAccessExpression(node)) return node.name;
    return ts.isElementAccessExpression(node) ? node.argumentExpression : node;
  });
  const isKey = (name: Syntax.Node): boolean =>
    ts.isStringLiteralLike(name) ||
    ts.isBindingElement(name.parent) ||
    (name.parent as Syntax.NamedDeclaration).name === name;
  return names.find((name) => plainName(name) === key && isKey(name));
}

export const renameKey: Suggest<"rename-key"> = ({ at, from, to }, project) => {
  const name = nameIn(nodesAt(at, project), from);
  const edit = name && isSafe(name, from, to, project) ? renamed(name, to) : undefined;
  return edit && { title: `Rename ${JSON.stringify(from)} to ${JSON.stringify(to)}`, edits: [edit] };
};
