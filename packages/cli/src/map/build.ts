import {
  compareText,
  type Contract,
  Contracts,
  type Finding,
  type Gap,
  type Graph,
  graphLabels,
  groupBy,
  isTestOf,
  isUnderstood,
  type Location,
  placeKey,
  remember,
  unique,
} from "@contract-check/core";
import type { ContractMap, MappedFinding, MappedGraph, MappedParent } from "./contract-map.ts";
import { edgesOf } from "./edges.ts";
import { mappedKeys, type Place } from "./keys.ts";
import { wallsOf } from "./walls.ts";

export interface MapSource {
  /** Their subgraphs are mapped too. */
  graphs: Graph[];
  findings: Finding[];
  /** Has every graph of the project, mapped or not. */
  gaps: ReadonlyMap<Graph, Gap[]>;
  /** How a file is named in the map. */
  fileName: (file: string) => string;
}

/** Each graph once, followed by those of its subgraphs that have not come yet. */
export function withSubgraphs<Item>(graphs: Item[], subgraphsOf: (graph: Item) => Item[]): Item[] {
  const ordered = new Set<Item>();
  const add = (graph: Item): void => {
    if (ordered.has(graph)) return;
    ordered.add(graph);
    subgraphsOf(graph).forEach(add);
  };
  graphs.forEach(add);
  return [...ordered];
}

function inReadingOrder(graphs: Graph[], all: Contracts): Contract[] {
  const outermostFirst = graphs
    .map((graph) => all.of(graph))
    .sort(
      (a, b) =>
        Math.sign(a.mounts.length) - Math.sign(b.mounts.length) ||
        compareText(a.graph.location.file, b.graph.location.file) ||
        a.graph.location.line - b.graph.location.line,
    );
  return withSubgraphs(outermostFirst, ({ graph }) =>
    graph.nodes.flatMap(({ calls }) => calls.map((call) => all.of(call.graph))),
  );
}

export function buildMap({ graphs, findings, gaps, fileName }: MapSource): ContractMap {
  const project = [...graphs, ...gaps.keys()];
  const labels = graphLabels(project);
  const contracts = inReadingOrder(graphs, new Contracts(project));
  const indexes = new Map(contracts.map(({ graph }, index) => [graph.id, index]));
  const place: Place = ({ file, line, column, endLine, endColumn }: Location) => ({
    file: fileName(file),
    line,
    column,
    endLine,
    endColumn,
  });

  // A parent and its subgraph share the objects of the findings at their wall, by which the page knows them.
  const findingsByGraph = groupBy(findings, ({ graph }) => graph.id);
  const mappedFindings = new Map<Graph, MappedFinding[]>();
  const findingsOf = ({ graph }: Contract): MappedFinding[] =>
    remember(mappedFindings, graph, () =>
      (findingsByGraph.get(graph.id) ?? []).map(({ rule, severity, message, help, keys, node, location }) => {
        return { rule, severity, message, help, keys, node, location: place(location) };
      }),
    );
  const mappedWalls = new Map<Contract, ReturnType<typeof wallsOf>>();
  const wallsIn = (parent: Contract): ReturnType<typeof wallsOf> =>
    remember(mappedWalls, parent, () => wallsOf(parent, place));

  /** Parents in tests come last. */
  const parentsOf = ({ graph, mounts }: Contract): MappedParent[] => {
    const rank = (parent: Contract): number => Number(isTestOf(parent.graph.location.file, graph.location.file));
    const parents = unique(mounts.map(({ parent }) => parent)).sort(
      (a, b) => rank(a) - rank(b) || compareText(a.graph.location.file, b.graph.location.file),
    );
    return parents.flatMap((parent) =>
      wallsIn(parent)
        .filter(({ call }) => call.graph.id === graph.id)
        .map(({ wall }) => ({
          label: labels.get(parent.graph.id)!,
          ...wall,
          findings: findingsOf(parent).filter(
            ({ node, location }) => node === wall.node && placeKey(location) === placeKey(wall.location),
          ),
        })),
    );
  };

  const mapped = (contract: Contract): MappedGraph => {
    const { graph } = contract;
    return {
      label: labels.get(graph.id)!,
      name: graph.name,
      publicName: graph.publicName,
      compiledAs: graph.compiledAs === graph.name ? undefined : graph.compiledAs,
      kind: graph.kind,
      location: place(graph.location),
      declaresInput: graph.input !== undefined,
      declaresOutput: graph.output !== undefined,
      keys: mappedKeys(contract, place),
      nodes: graph.nodes.map((node) => ({
        name: node.name,
        location: place(node.location),
        understood: isUnderstood(node),
        readsKnown: ![node, ...contract.routersOf(node)].some((behavior) => behavior.readsUnknown),
      })),
      edges: edgesOf(graph),
      walls: wallsIn(contract).map(({ call, wall }) => ({ ...wall, graph: indexes.get(call.graph.id)! })),
      parents: parentsOf(contract),
      findings: findingsOf(contract),
      gaps: (gaps.get(graph) ?? graph.gaps).map(({ reason, location }) => ({ reason, location: place(location) })),
    };
  };
  return { version: 1, graphs: contracts.map(mapped) };
}
