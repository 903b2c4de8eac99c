import { declarationsOf } from "../../ir/declarations.ts";
import { type Expression, lastName, type Node, ofKind, type Program, spelt, ungrouped } from "../../ir/nodes.ts";
import { codeAt } from "../../ir/places.ts";
import { nodesAround, occurrencesOf, wholeOf } from "../../ir/walk.ts";
import type { KnownMakers, MakerNames, Makers } from "../language.ts";
import { loneMiddleware } from "./library/lone-middleware.ts";
import { GRAPH_MAKERS, importsOf, MAKER_PACKAGE, STATE_GRAPH } from "./search-words.ts";

/** LangChain's older `create_react_agent` has the same name, and makes no graph. */
function isLibraryMaker(module: string, name: string | undefined): boolean {
  if (name === "create_react_agent" && module.startsWith("langchain")) return false;
  return MAKER_PACKAGE.test(module) && GRAPH_MAKERS.includes(name ?? "");
}

/** The name that some code gives to a maker that it ends in, and whether the graph is then made elsewhere. */
function renaming(path: Node[], end: number): { name?: string; hasConstructor?: boolean } {
  const holder = path.find(({ kind }) => kind !== "name" && kind !== "member" && kind !== "chain" && kind !== "group");
  const isIt = (value: Expression | undefined): boolean => ungrouped(value)?.end === end;
  if (holder?.kind === "declarator" || holder?.kind === "assign")
    return isIt(holder.value) && holder.value?.kind !== "import" ? { name: lastName(holder.target) } : {};
  if (holder?.kind === "parameter") return isIt(holder.fallback) ? { name: lastName(holder.target) } : {};
  if (holder?.kind === "field") return isIt(holder.value) ? { name: holder.name } : {};
  if (holder?.kind !== "class" || !holder.bases.some((base) => base.start < end && end <= base.end)) return {};
  return {
    name: holder.name,
    hasConstructor: holder.members.some((one) => ofKind(one, "function")?.role === "constructor"),
  };
}

export function makersIn(program: Program, known: KnownMakers): Makers {
  const found: MakerNames = new Map(GRAPH_MAKERS.map((name) => [name, false]));
  for (const { module, name, alias } of importsOf(program.text)) {
    if (name === undefined) continue;
    const isOurs = name === "*" || known.names.has(name);
    const theirs = isOurs ? known.exportedBy(name === "*" ? module : `${module}:${name}`) : undefined;
    if (name === "*") for (const [one, isCertain] of theirs ?? []) found.set(one, isCertain);
    else if (GRAPH_MAKERS.includes(name) || theirs?.has(name))
      found.set(alias ?? name, theirs?.get(name) ?? isLibraryMaker(module, name));
  }
  for (const name of known.names) if (!found.has(name) && program.text.includes(`.${name}`)) found.set(name, false);
  for (const [name, isCertain] of found) {
    for (const word of occurrencesOf(name, wholeOf(program))) {
      if (program.text[word.end] === "(") continue;
      const path = nodesAround(word);
      const given = path[0]?.end === word.end && /^(name|member)$/.test(path[0].kind) ? renaming(path, word.end) : {};
      if (given.name !== undefined && !found.has(given.name)) found.set(given.name, isCertain && !given.hasConstructor);
    }
  }
  const certain = new Set(found.keys().filter((name) => found.get(name)));
  const declared = new Set(declarationsOf(program.body()).values.keys().map(spelt));
  return {
    names: new Set(found.keys()),
    certain,
    // The library's own names are searched for in every file.
    exported: new Map([...found].filter(([name]) => declared.has(name) && !GRAPH_MAKERS.includes(name))),
    isCertain: (callee) => certain.has(codeAt(callee)),
    loneBuilders: (m) => (program.text.includes("langchain.agents.middleware") ? loneMiddleware(m, program) : []),
    isDistinctive: (name) => name === STATE_GRAPH,
    isFromLibrary: ({ path }) => isLibraryMaker(path, path.split(".").at(-1)),
  };
}
