import { allKeys, type Finding } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { keysNamed } from "../../../remedies/uses.ts";
import { type Syntax, ts } from "../compiler.ts";
import { fileOf, plainName, unwrap } from "../syntax.ts";
import {
  type Codebase,
  findAll,
  functionAround,
  isTypeScript,
  namesIn,
  nodesAt,
  type Suggest,
  valueOf,
  withWrappers,
} from "./code.ts";
import { insertBefore, propertyName, replace } from "./edits.ts";
import { dependentsOf } from "./importers.ts";
import { traceUpdate } from "./trace.ts";
import { declaredTypes, takesAnyUpdate } from "./update-types.ts";
import { typeOfValue } from "./value-types.ts";

/** The nodes around a name, in those of the files that parse. */
function holdersOf(name: string, files: string[], codebase: Codebase): Syntax.Node[] {
  return files.flatMap((file) => {
    const syntax = codebase.text(file)?.includes(name) ? codebase.syntax(file) : undefined;
    return syntax ? namesIn(syntax, name).map(({ parent }) => parent) : [];
  });
}

/** Whether a type or a schema has the old name, so that code typed with it would stop compiling. */
function isTypedName(name: string, codebase: Codebase): boolean {
  return keysNamed(codebase, name).length > 0 || holdersOf(name, codebase.files, codebase).some(ts.isPropertySignature);
}

/** Whether a caller other than LangGraph may take the old name from the update. */
function isReadByCaller(update: Syntax.Node, name: string, codebase: Codebase): boolean {
  if (traceUpdate(update, codebase)?.reach !== "elsewhere") return false;
  return holdersOf(name, dependentsOf(fileOf(update).fileName, codebase), codebase).some(
    (holder) =>
      ts.isPropertyAccessExpression(holder) ||
      ts.isBindingElement(holder) ||
      (ts.isPropertyAssignment(holder) && fileOf(holder) !== fileOf(update)),
  );
}

/** False where the value is plainly not of the key's type, which makes the likeness of the names a coincidence. */
function mayFit(name: Syntax.Node, to: string, { graph }: Finding): boolean {
  const value = valueOf(name.parent);
  if (!value) return true;
  const type = ts.isObjectLiteralExpression(unwrap(value)) ? "object" : typeOfValue(value)?.replace(/.*\[\]$/, "list");
  const fitting: Record<string, string[]> = {
    string: ["text", "choice", "messages"],
    number: ["number", "choice"],
    boolean: ["choice"],
    list: ["list", "messages"],
    object: ["record", "messages"],
  };
  const graphs = [graph, ...graph.nodes.flatMap(({ calls }) => calls.map((call) => call.graph))];
  const keys = graphs.flatMap((one) => allKeys(one).get(to) ?? []);
  const shapes = keys.map((key) => (key.reducer?.kind === "append" ? "list" : key.type.shape));
  // What is written as `error` is most likely one item of `errors`.
  if (!type) return !(shapes.includes("list") && to === `${plainName(name)}s`);
  return shapes.some((shape) => shape === "other" || fitting[type]?.includes(shape));
}

/** Whether the code goes on to use the property by its old name. */
function isUsedAgain(name: Syntax.Node, variable: string): boolean {
  return findAll(functionAround(name) ?? fileOf(name), ts.isPropertyAccessExpression).some(
    (access) =>
      access.name !== name && access.name.text === plainName(name) && access.expression.getText() === variable,
  );
}

function isSafe(name: Syntax.Node, from: string, to: string, codebase: Codebase): boolean {
  const { parent } = name;
  if (ts.isObjectLiteralExpression(parent.parent) && (parent as Syntax.NamedDeclaration).name === name) {
    const holder = withWrappers(parent.parent).parent;
    if (parent.parent.properties.some((property) => plainName(property.name) === to)) return false;
    if (ts.isVariableDeclaration(holder) && isUsedAgain(name, holder.name.getText())) return false;
    if (isReadByCaller(parent.parent, from, codebase)) return false;
    return declaredTypes(parent.parent).every((type) => takesAnyUpdate(type, codebase)) || !isTypedName(from, codebase);
  }
  if (ts.isPropertyAccessExpression(parent) && isUsedAgain(name, parent.expression.getText())) return false;
  return !isTypeScript(name) || !isTypedName(from, codebase);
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

export const renameKey: Suggest<"rename-key"> = ({ at, from, to }, codebase, finding) => {
  const name = nameIn(nodesAt(at, codebase), from);
  const edit = name && mayFit(name, to, finding) && isSafe(name, from, to, codebase) ? renamed(name, to) : undefined;
  return edit && { title: `Rename ${JSON.stringify(from)} to ${JSON.stringify(to)}`, edits: [edit] };
};
