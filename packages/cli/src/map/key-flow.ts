import { reachable, remember, unique } from "@contract-check/core";
import type { ContractMap, MappedGraph } from "./contract-map.ts";

/** Follows keys through the walls of some graphs, under whatever name each side gives them. */
export class KeyFlow {
  private readonly ids = new Map<MappedGraph, Map<string, string>>();
  private readonly downstream = new Map<string, string[]>();
  private readonly upstream = new Map<string, string[]>();
  private count = 0;

  constructor(map: ContractMap, graphs: MappedGraph[]) {
    for (const parent of graphs) {
      for (const wall of parent.walls) {
        const inner = (key: string): string => this.idOf(map.graphs[wall.graph]!, key);
        for (const { key, parentKeys } of wall.goesIn) {
          for (const outer of parentKeys) this.link(this.idOf(parent, outer), inner(key));
        }
        for (const { key, parentKeys } of wall.comesOut) {
          for (const outer of parentKeys) this.link(inner(key), this.idOf(parent, outer));
        }
      }
    }
  }

  idOf(graph: MappedGraph, name: string): string {
    const ids = remember(this.ids, graph, () => new Map());
    return remember(ids, name, () => `k${this.count++}`);
  }

  /** The ids of a key, of those that it comes from and of those that it goes to. */
  along(graph: MappedGraph, name: string): string[] {
    const id = this.idOf(graph, name);
    return unique(
      [this.upstream, this.downstream].flatMap((links) => [...reachable([id], (at) => links.get(at) ?? [])]),
    );
  }

  private link(from: string, to: string): void {
    remember(this.downstream, from, () => []).push(to);
    remember(this.upstream, to, () => []).push(from);
  }
}
