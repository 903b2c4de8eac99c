import type { Graph } from "../model.ts";
import { allKeys } from "../schemas.ts";
import type { Contract } from "./contract.ts";

/** The share of their keys and nodes that two graphs have in common. */
function likeness(one: Graph, other: Graph): number {
  const [ours, theirs] = [one, other].map(
    (graph) => new Set([...allKeys(graph).keys(), ...graph.nodes.map(({ name }) => `node ${name}`)]),
  ) as [Set<string>, Set<string>];
  return ours.intersection(theirs).size / (ours.union(theirs).size || 1);
}

const sameFile = (one: Graph, other: Graph): boolean => one.location.file === other.location.file;

/** From the surest sign to the weakest. A branch may rename a graph or move it. */
const SAME_GRAPH: ((one: Graph, other: Graph) => boolean)[] = [
  (one, other) => sameFile(one, other) && one.name === other.name,
  (one, other) => (sameFile(one, other) || one.name === other.name) && likeness(one, other) >= 0.3,
  (one, other) => likeness(one, other) >= 0.6,
];

/** For each graph that was there before a change, what it was then. */
export function predecessorsOf(now: Contract[], before: Contract[]): Map<Contract, Contract> {
  const pairs = new Map<Contract, Contract>();
  const taken = new Set<Contract>();
  for (const isSame of SAME_GRAPH) {
    const [old, present] = [before.filter((one) => !taken.has(one)), now.filter((one) => !pairs.has(one))];
    const candidates = old.flatMap((one) =>
      present
        .filter(({ graph }) => graph.dialect === one.graph.dialect && isSame(one.graph, graph))
        .map((other) => ({ one, other, score: likeness(one.graph, other.graph) })),
    );
    for (const { one, other } of candidates.sort((first, second) => second.score - first.score)) {
      if (taken.has(one) || pairs.has(other)) continue;
      pairs.set(other, one);
      taken.add(one);
    }
  }
  return pairs;
}
