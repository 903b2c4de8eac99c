import { posix } from "node:path";
import { fileOf, isAssignment, isFunctionNode, isTransparent, plainName } from "../languages/javascript/syntax.ts";
import { type Syntax, ts } from "../languages/javascript/compiler.ts";

/** The name under which other code refers to a declaration, or to an expression that is assigned. */
export function declaredName(node: Syntax.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return declaredName(node.parent);
  const own =
    ts.isPropertyAccessExpression(node) || ts.isFunctionExpression(node)
      ? undefined
      : plainName((node as Syntax.NamedDeclaration).name);
  if (own !== undefined) return own;
  let outer = node.parent as Syntax.Node | undefined;
  while (outer && isTransparent(outer)) outer = outer.parent;
  if (outer && isAssignment(outer))
    return plainName(ts.isPropertyAccessExpression(outer.left) ? outer.left.name : outer.left);
  const isHeld =
    outer && (ts.isVariableDeclaration(outer) || ts.isPropertyAssignment(outer) || ts.isPropertyDeclaration(outer));
  return isHeld ? plainName((outer as Syntax.NamedDeclaration).name) : undefined;
}

/** What to call a graph without a name: the class or function that builds it, else its variable, else its file. */
export function nameAround(site: Syntax.Node): string {
  let variable: string | undefined;
  for (let node: Syntax.Node | undefined = site; node; node = node.parent) {
    const owner = isFunctionNode(node) ? declaredName(ts.isClassLike(node.parent) ? node.parent : node) : undefined;
    if (owner !== undefined) return owner;
    variable ??= declaredName(node);
  }
  return variable ?? posix.parse(fileOf(site).fileName).name;
}
