import { remember } from "@contract-check/core";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { fileOf, isAssignment, isTransparent, walk } from "../syntax.ts";
import { findAll } from "./code.ts";

/** A declared name, and the places in its file that mean it. */
export interface Binding {
  /** More than one for an overloaded function, or a variable that is declared again. */
  declarations: Syntax.Node[];
  references: Syntax.Identifier[];
  isAssigned?: boolean;
}

interface Scope {
  node: Syntax.Node;
  outer?: Scope;
  names: Map<string, Binding>;
}

export function isReference(node: Syntax.Node): node is Syntax.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { parent } = node;
  if (ts.isExportSpecifier(parent))
    return !parent.parent.parent.moduleSpecifier && node === (parent.propertyName ?? parent.name);
  const { name, propertyName, right } = parent as Partial<Record<"name" | "propertyName" | "right", Syntax.Node>>;
  if (ts.isQualifiedName(parent)) return node !== right;
  return ts.isShorthandPropertyAssignment(parent) || (node !== name && node !== propertyName);
}

function opensScope(node: Syntax.Node): boolean {
  const { Block, ModuleBlock, CaseBlock, CatchClause, ForStatement, ForInStatement, ForOfStatement } = Kind;
  const blocks = [Block, ModuleBlock, CaseBlock, CatchClause, ForStatement, ForInStatement, ForOfStatement];
  return blocks.includes(node.kind) || ts.isFunctionLike(node);
}

/** The scope in which a declaration binds its name, which is seen from `scope`. */
function homeOf(declaration: Syntax.Node, scope: Scope): Scope | undefined {
  if (ts.isFunctionDeclaration(declaration)) return scope.outer;
  if (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration)) {
    const list = ts.findAncestor(declaration, (one) => ts.isVariableDeclaration(one) || ts.isParameter(one))!.parent;
    const isVar = ts.isVariableDeclarationList(list) && !(list.flags & ts.NodeFlags.BlockScoped);
    while (isVar && scope.outer && !ts.isFunctionLike(scope.node)) scope = scope.outer;
    return scope;
  }
  const { Parameter, FunctionExpression, ClassDeclaration, TypeAliasDeclaration, InterfaceDeclaration } = Kind;
  const declares = [Parameter, FunctionExpression, ClassDeclaration, TypeAliasDeclaration, InterfaceDeclaration];
  return [...declares, Kind.ImportSpecifier, Kind.ImportClause, Kind.NamespaceImport].includes(declaration.kind)
    ? scope
    : undefined;
}

function bind(file: Syntax.SourceFile): Map<Syntax.Node, Binding> {
  const bindings = new Map<Syntax.Node, Binding>();
  const references: [Syntax.Identifier, Scope][] = [];
  let scope: Scope = { node: file, names: new Map() };
  walk(file, (node) => {
    while (scope.outer && scope.node.end <= node.pos) scope = scope.outer;
    if (opensScope(node)) scope = { node, outer: scope, names: new Map() };
    if (!ts.isIdentifier(node)) return;
    const declaration = node.parent as Syntax.NamedDeclaration;
    const home = declaration.name === node ? homeOf(declaration, scope) : undefined;
    if (home) {
      const binding = remember(home.names, node.text, () => ({ declarations: [], references: [] }));
      binding.declarations.push(declaration);
      bindings.set(node, binding);
    } else if (isReference(node)) references.push([node, scope]);
  });
  for (const [reference, from] of references) {
    let home: Scope | undefined = from;
    while (home && !home.names.has(reference.text)) home = home.outer;
    const binding = home?.names.get(reference.text);
    binding?.references.push(reference);
    if (binding) bindings.set(reference, binding);
  }
  return bindings;
}

const bound = new WeakMap<Syntax.SourceFile, Map<Syntax.Node, Binding>>();

/** What a name means, where it is declared or where it is used. Undefined for a global. */
export function bindingOf(name: Syntax.Node): Binding | undefined {
  const file = fileOf(name);
  return remember(bound, file, () => bind(file)).get(name);
}

function isAssigned(reference: Syntax.Node): boolean {
  const isPattern = ({ kind }: Syntax.Node): boolean =>
    [Kind.ArrayLiteralExpression, Kind.SpreadElement, Kind.ObjectLiteralExpression].includes(kind);
  let target = reference;
  while (
    isTransparent(target.parent) ||
    isPattern(target.parent) ||
    ts.isObjectLiteralExpression(target.parent.parent ?? target)
  )
    target = target.parent;
  const { parent } = target;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === Kind.PlusPlusToken || parent.operator === Kind.MinusMinusToken;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === target;
  return isAssignment(parent) && parent.left === target;
}

/** The declaration of a name that keeps the value it is declared with. */
export function constantOf(name: Syntax.Node): Syntax.Node | undefined {
  const binding = ts.isIdentifier(name) ? bindingOf(name) : undefined;
  if (binding?.declarations.length !== 1) return undefined;
  binding.isAssigned ??= binding.references.some(isAssigned);
  return binding.isAssigned ? undefined : binding.declarations[0];
}

/** Whether something that is declared outside some code would be left unused without it. */
export function holdsLastUse(code: Syntax.Node): boolean {
  const isInside = (node: Syntax.Node): boolean => code.pos <= node.pos && node.end <= code.end;
  return findAll(code, isReference)
    .flatMap((name) => bindingOf(name) ?? [])
    .some(({ declarations, references }) => !declarations.some(isInside) && references.every(isInside));
}
