import { reachable, remember, unique } from "@contract-check/core";
import type { ContractMap, MappedFinding, MappedGraph } from "../contract-map.ts";

/**
 * One graph with everything beneath it, and the things in it that can be chosen: keys and findings.
 * The page lights an element when the chosen id is in its `data-lit`.
 */
export class View {
  readonly graphs: MappedGraph[];
  readonly findings: MappedFinding[];
  private readonly keyIds = new Map<MappedGraph, Map<string, string>>();
  private readonly downstream = new Map<string, string[]>();
  private readonly upstream = new Map<string, string[]>();
  private readonly choices = new Map<string, string[]>();
  private keyCount = 0;

  constructor(
    readonly map: ContractMap,
    readonly root: MappedGraph,
  ) {
    this.graphs = [...reachable([root], ({ walls }) => walls.map((wall) => map.graphs[wall.graph]!))];
    this.findings = this.graphs.flatMap((graph) => graph.findings);
    for (const parent of this.graphs) {
      for (const wall of parent.walls) {
        const inner = (key: string): string => this.keyId(map.graphs[wall.graph]!, key);
        for (const { key, parentKeys } of wall.goesIn) {
          for (const outer of parentKeys) this.link(this.keyId(parent, outer), inner(key));
        }
        for (const { key, parentKeys } of wall.comesOut) {
          for (const outer of parentKeys) this.link(inner(key), this.keyId(parent, outer));
        }
      }
    }
  }

  get id(): string {
    return viewId(this.map.graphs.indexOf(this.root));
  }

  keyId(graph: MappedGraph, name: string): string {
    const ids = remember(this.keyIds, graph, () => new Map());
    return remember(ids, name, () => `k${this.keyCount++}`);
  }

  numberOf(finding: MappedFinding): number {
    return this.findings.indexOf(finding) + 1;
  }

  findingId(finding: MappedFinding): string {
    return `f${this.numberOf(finding)}`;
  }

  /** The findings about a key. One about a dropped key belongs to the parent, but the key is the subgraph's. */
  findingsOn(graph: MappedGraph, name: string): MappedFinding[] {
    const dropping = this.graphs.flatMap(({ walls, findings }) =>
      walls
        .filter((wall) => this.map.graphs[wall.graph] === graph && wall.dropped.includes(name))
        .flatMap((wall) => findings.filter((finding) => finding.node === wall.node)),
    );
    return unique([...graph.findings, ...dropping]).filter((finding) => finding.keys.includes(name));
  }

  /** The choices that light a key: itself, where it comes from and goes to across walls, and its findings. */
  choicesFor(graph: MappedGraph, name: string): string[] {
    const id = this.keyId(graph, name);
    return remember(this.choices, id, () =>
      unique([
        ...[this.upstream, this.downstream].flatMap((links) => [...reachable([id], (at) => links.get(at) ?? [])]),
        ...this.findingsOn(graph, name).map((finding) => this.findingId(finding)),
      ]),
    );
  }

  private link(from: string, to: string): void {
    remember(this.downstream, from, () => []).push(to);
    remember(this.upstream, to, () => []).push(from);
  }
}

export function viewId(index: number): string {
  return `graph-${index}`;
}
