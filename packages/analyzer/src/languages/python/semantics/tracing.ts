import type { Target } from "../../../ir/nodes.ts";
import { nodesAround, occurrencesOf, wholeOf } from "../../../ir/walk.ts";
import type { Machine } from "../../../values/machine.ts";
import type { Module } from "../../../values/semantics.ts";
import type { Access, Taken, Tracing } from "../../../values/tracing.ts";
import { GRAPH_MEMBERS } from "../library/graph-methods.ts";
import { importsOf, submodule } from "../search-words.ts";

/** The variables of the imports that name a word. They may stand inside functions. */
function importsNaming({ program }: Module, word: string): Target[] {
  return occurrencesOf(word, wholeOf(program)).flatMap((place) => {
    const binding = nodesAround(place).find((node) => node.kind === "declarator" || node.kind === "assign");
    return binding?.value?.kind === "import" ? [binding.target] : [];
  });
}

function takenBy({ files }: Machine, importer: Module, exporter: Module, access: Access): Taken[] {
  const { path, text } = importer.program;
  const leadsThere = (specifier: string): boolean => files.resolve(specifier, path) === exporter.program.path;
  const [first = "", ...rest] = access;
  return importsOf(text).flatMap(({ module, name, alias }): Taken[] => {
    const held = (word: string, steps: Access): Taken[] =>
      importsNaming(importer, alias ?? word).map((target) => ({ target, access: steps }));
    if (name === "*") return leadsThere(module) ? [{ local: first, access: rest }] : [];
    if (name === first && leadsThere(`${module}:${name}`)) return held(name, rest);
    if (name !== undefined) return leadsThere(submodule(module, name)) ? held(name, access) : [];
    // `import a.b` binds `a`.
    const [top = "", ...inner] = module.split(".");
    return leadsThere(module) ? held(top, alias ? access : [...inner, ...access]) : [];
  });
}

export const TRACING: Tracing = {
  get members() {
    return GRAPH_MEMBERS;
  },
  runsInGraph:
    /tool$|^add_(node|sequence|conditional_edges)$|^(_a?run|from_function|task|entrypoint|RunnableLambda|a?(before|after)_(agent|model)|a?wrap_(model|tool)_call)$/i,
  receivers: ["self", "cls"],
  passesOn: ["tuple", "set", "dict", "enter"],
  exportsOf: (module, local, access) => (module.isPublic(local) ? [[local, ...access]] : []),
  takenBy,
};
