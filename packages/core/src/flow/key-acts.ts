import { behaviorsOf, isNode } from "../behavior.ts";
import type { GraphNode, Location, ReducerKind, Router } from "../model.ts";
import { hasAllKeys } from "../schemas.ts";
import type { Contract } from "./contract.ts";

/** `none`: the key has no reducer. `undeclared`: the graph has no such key. */
type Merging = ReducerKind | "none" | "undeclared";

export const REDUCERS: Record<Merging, { label: string; meaning: string }> = {
  none: { label: "none", meaning: "A write replaces the value, and two writes in one step are an error." },
  append: { label: "append", meaning: "A write is added to the end." },
  sum: { label: "sum", meaning: "A write is added to the total." },
  merge: { label: "merge", meaning: "A write's properties are laid over the old ones." },
  "merge-by-id": { label: "merge by id", meaning: "An item with a known id replaces the old one; others are added." },
  "de-duplicate": { label: "de-duplicate", meaning: "Items are added unless they are already there." },
  replace: { label: "replace", meaning: "The last write wins, even within one step." },
  "replace-unless-empty": { label: "replace if set", meaning: "The last write that is not empty wins." },
  unknown: { label: "unknown", meaning: "How writes are merged could not be read." },
  undeclared: { label: "not declared", meaning: "The graph has no such key, so writes to it are dropped." },
};

export interface Act {
  by: GraphNode | Router;
  location: Location;
}

export interface KeyActs {
  reducer: Merging;
  writes: Act[];
  reads: Act[];
  mutations: Act[];
}

/** What a graph's code does with one key, as the map and the editor show it. */
export function actsOn(name: string, contract: Contract): KeyActs {
  const { graph } = contract;
  const key = contract.keys.get(name);
  // What a node finds under this name may be a `Send`'s payload instead, or nothing.
  const getsTheKey = ({ by }: Act): boolean => !key || !isNode(by) || contract.sees(by, name);
  const reads = contract.readers(name).map(({ reader, read }) => ({ by: reader, location: read.location }));
  const mutations = behaviorsOf(graph).flatMap((by) =>
    by.mutations.filter((mutation) => mutation.key === name).map(({ location }) => ({ by, location })),
  );
  return {
    reducer: key ? (key.reducer?.kind ?? "none") : hasAllKeys(graph) ? "undeclared" : "unknown",
    writes: contract.writers(name).map(({ node, write }) => ({ by: node, location: write.location })),
    reads: reads.filter(getsTheKey),
    mutations: mutations.filter(getsTheKey),
  };
}
