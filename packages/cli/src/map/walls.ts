import {
  type Contract,
  type GraphNode,
  hasAllKeys,
  isUnderstood,
  RULES,
  type SubgraphCall,
  unique,
  type Write,
} from "@contract-check/core";
import type { Crossing, Wall } from "./contract-map.ts";
import type { Place } from "./keys.ts";

type Crossings = Omit<Wall, "node" | "mounted" | "location">;

const silentDrop = RULES.find(({ id }) => id === "silent-drop")!;

/** The core's wall, with the parent's name for each key that crosses: a calling node may rename it. */
function crossingsOf(parent: Contract, node: GraphNode, call: SubgraphCall, lost: string[]): Crossings {
  const wall = parent.wallOf(node, call);
  const payloads = parent.payloadsOf(node, call);
  const carriedBy = (write: Write): Write["values"][number]["carries"] => write.values.flatMap((one) => one.carries);
  const crossing = (key: string, parentKeys: string[]): Crossing => ({
    key,
    parentKeys: unique(parentKeys).filter((name) => parent.keys.has(name)),
  });
  const inward = (key: string): Crossing => {
    const entries = payloads.flatMap((payload) => payload.entries).filter((entry) => entry.key === key);
    const sources = entries.flatMap(carriedBy).flatMap((one) => (one.call ? [] : [one.key]));
    return crossing(key, sources);
  };
  const outward = (key: string): Crossing => {
    const takes = (write: Write): boolean => carriedBy(write).some((one) => one.call === call && one.key === key);
    const targets = parent.writesOf(node).flatMap((write) => (takes(write) ? [write.key] : []));
    return crossing(key, targets);
  };
  return {
    goesIn: wall.goesIn.map(inward),
    comesOut: wall.comesOut.map(outward),
    staysPrivate: [...wall.staysPrivate, ...wall.dropped.filter((key) => !lost.includes(key))],
    dropped: wall.dropped.filter((key) => lost.includes(key)),
    complete:
      payloads.every((payload) => payload.complete) &&
      isUnderstood(node) &&
      [parent.graph, call.graph].every(hasAllKeys),
  };
}

export function wallsOf(parent: Contract, place: Place): { call: SubgraphCall; wall: Wall }[] {
  // LangGraph discards a subgraph's scratch keys and its lost results alike. The rule knows which is which.
  const drops = [...silentDrop.check(parent, { strict: false, options: {} })];
  const lostAt = (call: SubgraphCall): string[] =>
    drops.flatMap(({ location, keys }) => (location === call.location ? keys : []));
  return parent.graph.nodes.flatMap((node) =>
    node.calls.map((call) => ({
      call,
      wall: {
        node: node.name,
        mounted: call.mounted,
        location: place(call.location),
        ...crossingsOf(parent, node, call, lostAt(call)),
      },
    })),
  );
}
