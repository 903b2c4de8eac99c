import { seemingGraphs } from "./javascript/search-words.ts";

/** A kind of file that can hold a graph and is not read. */
export interface UnreadKind {
  name: string;
  /** The offsets at which a text seems to make a graph. */
  graphsIn(text: string, furtherNames?: Iterable<string>): number[];
}

const KINDS = new Map<string, UnreadKind>([
  [".vue", { name: "Vue files", graphsIn: seemingGraphs }],
  [".svelte", { name: "Svelte files", graphsIn: seemingGraphs }],
  [".astro", { name: "Astro files", graphsIn: seemingGraphs }],
]);

export function unreadKindOf(file: string): UnreadKind | undefined {
  return KINDS.get(file.slice(file.lastIndexOf(".")));
}
