import { fileGap } from "../system/file-gap.ts";
import { cluesFor } from "./clues.ts";
import { JAVASCRIPT } from "./javascript/index.ts";
import type { Language, Reader, TextClues } from "./language.ts";
import { PYTHON_CLUES } from "./python/search-words.ts";

/** The languages whose code is loaded only when a file needs it. */
const LOADERS = new Map([[PYTHON_CLUES, async () => (await import("./python/index.ts")).loadPython()]]);

const loaded = new Map([[JAVASCRIPT.clues, JAVASCRIPT]]);
const loading = new Map<TextClues, Promise<unknown>>();

/** Until its language is loaded, a file cannot be read. */
const WAITING = new Map(
  LOADERS.keys().map((clues): [TextClues, Reader] => [
    clues,
    {
      clues,
      parse: (file) => ({ gap: fileGap(file, "its language has not been loaded") }),
      resolver: () => ({ resolve: () => undefined, packageOf: () => undefined, sourceOf: () => undefined }),
    },
  ]),
);

/** What reads a file when code imports it. JavaScript imports JSON and built files too. */
export function readerOf(file: string): Reader {
  return languageOf(file) ?? WAITING.get(cluesFor(file)!)!;
}

/** Absent until it is loaded, which it is for a file that has been parsed. */
export function languageOf(file: string): Language | undefined {
  return loaded.get(cluesFor(file) ?? JAVASCRIPT.clues);
}

export async function loadLanguageOf(file: string): Promise<void> {
  const clues = cluesFor(file)!;
  await loading.getOrInsertComputed(clues, async () => loaded.set(clues, await LOADERS.get(clues)!()));
}

export const cellsOf: NonNullable<Language["cellsOf"]> = (file, text) => languageOf(file)?.cellsOf?.(file, text);
