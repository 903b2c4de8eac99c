import type { Language } from "../language.ts";
import { cellsOf } from "./cells.ts";
import { commentsWith } from "./comments.ts";
import { suggest } from "./edits/index.ts";
import { withoutOrphans } from "./edits/orphans.ts";
import { makersIn } from "./makers.ts";
import { parse } from "./parse.ts";
import { Resolver } from "./resolution/resolver.ts";
import { PYTHON_CLUES } from "./search-words.ts";
import { SEMANTICS } from "./semantics/index.ts";
import { startParser } from "./syntax.ts";

export async function loadPython(): Promise<Language> {
  await startParser();
  return {
    clues: PYTHON_CLUES,
    lineComment: "#",
    parse,
    semantics: SEMANTICS,
    resolver: (files) => new Resolver(files),
    makersIn,
    commentsWith,
    cellsOf,
    suggest,
    withoutOrphans,
  };
}
