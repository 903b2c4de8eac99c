import { compareText, groupBy, reachable, remember, unique } from "./collections.ts";
import type { Graph } from "./model.ts";
import { isTestOf } from "./names.ts";

const nameOf = ({ publicName, name }: Graph): string => publicName || name;

/** The folder or file at which each path leaves all the others, after as many of its folders as tell these apart. */
function qualifiers(files: string[]): Map<string, string> {
  const paths = files.map((file) => file.split("/"));
  // Folders that all share are left out, since they may lie above the project.
  const start = paths[0]!.findIndex((part, at) => paths.some((path) => path[at] !== part || at === path.length - 1));
  const leads = paths.map((path) => path.slice(start).map((_, last, parts) => parts.slice(0, last + 1)));
  const sharers = groupBy(leads.flat(), (lead) => lead.join("/"));
  const endings = leads.map((ofFile) => {
    const own = ofFile.find((lead) => sharers.get(lead.join("/"))!.length === 1) ?? ofFile.at(-1)!;
    const isFile = own === ofFile.at(-1);
    const parts = isFile ? own.with(-1, own.at(-1)!.replace(/(?<=.)\.\w+$/, "")) : own;
    const longerAndLonger = parts.map((_, index) => parts.slice(-1 - index).join("/"));
    // "index" alone says nothing.
    return longerAndLonger.slice(isFile && /^index\b/.test(parts.at(-1)!) && parts.length > 1 ? 1 : 0);
  });
  const users = groupBy(endings.flat(), (ending) => ending);
  return new Map(
    files.map((file, index) => [
      file,
      endings[index]!.find((ending) => users.get(ending)!.length === 1) ?? paths[index]!.slice(start).join("/"),
    ]),
  );
}

/** Labels for graphs that go by one name. `hosts` has the first node that holds each subgraph. */
function tellApart(namesakes: Graph[], hosts: ReadonlyMap<string, string>): [Graph, string][] {
  const name = nameOf(namesakes[0]!);
  const published = namesakes.filter(({ publicName }) => publicName);
  const owner = published.length === 1 ? published[0] : undefined;
  const files = unique(namesakes.map(({ location }) => location.file));
  // A new test must not relabel the code that it tests.
  const code = files.filter((file) => !files.some((other) => isTestOf(file, other) && !isTestOf(other, file)));
  const places = new Map([...qualifiers(files), ...(code.length > 1 ? qualifiers(code) : [])]);
  return [...groupBy(namesakes, ({ location }) => location.file)].flatMap(([file, inFile]) =>
    inFile.map((graph): [Graph, string] => {
      if (graph === owner) return [graph, name];
      const isAlone = code.length === 1 && code[0] === file && (!owner || owner.location.file === file);
      const placed = isAlone ? name : `${places.get(file)}/${name}`;
      const host = inFile.length > 1 ? hosts.get(graph.id) : undefined;
      return [graph, host === undefined ? placed : `${placed}@${host}`];
    }),
  );
}

/**
 * A distinct label for each graph and subgraph, by its id: the public name or else the name, and where that is not
 * enough, a folder or file (`billing/workflow`), the node that holds it (`makeAgent@writer`) and a count (`graph~2`).
 * Pass all of a project's graphs, so that a label does not depend on which of them are shown.
 */
export function graphLabels(graphs: Iterable<Graph>): Map<string, string> {
  const reached = reachable(graphs, ({ nodes }) => nodes.flatMap(({ calls }) => calls.map(({ graph }) => graph)));
  const nodeNames = ({ nodes }: Graph): string => nodes.map(({ name }) => name).join();
  const all = [...new Map([...reached].map((graph) => [graph.id, graph])).values()].sort(
    (a, b) =>
      compareText(a.location.file, b.location.file) ||
      a.location.line - b.location.line ||
      a.location.column - b.location.column ||
      compareText(nodeNames(a), nodeNames(b)),
  );
  const hosts = new Map<string, string>();
  for (const node of all.flatMap(({ nodes }) => nodes)) {
    for (const { graph } of node.calls) remember(hosts, graph.id, () => node.name);
  }

  const wanted = [...groupBy(all, nameOf).values()].flatMap((namesakes) => tellApart(namesakes, hosts));
  const taken = new Set(wanted.map(([, label]) => label));
  const labels = new Map<string, string>();
  for (const [label, rivals] of groupBy(wanted, ([, label]) => label)) {
    const [first, ...others] = rivals.map(([graph]) => graph).sort((a, b) => +!a.publicName - +!b.publicName);
    labels.set(first!.id, label);
    let count = 1;
    for (const { id } of others) {
      do count++;
      while (taken.has(`${label}~${count}`));
      labels.set(id, `${label}~${count}`);
    }
  }
  return labels;
}
