import {
  compareText,
  type Contract,
  Contracts,
  type Finding,
  type Gap,
  type Graph,
  isUnderstood,
  type Location,
} from "@contract-check/core";
import type { ContractMap, MappedGraph } from "./contract-map.ts";
import { edgesOf } from "./edges.ts";
import { mappedKeys, type Place } from "./keys.ts";
import { wallsOf } from "./walls.ts";

export interface MapSource {
  /** Their subgraphs are mapped too. */
  graphs: Graph[];
  findings: Finding[];
  gaps: ReadonlyMap<Graph, Gap[]>;
  /** How a file is named in the map. */
  fileName: (file: string) => string;
}

function inReadingOrder(contracts: Contracts): Contract[] {
  const ordered = new Set<Contract>();
  const add = (contract: Contract): void => {
    if (ordered.has(contract)) return;
    ordered.add(contract);
    for (const node of contract.graph.nodes) for (const call of node.calls) add(contracts.of(call.graph));
  };
  const outermostFirst = contracts.all.toSorted(
    (a, b) =>
      Math.sign(a.mounts.length) - Math.sign(b.mounts.length) ||
      compareText(a.graph.location.file, b.graph.location.file) ||
      a.graph.location.line - b.graph.location.line,
  );
  outermostFirst.forEach(add);
  return [...ordered];
}

export function buildMap({ graphs, findings, gaps, fileName }: MapSource): ContractMap {
  const contracts = inReadingOrder(new Contracts(graphs));
  const indexes = new Map(contracts.map(({ graph }, index) => [graph.id, index]));
  const place: Place = ({ file, line, column, endLine, endColumn }: Location) => ({
    file: fileName(file),
    line,
    column,
    endLine,
    endColumn,
  });

  const mapped = (contract: Contract): MappedGraph => {
    const { graph } = contract;
    return {
      name: graph.name,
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
      walls: wallsOf(contract, indexes, place),
      findings: findings
        .filter((finding) => finding.graph.id === graph.id)
        .map(({ rule, severity, message, help, keys, node, location }) => {
          return { rule, severity, message, help, keys, node, location: place(location) };
        }),
      gaps: (gaps.get(graph) ?? graph.gaps).map(({ reason, location }) => ({ reason, location: place(location) })),
    };
  };
  return { version: 1, graphs: contracts.map(mapped) };
}
