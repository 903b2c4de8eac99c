import { type Graph, reachable, remember, unique } from "@contract-check/core";
import type { Program } from "../ir/nodes.ts";
import { isSourceFile } from "../languages/clues.ts";
import type { Codebase } from "../remedies/suggestion.ts";
import type { Finder } from "./finder.ts";
import type { Sources } from "./sources.ts";
import { Listing } from "./walk.ts";

/** A project as edits see it. It holds until a file changes. */
export function codebaseOf(
  root: string,
  analysis: { graphs: Graph[]; files: ReadonlySet<string> },
  sources: Sources,
  finder: Finder,
): Codebase<Program> {
  const children = ({ nodes }: Graph): Graph[] => nodes.flatMap(({ calls }) => calls.map(({ graph }) => graph));
  const text = (file: string): string | undefined => (sources.exists(file) ? finder.texts.whole(file) : undefined);
  const mentions = new Map<string, string[]>();
  let files: string[] | undefined;
  return {
    graphs: [...reachable(analysis.graphs, children)],
    files: [...analysis.files],
    text,
    syntax(file) {
      const { program, gap } = isSourceFile(file) ? sources.parsed(file) : {};
      return gap ? undefined : program;
    },
    mentioning(word) {
      // A walk of its own, as the config's `ignore` often covers the tests.
      const all = (files ??= unique([...new Listing(root, []).sources, ...finder.reach.candidates, ...analysis.files]));
      return remember(mentions, word, () => all.filter((file) => text(file)?.includes(word)));
    },
    resolve: (specifier, importer) => finder.imports.resolverFor(importer).resolve(specifier, importer),
    isIgnored: (file) => finder.skips(file),
  };
}
