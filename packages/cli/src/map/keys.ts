import {
  behaviorsOf,
  type Contract,
  type GraphNode,
  groupBy,
  hasAllKeys,
  inputOf,
  isNode,
  keysOf,
  type Location,
  outputOf,
  type Router,
  unique,
} from "@contract-check/core";
import type { MappedKey, Use } from "./contract-map.ts";

export type Place = (location: Location) => Location;

interface Act {
  by: GraphNode | Router;
  location: Location;
}

/** Keys that nodes name although no schema lists them: lost writes, or keys of a schema that could not be read. */
function unlistedKeys(contract: Contract): string[] {
  const { graph } = contract;
  const writes = graph.nodes.flatMap((node) => contract.writesOf(node)).filter(({ via }) => via === "property");
  const reads = hasAllKeys(graph) ? [] : behaviorsOf(graph).flatMap((behavior) => behavior.reads);
  return unique([...writes, ...reads].map(({ key }) => key)).filter((key) => !contract.keys.has(key));
}

export function mappedKeys(contract: Contract, place: Place): MappedKey[] {
  const { graph } = contract;
  const usesOf = (acts: Act[]): Use[] =>
    [...groupBy(acts, ({ by }) => by)].map(([by, [first]]) => ({
      ...(isNode(by) ? { node: by.name } : { node: by.source, router: true as const }),
      location: place(first!.location),
    }));

  return [...contract.keys.keys(), ...unlistedKeys(contract)].map((name) => {
    const key = contract.keys.get(name);
    // What a node finds under this name may be a `Send`'s payload instead, or nothing.
    const getsTheKey = ({ by }: Act): boolean => !key || !isNode(by) || contract.sees(by, name);
    const reads = contract.readers(name).map(({ reader, read }) => ({ by: reader, location: read.location }));
    const mutations = behaviorsOf(graph).flatMap((by) =>
      by.mutations.filter((mutation) => mutation.key === name).map(({ location }) => ({ by, location })),
    );
    return {
      name,
      location: key && place(key.location),
      reducer: key ? (key.reducer?.kind ?? "none") : hasAllKeys(graph) ? "undeclared" : "unknown",
      hasDefault: key?.hasDefault ?? false,
      input: keysOf(inputOf(graph)).has(name),
      output: keysOf(outputOf(graph)).has(name),
      writers: usesOf(contract.writers(name).map(({ node, write }) => ({ by: node, location: write.location }))),
      readers: usesOf(reads.filter(getsTheKey)),
      mutators: usesOf(mutations.filter(getsTheKey)),
    };
  });
}
