import { isTestOf } from "@contract-check/core";
import type { Machine } from "../evaluator/machine.ts";
import { Module, moduleOf } from "../evaluator/modules.ts";
import {
  fileOf,
  hasModifier,
  isFunctionNode,
  isTransparent,
  plainName,
  unwrap,
  walk,
} from "../languages/javascript/syntax.ts";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { isTopLevel } from "./entering.ts";
import { declaredName } from "./names.ts";

export type Site = Syntax.CallExpression | Syntax.NewExpression;

const DEEPEST_HEIR = 4;

/** The expression that names what is called. For `super(…)`, the base class. */
export function calleeOf(site: Site): Syntax.Expression {
  const callee = unwrap(site.expression);
  if (callee.kind !== Kind.SuperKeyword) return callee;
  return ts.findAncestor(site, ts.isClassLike)?.heritageClauses?.[0]?.types[0]?.expression ?? callee;
}

export function lastName(expression: Syntax.Expression): string | undefined {
  return plainName(ts.isPropertyAccessExpression(expression) ? expression.name : expression);
}

/** The calls in a file that look as if they make a graph. */
export function sitesIn(file: Syntax.SourceFile, names: ReadonlySet<string>): Site[] {
  const calls: Site[] = [];
  walk(file, (node) => {
    if (ts.isCallOrNewExpression(node)) calls.push(node);
  });
  return calls.filter((call) => names.has(lastName(calleeOf(call)) ?? ""));
}

function isUse(name: Syntax.Identifier): boolean {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) || ts.isShorthandPropertyAssignment(parent)) return true;
  return (
    (parent as Syntax.NamedDeclaration).name !== name &&
    !ts.isImportOrExportSpecifier(parent) &&
    !ts.isTypeReferenceNode(parent) &&
    !ts.isTypeQueryNode(parent)
  );
}

/** The call that a name is the callee of, or else the name. */
function callAround(name: Syntax.Identifier): Syntax.Node {
  let callee: Syntax.Node =
    ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  while (isTransparent(callee.parent)) callee = callee.parent;
  return ts.isCallOrNewExpression(callee.parent) && callee.parent.expression === callee ? callee.parent : name;
}

function usesIn(file: Syntax.SourceFile, name: string): Syntax.Node[] {
  const names = new Set([name]);
  const uses: Syntax.Node[] = [];
  walk(file, (node) => {
    if (ts.isImportSpecifier(node) && node.propertyName?.text === name) names.add(node.name.text);
    else if (ts.isIdentifier(node) && names.has(node.text) && isUse(node)) uses.push(callAround(node));
  });
  return uses;
}

/** Whether other files can name a unit: a member of something, or part of a module's exports. */
function isPublic(module: Module, unit: Syntax.Node, name: string): boolean {
  const { exports, values } = module.lazy.declarations;
  if (ts.isClassLike(unit.parent))
    return !(ts.getCombinedModifierFlags(unit as Syntax.Declaration) & ts.ModifierFlags.Private);
  return exports.size === 0 || !values.has(name) || [...exports.values()].includes(name) || exports.has("default");
}

/** The places outside tests that use a unit of code: its callers, or for a builder in a variable, that variable's users. */
export function usesOf(m: Machine, unit: Syntax.Node): Syntax.Node[] {
  const named = isTopLevel(unit) && ts.isVariableStatement(unit) ? unit.declarationList.declarations[0]! : unit;
  const name = declaredName(named);
  // A callback is run by the code around it.
  if (name === undefined)
    return isFunctionNode(unit) && !ts.isSourceFile(unit.parent)
      ? [ts.isCallExpression(unit.parent) ? unit.parent : unit]
      : [];
  const home = fileOf(unit);
  // A method's name says little: whoever calls it names its class too.
  const className = ts.isClassLike(unit.parent) ? declaredName(unit.parent) : undefined;
  const others = isPublic(moduleOf(m, home.fileName) as Module, unit, name)
    ? m.files.mentioning(className ?? name, home.fileName)
    : [];
  const uses = usesIn(home, name).filter((use) => use.pos < unit.pos || use.end > unit.end);
  for (const file of others) {
    const module =
      file === home.fileName || isTestOf(file, home.fileName) || !m.files.text(file).includes(name)
        ? undefined
        : moduleOf(m, file);
    if (module instanceof Module) uses.push(...usesIn(module.syntax, name));
  }
  return uses;
}

/** The classes that extend a class and can have instances. */
export function heirsOf(m: Machine, type: Syntax.ClassLikeDeclaration, depth = 0): Syntax.ClassLikeDeclaration[] {
  const clauses = depth < DEEPEST_HEIR ? usesOf(m, type).map((use) => use.parent.parent) : [];
  const heirs = clauses
    .filter((clause) => ts.isHeritageClause(clause) && clause.token === Kind.ExtendsKeyword)
    .map((clause) => clause.parent as Syntax.ClassLikeDeclaration);
  return heirs.flatMap((heir) => (hasModifier(heir, Kind.AbstractKeyword) ? heirsOf(m, heir, depth + 1) : [heir]));
}
