import {
  type Act,
  actsOn,
  behaviorsOf,
  type Contract,
  Contracts,
  graphLabels,
  groupBy,
  isNode,
  type Location,
  REDUCERS,
  START,
  unique,
  visible,
} from "@contract-check/core";
import { type Hover, MarkupKind, type Position, Range } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { overlap, Places } from "./places.ts";
import type { Workspace } from "./workspace.ts";

/** A shared schema puts one key into many graphs. */
const MOST_GRAPHS = 4;

/** Shows a name from the user's source, as a link where that can be done. */
type Name = (name: string, at?: Location) => string;

/** A code span, in which nothing is markup. */
const code = (name: string): string => `\`${visible(name).replaceAll("`", "\\u0060") || " "}\``;

function linkedName(places: Places): Name {
  return (name, at) => {
    if (!at) return code(name);
    const uri = places.editor.uriOf(at.file).replace(/[()]/g, (mark) => (mark === "(" ? "%28" : "%29"));
    return `[${code(name)}](${uri}#L${places.rangeOf(at).start.line + 1})`;
  };
}

function mentionsIn({ graph, keys }: Contract): { key: string; location: Location }[] {
  const schemas = [graph.input, graph.output, ...graph.nodes.map(({ input }) => input)];
  const declared = [...keys.values(), ...schemas.flatMap((schema) => schema?.keys ?? [])];
  return [
    ...declared.map(({ name, location }) => ({ key: name, location })),
    ...behaviorsOf(graph).flatMap(({ reads, mutations, outcomes }) => [
      ...reads,
      ...mutations,
      ...outcomes.flatMap(({ writes }) => writes).filter(({ toParent }) => !toParent),
    ]),
  ];
}

/** Where a key is spelt out under the cursor. The place of a write holds its value too. */
function spellingAt(key: string, { line, character }: Position, document: TextDocument): Range | undefined {
  const text = document.getText(Range.create(line, 0, line + 1, 0));
  const word = new RegExp(String.raw`(?<![\p{ID_Continue}$])${RegExp.escape(key)}(?![\p{ID_Continue}$])`, "gu");
  const found = text.matchAll(word).find(({ index }) => index <= character && character <= index + key.length);
  return found && Range.create(line, found.index, line, found.index + key.length);
}

function users(acts: Act[], name: Name, suffix = ""): string[] {
  return [...groupBy(acts, ({ by }) => by)].map(([by, [first]]) => {
    const at = first!.location;
    if (isNode(by)) return name(by.name, at) + suffix;
    return `the router after ${name(by.source === START ? "START" : by.source, at)}${suffix}`;
  });
}

function listed(names: string[], isComplete: boolean): string {
  if (isComplete) return names.join(", ") || "no node";
  return names.length > 0
    ? `${names.join(", ")}, and perhaps code that could not be read`
    : "no code that could be read";
}

function describe(key: string, contract: Contract, label: string, name: Name): string {
  const { reducer, writes, reads, mutations } = actsOn(key, contract);
  const merging = REDUCERS[reducer];
  const writers = [...users(writes, name), ...users(mutations, name, " (in place)")];
  return [
    `State key ${name(key, contract.keys.get(key)?.location)} of ${name(label, contract.graph.location)}`,
    "",
    `- Reducer: ${merging.label}. ${merging.meaning}`,
    `- Written by ${listed(writers, contract.writesKnown)}`,
    `- Read by ${listed(users(reads, name), contract.readsKnown)}`,
  ].join("\n");
}

/** Tells of the state key under the cursor, for each graph that has it there. */
export function hoverAt(uri: string, position: Position, workspace: Workspace, takesMarkdown: boolean): Hover | null {
  const { editor } = workspace;
  const file = editor.fileOf(uri);
  const document = file === undefined ? undefined : editor.documents.get(file);
  if (!document) return null;
  const cursor = Range.create(position, position);

  const found = workspace.projects().flatMap((live) => {
    const { graphs, files } = live.project.analyze();
    if (!files.has(file!)) return [];
    const places = new Places(live.project, editor);
    const name = takesMarkdown ? linkedName(places) : (text: string): string => `"${visible(text)}"`;
    const { all } = new Contracts(graphs);
    const labels = graphLabels(all.map(({ graph }) => graph));
    return all
      .filter(({ graph }) => workspace.judges(live, graph.location.file))
      .flatMap((contract) => {
        const here = mentionsIn(contract).filter(
          ({ location }) => location.file === file && overlap(places.rangeOf(location), cursor),
        );
        return unique(here.map(({ key }) => key)).flatMap((key) => {
          const range = spellingAt(key, position, document);
          return range ? [{ range, text: describe(key, contract, labels.get(contract.graph.id)!, name) }] : [];
        });
      });
  });
  if (!found[0]) return null;
  const more = found.length - MOST_GRAPHS;
  const sections = found.slice(0, MOST_GRAPHS).map(({ text }) => text);
  if (more > 0) sections.push(`It is also in ${more} more ${more === 1 ? "graph" : "graphs"}.`);
  const kind = takesMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText;
  return { range: found[0].range, contents: { kind, value: sections.join("\n\n") } };
}
