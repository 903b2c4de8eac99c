import { importsInto, isAliasFile, JAVASCRIPT_CLUES } from "./javascript/search-words.ts";
import type { TextClues } from "./language.ts";
import { PYTHON_CLUES } from "./python/search-words.ts";

const ALL = [JAVASCRIPT_CLUES, PYTHON_CLUES];

export function cluesFor(file: string): TextClues | undefined {
  return ALL.find((clues) => clues.isSourceFile(file));
}

export function isSourceFile(file: string): boolean {
  return cluesFor(file) !== undefined;
}

/** Matches where an import may lead into a folder with one of these names. `text` reads one of the settings files. */
export function importsIntoFolders(names: string[], settings: string[], text: (file: string) => string): RegExp {
  return importsInto(names, settings.filter(isAliasFile).map(text));
}

export function dialectOf(file: string): TextClues["dialect"] | undefined {
  return cluesFor(file)?.dialect;
}
