import { anyWord } from "../../system/words.ts";
import type { TextClues } from "../language.ts";
import { seemingGraphs as seemingInJavaScript } from "../javascript/search-words.ts";

// What can be told of Python from its text alone. Every run loads this file, so it imports no parser.

export function isNotebook(path: string): boolean {
  return path.endsWith(".ipynb");
}

/** The one maker whose name is so particular that it is taken for the library's wherever it comes from. */
export const STATE_GRAPH = "StateGraph";

/** A common word, which counts only as a decorator. */
const ENTRYPOINT = "entrypoint";

/** What LangGraph and LangChain call the classes and functions that start a graph. */
export const GRAPH_MAKERS = [
  STATE_GRAPH,
  "MessageGraph",
  "create_react_agent",
  "create_agent",
  "create_deep_agent",
  "create_supervisor",
  "create_swarm",
  ENTRYPOINT,
];

/** A base class or a decorator that makes a middleware. */
export const MIDDLEWARE_WORDS =
  /\bAgentMiddleware\b|(?<=@)(?:(?:before|after)_(?:agent|model)|wrap_(?:model|tool)_call|dynamic_prompt)\b/g;

const PACKAGE = String.raw`(?:langgraph(?:_supervisor|_swarm)?|langchain\.agents|deepagents)\b`;
export const MAKER_PACKAGE = new RegExp(`^${PACKAGE}`);
const IMPORT = new RegExp(String.raw`(?:from|import)\s+${PACKAGE}`);
const ANY_MAKER = `(?:${GRAPH_MAKERS.filter((name) => name !== ENTRYPOINT).join("|")})`;
/** Called, renamed or extended. In a notebook, an escaped line end can stand before it. */
const USE = new RegExp(
  String.raw`(?:(?<!def |\w)|(?<=\\n))${ANY_MAKER}(?:\s*[([]|\s+as\s)|[=(]\s*(?:\w+\.)*${ANY_MAKER}\b`,
);

/** A notebook can hold JavaScript, which is not read there. Its quotes are escaped, and padding keeps the offsets. */
function inJavaScript(text: string): number[] {
  if (!/\\?["'](npm:)?(@langchain\/langgraph|langchain[@\\])/.test(text) || !isJson(text)) return [];
  return seemingInJavaScript(text.replaceAll('\\"', (_, at: number) => (/\w/.test(text[at - 1]!) ? '" ' : ' "')));
}

function isJson(text: string): boolean {
  return /^\s*\{\s*"/.test(text);
}

function mayStartGraph(content: Buffer | string): boolean {
  if (content.includes('"cell_type"') && inJavaScript(content.toString()).length > 0) return true;
  if (content.includes("@entrypoint(") && content.includes("langgraph.func")) return true;
  if (content.includes("langchain.agents.middleware") && content.toString().search(MIDDLEWARE_WORDS) >= 0) return true;
  if (!content.includes("Graph") && !content.includes("create_")) return false;
  return USE.test(typeof content === "string" ? content : content.toString("latin1"));
}

/** A copy of LangGraph itself. */
function isBundle(text: string): boolean {
  return /^class StateGraph\((?:Graph|Generic\[)/m.test(text);
}

function seemingGraphs(text: string, furtherNames: Iterable<string> = []): number[] {
  const makers = anyWord([...(IMPORT.test(text) ? GRAPH_MAKERS : [STATE_GRAPH]), ...furtherNames]).source;
  const renamed = [...text.matchAll(new RegExp(String.raw`${makers}\s+as\s+(\w+)`, "g"))].map(([, name]) => name!);
  const callee = renamed.length > 0 ? `(?:${makers}|${anyWord(renamed).source})` : makers;
  const calls = new RegExp(String.raw`(?<!def |class |self\.)${callee}(?:\[[^\]\n]*\])?\(`, "g");
  const foreign = IMPORT.test(text) ? [] : inJavaScript(text);
  return foreign.length > 0 ? foreign : [...text.matchAll(calls)].map(({ index }) => index);
}

export interface Imported {
  module: string;
  /** Absent for the module itself. */
  name?: string;
  alias?: string;
}

const IMPORTS =
  /(?:^|[;:])[ \t]*(?:from[ \t]*([\p{XIDC}.]+)[ \t\\]+(?:\r?\n\s*)?)?import\b[ \t]*(\((?:[^)#]|#.*\n)*\)|(?:[^\r\n#;\\]|\\\r?\n)*)/gmu;

/** The code of a notebook's cells, or any other text as it is. */
function codeIn(text: string): string {
  if (!isJson(text)) return text;
  try {
    const { cells } = JSON.parse(text) as { cells: { cell_type: string; source: string | string[] }[] };
    return cells.map(({ cell_type, source }) => (cell_type === "code" ? [source].flat().join("") : "")).join("\n");
  } catch {
    return text;
  }
}

/** What the lines that look like imports name, wherever they stand. */
export function importsOf(code: string): Imported[] {
  return [...code.matchAll(IMPORTS)].flatMap(([, module, list]) =>
    [...list!.replace(/#.*/g, "").matchAll(/([\p{XIDC}.]+|\*)(?:\s+as\s+(\p{XIDC}+))?/gu)].map(([, name, alias]) =>
      module === undefined ? { module: name!, alias } : { module, name, alias },
    ),
  );
}

/** The specifier of a module inside a package. */
export function submodule(parent: string, name: string): string {
  return parent.endsWith(".") ? parent + name : `${parent}.${name}`;
}

function importsIn(text: string): string[] {
  const all = importsOf(codeIn(text)).flatMap(({ module, name }) =>
    name === undefined || name === "*" ? [module] : [`${module}:${name}`, submodule(module, name)],
  );
  return [...new Set(all)];
}

function passedOnBy(text: string): string[] {
  return /import\s*\*/.test(text) ? importsOf(text).flatMap(({ module, name }) => (name === "*" ? module : [])) : [];
}

/** As the first two lines of a file can declare it. */
function encodingOf(bytes: Buffer): string | undefined {
  const declared = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/.exec(
    bytes.toString("latin1", 0, 512),
  );
  return declared?.[1]!.replace(
    /^(latin)[-_]|^(euc|iso|utf|koi8)_/i,
    (_, latin?: string, family?: string) => latin ?? `${family}-`,
  );
}

export const PYTHON_CLUES: TextClues = {
  dialect: "python",
  isSourceFile: (path) => path.endsWith(".py") || isNotebook(path),
  encodingOf,
  mayStartGraph,
  isBundle,
  seemingGraphs,
  importsIn,
  passedOnBy,
  importWord: (file) => /([^/]*?)(?:\/__init__)?\.\w+$/.exec(file)?.[1] ?? file,
  wordsForMaker: (name) => [name],
};
