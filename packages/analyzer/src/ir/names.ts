import { posix } from "node:path";
import { lastName, type Node, ofKind } from "./nodes.ts";
import type { Place } from "./places.ts";
import { ancestorsOf } from "./walk.ts";

/** The name of the variable, property or field that a node is, or that it gives a value. */
function nameGivenBy(node: Node | undefined): string | undefined {
  if (node?.kind === "entry") return typeof node.key === "string" ? node.key : undefined;
  if (node?.kind === "field" || node?.kind === "class") return node.name;
  const gives = node?.kind === "declarator" || node?.kind === "parameter" || node?.kind === "assign";
  const name = gives ? lastName(node.target) : undefined;
  return name === DEFAULT_EXPORT ? undefined : name;
}

/** The variable that a module's unnamed export is lowered to. */
export const DEFAULT_EXPORT = "default";

/** The name under which other code refers to a function, class or field. */
export function declaredName(node: Node): string | undefined {
  const isNamed = node.kind !== "function" || (node.role !== "anonymous" && node.role !== "inline");
  const own = node.kind === "function" ? node.name : nameGivenBy(node);
  if (isNamed && own !== undefined) return own;
  const holder = ancestorsOf(node).find(({ kind }) => kind !== "group");
  if (holder?.kind === "class")
    return node.kind === "function" && node.role === "constructor" ? declaredName(holder) : undefined;
  return holder?.kind === "parameter" ? undefined : nameGivenBy(holder);
}

/** What to call a thing without a name: the class or function that makes it, else its variable, else its file. */
export function nameAround(place: Place): string {
  const ancestors = ancestorsOf(place);
  let variable: string | undefined;
  for (const [index, node] of ancestors.entries()) {
    const owner = node.kind === "function" ? declaredName(ofKind(ancestors[index + 1], "class") ?? node) : undefined;
    if (owner !== undefined) return owner;
    variable ??= nameGivenBy(node);
  }
  return variable ?? posix.parse(place.file.path).name;
}
