import { JAVASCRIPT } from "./javascript/index.ts";
import type { Language } from "./language.ts";

const ALL = [JAVASCRIPT];

export function languageOf(file: string): Language | undefined {
  return ALL.find(({ clues }) => clues.isSourceFile(file));
}

/** The language that reads a file when code imports it. JavaScript imports JSON and built files too. */
export function readerOf(file: string): Language {
  return languageOf(file) ?? JAVASCRIPT;
}
