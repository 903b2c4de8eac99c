import type { Statement } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { at, constantAt, type Context, endOf, marksBetween, textAt } from "./context.ts";
import { binding } from "./targets.ts";
import { importedBy, variableOfImport } from "./variables.ts";

// A specifier is a module (`a.b`, `..c`) or a name in one (`a.b:name`). Of several joined by `|`, the first to be found counts.

function dotted(c: Context, { start, end }: Syntax): string {
  return marksBetween(c, start, end).replaceAll(" ", "");
}

function specifierOf(c: Context, statement: Syntax, imported: Syntax): string {
  const isAliased = imported.type === "aliased_import";
  const name = isAliased ? imported.children[0]! : imported;
  if (statement.type === "import_from_statement") return `${dotted(c, statement.children[0]!)}:${dotted(c, name)}`;
  return dotted(c, isAliased ? name : name.children[0]!);
}

export function lowerImport(c: Context, node: Syntax): Statement[] {
  return importedBy(node).map((imported) => {
    const name = variableOfImport(imported);
    const text = [specifierOf(c, node, imported), c.fallbacks?.get(textAt(c, name)) ?? []].flat().join("|");
    const value = at(c, imported, {
      kind: "import",
      specifier: constantAt(c, endOf(imported), text),
      isDeferred: false,
    });
    return binding(c, imported, name, value, true);
  });
}

/** Where the handlers of a `try` import each name from. */
export function fallbacksIn(c: Context, handlers: Syntax[]): Map<string, string> {
  const found = new Map<string, string>();
  const visit = (node: Syntax): void => {
    if (!/^import_(from_)?statement$/.test(node.type)) {
      if (/^(block|try_statement|except_clause)$/.test(node.type)) node.children.forEach(visit);
      return;
    }
    for (const imported of importedBy(node)) {
      const name = textAt(c, variableOfImport(imported));
      found.set(name, [found.get(name) ?? [], specifierOf(c, node, imported)].flat().join("|"));
    }
  };
  handlers.forEach(visit);
  return found;
}
