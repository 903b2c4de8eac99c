import { closeSync, openSync, readSync } from "node:fs";

/** No hand-written source file is this large. */
export const LARGEST_FILE = 4 * 2 ** 20;

let scratch: Buffer | undefined;

/** A file's bytes up to the size limit, valid until the next call. One buffer serves the whole search. */
export function peek(file: string): Buffer {
  scratch ??= Buffer.allocUnsafe(LARGEST_FILE + 1);
  const descriptor = openSync(file, "r");
  try {
    return scratch.subarray(0, readSync(descriptor, scratch, 0, scratch.length, 0));
  } finally {
    closeSync(descriptor);
  }
}

/** What a file must name to start a graph. */
export const GRAPH_MAKERS = [
  "StateGraph",
  "MessageGraph",
  "createReactAgent",
  "createAgent",
  "createSupervisor",
  "createSwarm",
];

const MAKER = new RegExp(`\\b(${GRAPH_MAKERS.join("|")})\\b`);
const IMPORT = /["'](npm:)?(@langchain\/langgraph|langchain["'@])/;

export function mayStartGraph(content: Buffer | string): boolean {
  // Short words that start with a rare letter are found several times faster.
  if (!(content.includes("Graph") && content.includes("StateGraph")) && !content.includes("gchain")) return false;
  const text = content.toString();
  return /\bStateGraph\b/.test(text) || (IMPORT.test(text) && MAKER.test(text));
}
