import { anyWord } from "../../system/words.ts";
import type { TextClues } from "../language.ts";

// What can be told of JavaScript from its text alone. The search thread loads this file, so it imports no compiler.

function isSourceFile(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path) && !/\.(d\.[cm]?ts|min\.[cm]?js)$/.test(path);
}

/** The one maker whose name is so particular that it is searched for wherever it comes from. */
export const STATE_GRAPH = "StateGraph";

/** What LangGraph and LangChain call the classes and functions that start a graph. */
export const GRAPH_MAKERS = [
  STATE_GRAPH,
  "MessageGraph",
  "createReactAgent",
  "createAgent",
  "createSupervisor",
  "createSwarm",
  "createDeepAgent",
  "createMiddleware",
  "entrypoint",
];

const PACKAGE = String.raw`(?:npm:|https://esm\.sh/)?(?:@langchain/langgraph(?:-supervisor|-swarm)?(?:[/@][^"'\n]*)?|langchain(?:@[^"'/\n]*)?|deepagents(?:[/@][^"'\n]*)?)`;
const PASSING_ON = String.raw`(?:\bexport\s*\*\s*(?:as\s+[\w$]+\s+)?from|(?:\bmodule\.exports\s*=|\.\.\.|__exportStar\()\s*require\()\s*`;

export const MAKER_PACKAGE = new RegExp(`^${PACKAGE}$`);
const IMPORT = new RegExp(`["']${PACKAGE}["']`);
const BARREL = new RegExp(`${PASSING_ON}["']${PACKAGE}["']`);
const MAKER = anyWord(GRAPH_MAKERS);

/** Whether a file may make a graph, or hand on the means to. */
function mayStartGraph(content: Buffer | string): boolean {
  // Short words that start with a rare letter are found several times faster.
  const hasStateGraph = content.includes("Graph") && content.includes(STATE_GRAPH);
  if (!hasStateGraph && !content.includes("gchain") && !content.includes("pagents")) return false;
  const text = content.toString();
  return /\bStateGraph\b/.test(text) || (IMPORT.test(text) && (MAKER.test(text) || BARREL.test(text)));
}

/** A bundler's work, or a copy of LangGraph itself. The graphs in it are written elsewhere. */
function isBundle(text: string): boolean {
  return /\blg_is_pregel["']?\s*[=,]|\bclass StateGraph\b|__webpack_require__|webpackChunk|__turbopack_|\bexports\.modules ?=/.test(
    text,
  );
}

/** Where a text that cannot be parsed seems to make a graph. */
export function seemingGraphs(text: string, furtherNames: Iterable<string> = []): number[] {
  if (isBundle(text)) return [];
  const makers = anyWord([...(IMPORT.test(text) ? GRAPH_MAKERS : [STATE_GRAPH]), ...furtherNames]).source;
  const renamed = [...text.matchAll(new RegExp(String.raw`${makers}\s+as\s+([\w$]+)`, "g"))].map(([, name]) => name!);
  const callee = renamed.length > 0 ? `(?:${makers}|${anyWord(renamed).source})` : makers;
  const calls = new RegExp(String.raw`(?:\bnew\s+(?:[\w$]+\.)*)?(?<!\bfunction |\bthis\.)${callee}\s*[(<]`, "g");
  return [...text.matchAll(calls)].filter(([call]) => /^new\b|\($/.test(call)).map(({ index }) => index);
}

const QUOTED = String.raw`["'\x60]([^"'\x60\n]+)["'\x60]`;
const NOT_RUN = String.raw`^[ \t]*//.*|\b(?:import|export)\s+type\s+(?:\{[^}]*\}|[\w$]+|\*[^"';\n]*?)\s*from\b`;
const IMPORTS = new RegExp(
  String.raw`${NOT_RUN}|\b(?:from|import|require)\s*(?:\(\s*(?:/\*.*?\*/\s*)?)?${QUOTED}`,
  "gm",
);
const PASSED_ON = new RegExp(PASSING_ON + QUOTED, "g");

function specifiers(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].flatMap(([, specifier]) => specifier ?? []);
}

/** The modules that a text loads at run time. */
function importsIn(text: string): string[] {
  return specifiers(IMPORTS, text);
}

/** The modules whose exports a text hands on without naming them. */
export function passedOnBy(text: string): string[] {
  return specifiers(PASSED_ON, text);
}

/** The word that an import of a file is likely to hold. */
function importWord(file: string): string {
  return /([^/]*?)(?:\/index)?\.\w+$/.exec(file)?.[1] ?? file;
}

/** A pattern for a name that also matches where its UTF-8 was read byte by byte. */
function inAnyEncoding(name: string): string {
  return name
    .split(/\P{ASCII}+/u)
    .map((part) => RegExp.escape(part))
    .join(String.raw`[\x80-\uffff]+`);
}

/** Matches where an import may lead into a folder with one of these names, also through an alias in `configs`. */
export function importsInto(names: string[], configs: string[]): RegExp {
  const folder = anyWord(names).source;
  const alias = new RegExp(String.raw`"(?:(#[^"*]*)\*?"\s*:[^,\]]*?|([^"*]+)\*?"\s*:\s*\[\s*)"[^"*]*${folder}/`, "g");
  const aliases = configs.flatMap((text) => [...text.matchAll(alias)].map(([, hash, path]) => hash ?? path!));
  const direct = String.raw`["'\x60/](?:${names.map(inAnyEncoding).join("|")})["'\x60/]`;
  return new RegExp([direct, ...[...new Set(aliases)].map((start) => `["']${inAnyEncoding(start)}`)].join("|"));
}

/** Whether a JSON file may declare aliases. */
export function isAliasFile(file: string): boolean {
  return /\/(package|[jt]sconfig[^/]*)\.json$/.test(file);
}

/** What to search for, to find the users of a maker that a file exports. */
function wordsForMaker(name: string, file: string): string[] {
  if (name === STATE_GRAPH) return [];
  // An importer calls a default export what it likes.
  return name === "default" ? [importWord(file), "addNode"] : [name];
}

export const JAVASCRIPT_CLUES: TextClues = {
  dialect: "javascript",
  isSourceFile,
  mayStartGraph,
  isBundle,
  seemingGraphs,
  importsIn,
  passedOnBy,
  importWord,
  wordsForMaker,
};
