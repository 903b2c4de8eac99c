import { type Gap, type Graph, type Location, placeKey } from "@contract-check/core";

/** A graph of which only the place is known, so that it cannot pass as checked. */
export function unreadGraph(name: string, location: Location, gap: Gap, dialect: Graph["dialect"]): Graph {
  return {
    id: placeKey(location),
    name,
    location,
    kind: "graph",
    dialect,
    state: { location, style: "unknown", keys: [], complete: false },
    nodes: [],
    edges: [],
    routers: [],
    wiringComplete: false,
    checkpointer: "absent",
    gaps: [gap],
  };
}
