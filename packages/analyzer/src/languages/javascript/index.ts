import { remember } from "@contract-check/core";
import type { Program } from "../../ir/nodes.ts";
import type { Language } from "../language.ts";
import { commentsWith } from "./comments.ts";
import type { Syntax } from "./compiler.ts";
import { suggest } from "./edits/index.ts";
import { withoutOrphans } from "./edits/orphans.ts";
import { syntaxOf } from "./lowering/program.ts";
import { makersIn } from "./makers.ts";
import { parse } from "./parse.ts";
import { Resolver } from "./resolution/resolver.ts";
import { JAVASCRIPT_CLUES } from "./search-words.ts";
import { SEMANTICS } from "./semantics/index.ts";
import type * as Remedies from "../../remedies/suggestion.ts";
const withSyntax = new WeakMap<Remedies.Codebase<Program>, Remedies.Codebase<Syntax.SourceFile>>();

function forEdits(codebase: Remedies.Codebase<Program>): Remedies.Codebase<Syntax.SourceFile> {
  return remember(withSyntax, codebase, () => ({
    ...codebase,
    syntax(file) {
      const program = JAVASCRIPT_CLUES.isSourceFile(file) ? codebase.syntax(file) : undefined;
      return program && syntaxOf(program);
    },
  }));
}

export const JAVASCRIPT: Language = {
  clues: JAVASCRIPT_CLUES,
  parse,
  semantics: SEMANTICS,
  resolver: (files) => new Resolver(files),
  makersIn: (program, known) => makersIn(syntaxOf(program), known),
  lineComment: "//",
  commentsWith: (marker, program) => commentsWith(marker, program.path, syntaxOf(program)),
  suggest: (remedy, codebase, finding) => suggest(remedy, forEdits(codebase), finding),
  withoutOrphans: (edits, codebase) => withoutOrphans(edits, forEdits(codebase)),
};
