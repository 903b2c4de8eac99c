import { seemingGraphs } from "./javascript/search-words.ts";

/** A kind of file that can hold a graph and is not read. */
export interface UnreadKind {
  name: string;
  /** The offsets at which a text seems to make a graph. */
  graphsIn(text: string, furtherNames?: Iterable<string>): number[];
}

function pythonGraphs(text: string): number[] {
  if (!/\b(from|import) +lang(graph|chain\.agents)/.test(text)) return [];
  const calls = /(?<!def |\w)(StateGraph|MessageGraph|create_(react_agent|agent|supervisor|swarm))(\[[^\]\n]*\])?\(/g;
  return [...text.matchAll(calls)].map(({ index }) => index);
}

function notebookGraphs(text: string): number[] {
  const python = pythonGraphs(text);
  // Its cells are JSON strings, in which quotes are escaped. Padding keeps the offsets.
  return python.length > 0
    ? python
    : seemingGraphs(text.replaceAll('\\"', (_, at: number) => (/\w/.test(text[at - 1]!) ? '" ' : ' "')));
}

const KINDS = new Map<string, UnreadKind>([
  [".vue", { name: "Vue files", graphsIn: seemingGraphs }],
  [".svelte", { name: "Svelte files", graphsIn: seemingGraphs }],
  [".astro", { name: "Astro files", graphsIn: seemingGraphs }],
  [".py", { name: "Python files", graphsIn: pythonGraphs }],
  [".ipynb", { name: "notebooks", graphsIn: notebookGraphs }],
]);

export function unreadKindOf(file: string): UnreadKind | undefined {
  return KINDS.get(file.slice(file.lastIndexOf(".")));
}
