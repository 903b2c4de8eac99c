import {
  type Act,
  actsOn,
  behaviorsOf,
  type Caller,
  callerReads,
  callerWrites,
  type Contract,
  groupBy,
  hasAllKeys,
  inputOf,
  isNode,
  keysOf,
  type Location,
  outputOf,
  unique,
} from "@contract-check/core";
import type { CallerUse, MappedKey, Use } from "./contract-map.ts";

export type Place = (location: Location) => Location;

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

  const callerUses = (acts: [Caller, Location][]): CallerUse[] =>
    [...groupBy(acts, ([{ name, location }]) => `${location.file} ${name}`).values()].map(([first]) => ({
      caller: first![0].name,
      location: place(first![1]),
    }));

  return [...contract.keys.keys(), ...unlistedKeys(contract)].map((name) => {
    const key = contract.keys.get(name);
    const { reducer, writes, reads, mutations } = actsOn(name, contract);
    return {
      name,
      location: key && place(key.location),
      reducer,
      hasDefault: key?.hasDefault ?? false,
      input: keysOf(inputOf(graph)).has(name),
      output: keysOf(outputOf(graph)).has(name),
      writers: usesOf(writes),
      readers: usesOf(reads),
      mutators: usesOf(mutations),
      givenBy: callerUses(callerWrites(contract, name).map(({ caller, write }) => [caller, write.location])),
      takenBy: callerUses(callerReads(contract, name).map(({ caller, read }) => [caller, read.location])),
    };
  });
}
