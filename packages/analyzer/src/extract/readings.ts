import { compareText, type Graph, groupBy, placeKey, reachable } from "@contract-check/core";
import { type Files, Machine } from "../evaluator/machine.ts";
import { locateHead } from "../languages/javascript/syntax.ts";
import { LIBRARY } from "../library/index.ts";
import type { Parsed } from "../project/sources.ts";
import { graphOf } from "./graphs.ts";
import { nameAround } from "./names.ts";
import { SiteReader } from "./site-reader.ts";
import { calleeOf, lastName, sitesIn } from "./sites.ts";

export interface Reading {
  graph: Graph;
  /** Built by calling a function with placeholders for its arguments. */
  assumed: boolean;
}

/** The graphs that one file makes. A crash in one leaves the others. */
export function readGraphs(file: string, files: Files, onCrash: (error: unknown) => void): Reading[] {
  const sites = sitesIn(files.parsed(file).syntax!);
  let m = new Machine(files, LIBRARY);
  return sites.flatMap((site) => {
    try {
      const reader = new SiteReader(m, site);
      return reader.read().flatMap((builder) => {
        const graph = graphOf(builder);
        if (!graph) return [];
        const skipped = { reason: "it has too many callers, and only some were followed", location: graph.location };
        return [
          {
            graph: reader.skippedCallers ? { ...graph, gaps: [...graph.gaps, skipped] } : graph,
            assumed: reader.assumed.has(builder),
          },
        ];
      });
    } catch (error) {
      onCrash(error);
      m = new Machine(files, LIBRARY);
      return [];
    }
  });
}

/** The graphs that a file which does not parse seems to make, so that they cannot pass as checked. */
export function unreadGraphs({ syntax, gap }: Parsed): Graph[] {
  const sites = syntax && gap ? sitesIn(syntax).filter((site) => lastName(calleeOf(site)) === "StateGraph") : [];
  return sites.map((site) => {
    const location = locateHead(site);
    return {
      id: placeKey(location),
      name: nameAround(site),
      location,
      kind: "graph",
      state: { location, style: "unknown", keys: [], complete: false },
      nodes: [],
      edges: [],
      routers: [],
      wiringComplete: false,
      checkpointer: "absent",
      gaps: [gap!],
    };
  });
}

const CHECKPOINTERS: Graph["checkpointer"][] = ["present", "possible", "absent", "refused"];

/** Each graph once. One that was built from placeholders gives way to a reading with real arguments that is no worse. */
export function bestReadings(readings: Reading[]): Graph[] {
  const children = (graph: Graph): Graph[] => graph.nodes.flatMap((node) => node.calls.map((call) => call.graph));
  const mounted = reachable(
    readings.flatMap(({ graph }) => children(graph)),
    children,
  );
  const all = [...readings, ...[...mounted].map((graph) => ({ graph, assumed: false }))];
  const best = [...groupBy(all, ({ graph }) => placeKey(graph.location)).values()].flatMap((atSite) => {
    const fewest = Math.min(...atSite.filter(({ assumed }) => !assumed).map(({ graph }) => graph.gaps.length));
    const kept = atSite
      .filter(({ graph, assumed }) => !assumed || graph.gaps.length < fewest)
      .map(({ graph }) => graph);
    const rank = (graph: Graph): number => CHECKPOINTERS.indexOf(graph.checkpointer);
    return [...groupBy(kept, ({ id }) => id).values()].map((same) =>
      same.reduce((one, other) => (rank(other) < rank(one) ? other : one)),
    );
  });
  return best.sort(
    (one, other) => compareText(one.location.file, other.location.file) || one.location.line - other.location.line,
  );
}
