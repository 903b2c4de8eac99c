import { Kind, type Syntax, ts } from "../compiler.ts";
import { fileOf, type FunctionNode, isFunctionNode, isTransparent } from "../syntax.ts";
import { bindingOf } from "./bindings.ts";
import { type Codebase, functionAround, isTypeScript, namesIn, typeArgument, withWrappers } from "./code.ts";
import { importsOf } from "./imports.ts";

/** The types that the code declares for an object literal: on a cast, on its variable, and on the function around it. */
export function declaredTypes(object: Syntax.Node): Syntax.TypeNode[] {
  const owner = functionAround(object);
  const holders: Syntax.Node[] = [];
  for (let node = object; isTransparent(node.parent); node = node.parent) holders.push(node.parent);
  const { parent } = withWrappers(object);
  if (ts.isVariableDeclaration(parent)) holders.push(parent);
  if (owner) holders.push(owner, withWrappers(owner).parent);
  const isHolder = (node: Syntax.Node): boolean => node === owner || !isFunctionNode(node);
  return holders.filter(isHolder).flatMap((holder) => (holder as { type?: Syntax.TypeNode }).type ?? []);
}

/** What the name of a type stands for, in this file or in the one that it is imported from. */
function aliased(type: Syntax.TypeNode, codebase: Codebase): Syntax.TypeNode | undefined {
  if (!ts.isTypeReferenceNode(type) || !ts.isIdentifier(type.typeName)) return undefined;
  const { text } = type.typeName;
  const imported = importsOf(type).find(({ local }) => local === text);
  const file = imported && codebase.resolve(imported.module, fileOf(type).fileName);
  const syntax = file ? codebase.syntax(file) : undefined;
  const declarations =
    imported && syntax
      ? namesIn(syntax, imported.exported).map(({ parent }) => parent)
      : bindingOf(type.typeName)?.declarations;
  return declarations?.find(ts.isTypeAliasDeclaration)?.type;
}

/** The types that an update may have under a type, which may be that of a function or a promise. */
function resultsOf(type: Syntax.TypeNode, codebase: Codebase, depth = 0): Syntax.TypeNode[] {
  const isAround = ts.isFunctionTypeNode(type) || ts.isParenthesizedTypeNode(type);
  const inner = isAround ? type.type : (typeArgument(type, "Promise") ?? aliased(type, codebase));
  const parts = ts.isUnionTypeNode(type) ? type.types : inner && [inner];
  return parts && depth < 8 ? parts.flatMap((part) => resultsOf(part, codebase, depth + 1)) : [type];
}

const ANY_UPDATE =
  /^(any|unknown|object|Record<string, (any|unknown)>|typeof [\w$.]+\.(Update|Node)|Command)$|^GraphNode\b/;

function takes(type: Syntax.TypeNode, codebase: Codebase, test: (text: string) => boolean): boolean {
  const results = resultsOf(type, codebase).map((result) => result.getText());
  // In a union, `Command` says nothing of the plain updates.
  const updates = results.length > 1 ? results.filter((text) => !/^(Command|void|undefined)$/.test(text)) : results;
  return updates.every(test);
}

/** Whether a type is LangGraph's own for a node or an update, or says nothing, and so takes any update. */
export function takesAnyUpdate(type: Syntax.TypeNode, codebase: Codebase): boolean {
  return takes(type, codebase, (text) => ANY_UPDATE.test(text));
}

/** Whether a type lets an update leave out any key. */
export function takesPart(type: Syntax.TypeNode, codebase: Codebase): boolean {
  const isPartial = (text: string): boolean => /^(Partial|UpdateType)<[^&]*>$/.test(text);
  return takes(type, codebase, (text) => ANY_UPDATE.test(text) || isPartial(text));
}

/** Spreading `any` keeps the compiler from checking what stands beside it, and without it errors may come to light. */
export function isCheckedOnlyAfterwards(owner: FunctionNode): boolean {
  const saysAny = (type: Syntax.TypeNode | undefined): boolean =>
    !!type && (typeArgument(type, "Promise") ?? type).kind === Kind.AnyKeyword;
  return saysAny(owner.parameters[0]?.type) && !saysAny(owner.type);
}

/** Whether a comment gives a JavaScript function a result that may need every key. */
export function hasTypeInComment(owner: FunctionNode): boolean {
  const { parent } = owner;
  const documented = ts.isVariableDeclaration(parent) ? parent.parent : owner;
  const start = ts.isVariableDeclarationList(documented) ? documented.parent : documented;
  const comment = fileOf(owner).text.slice(start.pos, start.getStart());
  return !isTypeScript(owner) && /@(returns?|type)\s*\{(?![^\n]*(Partial|Update|[Oo]bject))/.test(comment);
}
