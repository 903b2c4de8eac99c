import { groupBy } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { type Syntax, ts } from "../compiler.ts";
import { fileOf } from "../syntax.ts";
import { type Binding, bindingOf, isReference } from "./bindings.ts";
import { type Codebase, findAll, functionAround, nodesStarting } from "./code.ts";
import { insertBefore, removeItem, replace, splice } from "./edits.ts";

/** A name that marks a parameter as unused, and hides nothing in its function. */
function unusedName(name: string, parameter: Syntax.Node): string {
  const taken = new Set(findAll(parameter.parent, ts.isIdentifier).map(({ text }) => text));
  do name = `_${name}`;
  while (taken.has(name));
  return name;
}

/** With its line, if it has that to itself. */
function removeStatement(statement: Syntax.Node): Edit {
  const { text } = fileOf(statement);
  const start = statement.getStart();
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const [rest] = /^[ \t]*(\r?\n)?/.exec(text.slice(statement.end))!;
  const isAlone = rest.endsWith("\n") && text.slice(lineStart, start).trim() === "";
  if (isAlone) return splice(statement, lineStart, statement.end + rest.length, "");
  return splice(statement, start, statement.end + (rest.endsWith("\n") ? 0 : rest.length), "");
}

/** Only the state and its old values lose their last use, so a declaration can go without losing an effect. */
function removeDeclaration(declaration: Syntax.Node): Edit[] {
  if (ts.isVariableDeclaration(declaration)) {
    const { declarations, parent: statement } = declaration.parent as Syntax.VariableDeclarationList;
    if (!ts.isVariableStatement(statement)) return [];
    if (declarations.length === 1) return [removeStatement(statement)];
    return declaration === declarations[0] ? [] : [splice(statement, declaration.pos - 1, declaration.end, "")];
  }
  const { name } = declaration as Syntax.ParameterDeclaration;
  if (!ts.isIdentifier(name)) return [replace(name, unusedName("state", declaration))];
  const marks = unusedName(name.text, declaration).slice(0, -name.text.length);
  return name.text.startsWith("_") ? [] : [insertBefore(name, marks)];
}

function removeAll(unused: Syntax.Node[]): Edit[] {
  const patterns = groupBy(unused.filter(ts.isBindingElement), ({ parent }) => parent);
  return [
    ...unused.filter((one) => !ts.isBindingElement(one)).flatMap(removeDeclaration),
    ...[...patterns].flatMap(([{ elements, parent }, gone]) => {
      // Beside a rest element, an unused name still keeps its key out of the rest.
      if ((elements.at(-1) as Syntax.BindingElement).dotDotDotToken) return [];
      const kept = elements.find((one) => !gone.includes(one as Syntax.BindingElement));
      return kept ? gone.map((one) => removeItem(one, elements, one.pos < kept.pos)) : removeDeclaration(parent);
    }),
  ];
}

/** Adds to some edits those that take out the variables which they leave unused, as `noUnusedLocals` would reject them. */
export function withoutOrphans(edits: Edit[], codebase: Codebase): Edit[] {
  const removed = new Set<Syntax.Node>();
  const unused = new Set<Binding>();
  let tidying: Edit[] = [];
  for (let latest = edits; ; latest = tidying = removeAll([...unused].map(({ declarations }) => declarations[0]!))) {
    const touched = new Set<Binding | undefined>();
    for (const { file, start, end } of latest) {
      const syntax = codebase.syntax(file)!;
      for (let offset = start; offset < end; offset++) {
        const name = nodesStarting(offset, syntax).at(-1);
        if (!name || !isReference(name) || removed.has(name)) continue;
        removed.add(name);
        touched.add(bindingOf(name));
      }
    }
    if (touched.size === 0) return [...edits, ...tidying];
    for (const binding of touched) {
      const [declaration] = binding?.declarations ?? [];
      const isVariable =
        declaration &&
        (ts.isParameter(declaration) || ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration));
      if (binding && isVariable && functionAround(declaration) && binding.references.every((one) => removed.has(one)))
        unused.add(binding);
    }
  }
}
