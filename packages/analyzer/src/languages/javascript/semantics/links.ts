import { remember } from "@contract-check/core";
import { DEFAULT_EXPORT } from "../../../ir/names.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { hasModifier, plainName } from "../syntax.ts";

export interface Imported {
  specifier: Syntax.StringLiteralLike;
  /** `*` for the whole module. */
  name: string;
}

export type TypeDeclaration =
  Syntax.InterfaceDeclaration | Syntax.TypeAliasDeclaration | Syntax.ClassDeclaration | Syntax.EnumDeclaration;

/** What a module or a block imports and exports, and the types that it declares. None of that is in the IR. */
export interface Links {
  types: Map<string, TypeDeclaration>;
  imports: Map<string, Imported>;
  /** A local name, or what is passed on from another module. */
  exports: Map<string, string | Imported>;
  exportsAllOf: Syntax.StringLiteralLike[];
}

export type Container = Syntax.Node & { statements: readonly Syntax.Statement[] };

function addImport(found: Links, { importClause, moduleSpecifier: specifier }: Syntax.ImportDeclaration): void {
  // The parser takes any expression for a module's name, here and in an export.
  if (!ts.isStringLiteralLike(specifier)) return;
  if (importClause?.name) found.imports.set(importClause.name.text, { specifier, name: "default" });
  const named = importClause?.namedBindings;
  if (!named) return;
  if (ts.isNamespaceImport(named)) found.imports.set(named.name.text, { specifier, name: "*" });
  else
    for (const { name, propertyName = name } of named.elements)
      found.imports.set(name.text, { specifier, name: propertyName.text });
}

function addExport(found: Links, { exportClause, moduleSpecifier: specifier }: Syntax.ExportDeclaration): void {
  if (specifier && !ts.isStringLiteralLike(specifier)) return;
  if (!exportClause) {
    if (specifier) found.exportsAllOf.push(specifier);
  } else if (ts.isNamespaceExport(exportClause)) {
    if (specifier) found.exports.set(exportClause.name.text, { specifier, name: "*" });
  } else {
    for (const { name, propertyName = name } of exportClause.elements) {
      found.exports.set(name.text, specifier ? { specifier, name: propertyName.text } : propertyName.text);
    }
  }
}

function namesIn(name: Syntax.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isOmittedExpression(element) ? [] : namesIn(element.name)));
}

function isTypeDeclaration(node: Syntax.Node): node is TypeDeclaration {
  return (
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isEnumDeclaration(node)
  );
}

function add(found: Links, statement: Syntax.Statement): void {
  if (ts.isImportDeclaration(statement)) return addImport(found, statement);
  if (ts.isExportDeclaration(statement)) return addExport(found, statement);
  if (ts.isExportAssignment(statement)) return void found.exports.set("default", DEFAULT_EXPORT);
  if (ts.isImportEqualsDeclaration(statement)) {
    const specifier = ts.isExternalModuleReference(statement.moduleReference) && statement.moduleReference.expression;
    if (specifier && ts.isStringLiteralLike(specifier))
      found.imports.set(statement.name.text, { specifier, name: "*" });
    return;
  }
  const own = plainName((statement as Syntax.DeclarationStatement).name) ?? DEFAULT_EXPORT;
  if (isTypeDeclaration(statement)) found.types.set(own, statement);
  else if (hasModifier(statement, Kind.DeclareKeyword)) return;
  if (!hasModifier(statement, Kind.ExportKeyword)) return;
  const names = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.flatMap(({ name }) => namesIn(name))
    : [own];
  for (const name of names) found.exports.set(hasModifier(statement, Kind.DefaultKeyword) ? "default" : name, name);
}

const known = new WeakMap<Container, Links>();

export function linksOf(container: Container): Links {
  return remember(known, container, () => {
    const found: Links = { types: new Map(), imports: new Map(), exports: new Map(), exportsAllOf: [] };
    for (const statement of container.statements) add(found, statement);
    return found;
  });
}
