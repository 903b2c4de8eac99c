import { indexed } from "../../../remedies/uses.ts";
import { type Syntax, ts } from "../compiler.ts";
import { plainName } from "../syntax.ts";
import { bindingOf } from "./bindings.ts";
import { type Codebase, findAll, withWrappers } from "./code.ts";
import { importersOf, isPublished } from "./importers.ts";

/** Where other files get at an export. */
export interface ExportUses {
  expressions: Syntax.Node[];
  /** Code that cannot be seen or followed may use it too. */
  isOpen: boolean;
}

const textsIn = indexed(
  (file: Syntax.SourceFile) => findAll(file, ts.isStringLiteralLike),
  ({ text }) => text,
);

/** The name under which `target = …` exports a value in CommonJS, with `*` for the whole module. */
export function commonJsName(target: Syntax.Node): string | undefined {
  const text = target.getText();
  return text === "module.exports" ? "*" : /^(?:module\.)?exports\.([\w$]+)$/.exec(text)?.[1];
}

export function usesOfExport(file: string, name: string, isCommonJs: boolean, codebase: Codebase): ExportUses {
  const uses: ExportUses = { expressions: [], isOpen: false };
  const pending = new Map([[`${file}\0${name}`, { file, name }]]);
  const handOn = (file: string, name: string): void => void pending.set(`${file}\0${name}`, { file, name });
  const addVariable = (variable: Syntax.Node): void => {
    const binding = bindingOf(variable);
    if (binding) uses.expressions.push(...binding.references);
    else uses.isOpen = true;
  };

  /** An expression whose value is the whole module. */
  const readModule = (module: Syntax.Node, name: string): void => {
    const { parent } = withWrappers(module);
    const pattern = ts.isVariableDeclaration(parent) ? parent.name : undefined;
    if (ts.isPropertyAccessExpression(parent) && parent.name.text !== "then") {
      if (parent.name.text === name) uses.expressions.push(parent);
    } else if (pattern && ts.isObjectBindingPattern(pattern)) {
      for (const element of pattern.elements) {
        const taken = plainName(element.propertyName ?? element.name);
        if (element.dotDotDotToken || taken === undefined) uses.isOpen = true;
        else if (taken === name) addVariable(element.name);
      }
    } else if (pattern && ts.isIdentifier(pattern) && !ts.isIdentifier(module)) {
      for (const reference of bindingOf(pattern)!.references) readModule(reference, name);
    } else uses.isOpen ||= !ts.isExpressionStatement(parent);
  };

  const readImport = (holder: Syntax.Node, importer: string, name: string): void => {
    if (ts.isCallExpression(holder)) return readModule(holder, name);
    if (ts.isExportDeclaration(holder)) {
      const list = holder.exportClause;
      if (!list) handOn(importer, name);
      else if (!ts.isNamedExports(list)) uses.isOpen = true;
      else
        for (const one of list.elements)
          if ((one.propertyName ?? one.name).text === name) handOn(importer, one.name.text);
    } else if (ts.isImportDeclaration(holder)) {
      const { name: byDefault, namedBindings: list } = holder.importClause ?? {};
      if (byDefault && name === "default") addVariable(byDefault);
      // The default export of a CommonJS module is the whole module.
      else if (byDefault && isCommonJs)
        for (const reference of bindingOf(byDefault)!.references) readModule(reference, name);
      if (list && ts.isNamespaceImport(list)) {
        for (const reference of bindingOf(list.name)!.references) readModule(reference, name);
      } else
        for (const one of list?.elements ?? []) if ((one.propertyName ?? one.name).text === name) addVariable(one.name);
    } else uses.isOpen = true;
  };

  for (const { file, name } of pending.values()) {
    uses.isOpen ||= isPublished(file, codebase);
    for (const { importer, specifier, isComputed } of importersOf(file, codebase)) {
      const syntax = isComputed ? undefined : codebase.syntax(importer);
      uses.isOpen ||= !syntax;
      for (const literal of syntax ? textsIn(syntax, specifier) : []) readImport(literal.parent, importer, name);
    }
  }
  return uses;
}
