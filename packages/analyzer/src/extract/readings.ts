import { compareText, type Graph, groupBy, placeKey, reachable } from "@contract-check/core";
import { type Files, Machine } from "../evaluator/machine.ts";
import { isCertainMaker, type Makers } from "../languages/javascript/makers.ts";
import { excerpt, locateHead } from "../languages/javascript/syntax.ts";
import { LIBRARY } from "../library/index.ts";
import type { Parsed } from "../project/sources.ts";
import { graphOf } from "./graphs.ts";
import { nameAround } from "./names.ts";
import { SiteReader } from "./site-reader.ts";
import { calleeOf, lastName, type Site, sitesIn } from "./sites.ts";
import { unreadGraph } from "./unread-graph.ts";

export interface Reading {
  graph: Graph;
  /** Built by calling a function with placeholders for its arguments. */
  assumed: boolean;
}

/** The graphs that one file makes. A crash in one leaves the others. */
export function readGraphs(file: string, makers: Makers, files: Files, onCrash: (error: unknown) => void): Reading[] {
  const sites = sitesIn(files.parsed(file).syntax!, makers.names);
  let m = new Machine(files, LIBRARY);
  return sites.flatMap((site) => {
    try {
      const reader = new SiteReader(m, site);
      const builders = reader.read();
      if (builders.length === 0 && isCertainMaker(calleeOf(site), makers)) {
        const location = locateHead(site);
        const gap = { reason: `${excerpt(calleeOf(site))} could not be traced to LangGraph`, location };
        return [{ graph: unreadGraph(nameAround(site), location, gap), assumed: true }];
      }
      return builders.flatMap((builder) => {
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
export function unreadGraphs({ syntax, gap }: Parsed, makers: Makers): Graph[] {
  const isMaker = (site: Site): boolean =>
    lastName(calleeOf(site)) === "StateGraph" || isCertainMaker(calleeOf(site), makers);
  const sites = syntax && gap ? sitesIn(syntax, makers.names).filter(isMaker) : [];
  return sites.map((site) => unreadGraph(nameAround(site), locateHead(site), gap!));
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
