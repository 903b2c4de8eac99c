import { DEFAULT_EXPORT } from "../../../ir/names.ts";
import { ofKind } from "../../../ir/nodes.ts";
import { codeAt } from "../../../ir/places.ts";
import { ancestorsOf, nodesAround, occurrencesOf, wholeOf } from "../../../ir/walk.ts";
import type { Machine } from "../../../values/machine.ts";
import type { Module } from "../../../values/semantics.ts";
import type { Access, Taken, Tracing } from "../../../values/tracing.ts";
import { GRAPH_MEMBERS } from "../library/graph-methods.ts";
import type { Imported, Links } from "./links.ts";
import type { JavaScriptModule } from "./modules.ts";

const linksIn = (module: Module): Links => (module as JavaScriptModule).links;

function exportsOf(module: Module, local: string, access: Access): Access[] {
  if (local === "exports") return [access];
  if (local === "module") return access[0] === "exports" ? [access.slice(1)] : [];
  return [...linksIn(module).exports].flatMap(([name, held]) => (held === local ? [[name, ...access]] : []));
}

function takenBy({ files }: Machine, importer: Module, exporter: Module, access: Access): Taken[] {
  const { program } = importer;
  const { imports, exports, exportsAllOf } = linksIn(importer);
  const leadsThere = (specifier: string): boolean => files.resolve(specifier, program.path) === exporter.program.path;
  const accessThrough = ({ specifier, name }: Imported): Access[] => {
    const isWhole = name === "*" || (name === DEFAULT_EXPORT && linksIn(exporter).exports.size === 0);
    if ((!isWhole && name !== access[0]) || !leadsThere(specifier.text)) return [];
    return [name === access[0] ? access.slice(1) : access];
  };
  const loads = ["import", "require"]
    .flatMap((word) => occurrencesOf(word, wholeOf(program)))
    .flatMap((word) => (program.text[word.end] === "(" && ofKind(nodesAround(word)[0], "import")) || [])
    .filter(({ specifier }) => leadsThere(String(ofKind(specifier, "constant")?.value)));
  return [
    ...[...imports].flatMap(([local, imported]) => accessThrough(imported).map((rest) => ({ local, access: rest }))),
    ...loads.map((value) => ({ value, access })),
    ...[...exports]
      .flatMap(([name, held]) => (typeof held === "string" ? [] : accessThrough(held).map((rest) => [name, ...rest])))
      .concat(exportsAllOf.some(({ text }) => leadsThere(text)) ? [access] : [])
      .map((passed): Taken => ({ isPassedOn: true, access: passed })),
  ];
}

export const TRACING: Tracing = {
  members: GRAPH_MEMBERS,
  runsInGraph:
    /(tool|node|entrypoint)$|^add(Sequence|ConditionalEdges)$|^(_call|from|task|RunnableLambda|createMiddleware)$/i,
  exportsOf,
  takenBy,
  // A promise that is returned without `await` is rejected outside the `try`.
  comesLater: ({ sites, source }, call) => {
    const isAsync = (site: (typeof sites)[number]): boolean => {
      const around = ancestorsOf(site).find(({ kind }) => kind === "function");
      return around !== undefined && /^[\w\s]*?\basync\b/.test(codeAt(around));
    };
    const holder = ancestorsOf(call).find(({ kind, end }) => kind !== "chain" || end !== call.end);
    return holder?.kind === "return" && (source !== "code" || sites.slice(sites.indexOf(call) + 1).some(isAsync));
  },
};
