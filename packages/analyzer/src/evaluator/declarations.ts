import { remember } from "@contract-check/core";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import {
  boundNames,
  hasModifier,
  isAssignment,
  isFunctionNode,
  plainName,
  unwrap,
  walk,
  wiresGraph,
} from "../languages/javascript/syntax.ts";

export type Declaration =
  | Syntax.VariableDeclaration
  | Syntax.FunctionDeclaration
  | Syntax.ClassDeclaration
  | Syntax.EnumDeclaration
  | Syntax.ModuleDeclaration
  | Syntax.ExportAssignment;

export interface Imported {
  specifier: Syntax.StringLiteralLike;
  /** `*` for the whole module. */
  name: string;
}

/** What a module or a block declares, found without evaluating anything. */
export interface Declarations {
  values: Map<string, Declaration>;
  types: Map<
    string,
    Syntax.InterfaceDeclaration | Syntax.TypeAliasDeclaration | Syntax.ClassDeclaration | Syntax.EnumDeclaration
  >;
  imports: Map<string, Imported>;
  /** A local name, or what is passed on from another module. */
  exports: Map<string, string | Imported>;
  exportsAllOf: Syntax.StringLiteralLike[];
  /** Statements that can change a value declared beside them, in order. */
  effects: Syntax.Statement[];
}

function addImport(found: Declarations, { importClause, moduleSpecifier: specifier }: Syntax.ImportDeclaration): void {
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

function addExport(found: Declarations, { exportClause, moduleSpecifier: specifier }: Syntax.ExportDeclaration): void {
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

function add(found: Declarations, statement: Syntax.Statement): void {
  const publish = (name: string): void => {
    if (hasModifier(statement, Kind.ExportKeyword))
      found.exports.set(hasModifier(statement, Kind.DefaultKeyword) ? "default" : name, name);
  };
  if (ts.isImportDeclaration(statement)) addImport(found, statement);
  else if (ts.isExportDeclaration(statement)) addExport(found, statement);
  else if (ts.isImportEqualsDeclaration(statement)) {
    const specifier = ts.isExternalModuleReference(statement.moduleReference) && statement.moduleReference.expression;
    if (specifier && ts.isStringLiteralLike(specifier))
      found.imports.set(statement.name.text, { specifier, name: "*" });
  } else if (ts.isExportAssignment(statement)) {
    found.values.set("default", statement);
    found.exports.set("default", "default");
    found.effects.push(statement);
  } else if (ts.isVariableStatement(statement)) {
    if (hasModifier(statement, Kind.DeclareKeyword)) return;
    for (const declaration of statement.declarationList.declarations) {
      for (const name of boundNames(declaration.name)) {
        found.values.set(name, declaration);
        publish(name);
      }
    }
    found.effects.push(statement);
  } else if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement)) {
    found.types.set(statement.name.text, statement);
    publish(statement.name.text);
  } else if (
    ts.isFunctionDeclaration(statement) ||
    ts.isClassDeclaration(statement) ||
    ts.isEnumDeclaration(statement)
  ) {
    const name = plainName(statement.name) ?? "default";
    if (!ts.isFunctionDeclaration(statement)) found.types.set(name, statement);
    if (!ts.isFunctionDeclaration(statement) || statement.body) found.values.set(name, statement);
    publish(name);
  } else if (!ts.isModuleDeclaration(statement)) found.effects.push(statement);
  else if (!hasModifier(statement, Kind.DeclareKeyword) && !found.values.has(statement.name.text)) {
    found.values.set(statement.name.text, statement);
    publish(statement.name.text);
  }
}

export type Container = Syntax.Node & { statements: readonly Syntax.Statement[] };

const known = new WeakMap<Container, Declarations>();

export function declarationsOf(container: Container): Declarations {
  return remember(known, container, () => {
    const found: Declarations = {
      values: new Map(),
      types: new Map(),
      imports: new Map(),
      exports: new Map(),
      exportsAllOf: [],
      effects: [],
    };
    for (const statement of container.statements) add(found, statement);
    return found;
  });
}

/** Whether a function runs where it stands: it is called on the spot, or for each item of a list. */
function runsInPlace(node: Syntax.Node): boolean {
  let outer = node;
  while (ts.isParenthesizedExpression(outer.parent)) outer = outer.parent;
  if (!ts.isCallExpression(outer.parent)) return false;
  const callee = unwrap(outer.parent.expression);
  return (
    callee === node ||
    (ts.isPropertyAccessExpression(callee) && /^(forEach|map|reduce|flatMap)$/.test(callee.name.text))
  );
}

const mentioned = new WeakMap<Syntax.Node, Set<string>>();

/** The variables that code uses when it runs, leaving out functions that it only defines. */
export function mentionsOf(root: Syntax.Node): Set<string> {
  return remember(mentioned, root, () => {
    const names = new Set<string>();
    walk(root, (node) => {
      if (ts.isIdentifier(node)) {
        const { parent } = node;
        if ((parent as { name?: Syntax.Node }).name !== node || ts.isShorthandPropertyAssignment(parent))
          names.add(node.text);
      }
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return false;
      return (
        node === root ||
        !isFunctionNode(node) ||
        runsInPlace(node) ||
        (ts.isExpressionStatement(root) && wiresGraph(node) && !isAssignment(root.expression))
      );
    });
    return names;
  });
}
