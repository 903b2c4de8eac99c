import { compareText, type Gap, type Graph, groupBy, placeKey, reachable } from "@contract-check/core";
import { nameAround } from "../ir/names.ts";
import { type CallLink, lastName, type Program } from "../ir/nodes.ts";
import { excerpt, locateHead } from "../ir/places.ts";
import { Machine } from "../values/machine.ts";
import type { Semantics } from "../values/semantics.ts";
import { CallerReader } from "./callers.ts";
import { graphOf } from "./graphs.ts";
import { SiteReader } from "./site-reader.ts";
import { type MakerSpellings, type Site, sitesIn } from "./sites.ts";
import type { Surroundings } from "./surroundings.ts";
import { unreadGraph } from "./unread-graph.ts";

export interface Reading {
  graph: Graph;
  /** Built by calling a function with placeholders for its arguments. */
  assumed: boolean;
}

/** The graphs that one file makes. A crash in one leaves the others. */
export function readGraphs(
  program: Program,
  makers: MakerSpellings,
  files: Surroundings,
  semantics: Semantics,
  onCrash: (error: unknown) => void,
): Reading[] {
  let m = new Machine(files, semantics);
  const made = new Map<CallLink, Reading[]>();
  const read = (site: Site): Reading[] => {
    try {
      const reader = new SiteReader(m, site, makers);
      const builders = reader.read();
      if (builders.length === 0 && makers.isCertain(site.callee)) {
        const location = locateHead(site.call);
        const gap: Gap = {
          cause: "unresolved",
          reason: `${excerpt(site.callee)} could not be traced to LangGraph`,
          location,
        };
        return [{ graph: unreadGraph(nameAround(site.call), location, gap, semantics.dialect), assumed: true }];
      }
      return builders.flatMap((builder) => {
        const graph = graphOf(builder);
        if (!graph) return [];
        const skipped: Gap = {
          cause: "limit",
          reason: "it has too many callers, and only some were followed",
          location: graph.location,
        };
        return [
          {
            graph: reader.skippedCallers ? { ...graph, gaps: [...graph.gaps, skipped] } : graph,
            assumed: reader.assumed.has(builder),
          },
        ];
      });
    } catch (error) {
      onCrash(error);
      m = new Machine(files, semantics);
      return [];
    }
  };
  for (const site of sitesIn(program, makers)) made.set(site.call, read(site));
  let lone: Graph[] = [];
  try {
    addCallers(m, made);
    lone = (makers.loneBuilders?.(m) ?? []).flatMap((builder) => graphOf(builder) ?? []);
  } catch (error) {
    onCrash(error);
  }
  return [...made.values().toArray().flat(), ...lone.map((graph) => ({ graph, assumed: true }))];
}

function addCallers(m: Machine, made: Map<CallLink, Reading[]>): void {
  const { tracing } = m.semantics;
  if (!tracing) return;
  const sites = [...made].filter(([, readings]) => readings.length > 0);
  const graphs = new Map(sites.map(([call, readings]) => [call, readings.map(({ graph }) => graph)]));
  const reader = new CallerReader(m, tracing, graphs);
  for (const [call, readings] of sites)
    for (const reading of readings) reading.graph = reader.completed(call, reading.graph);
}

/** The graphs that a file which does not parse seems to make, so that they cannot pass as checked. */
export function unreadGraphs(program: Program, gap: Gap, makers: MakerSpellings, dialect: Graph["dialect"]): Graph[] {
  return sitesIn(program, makers)
    .filter(({ callee }) => makers.isDistinctive(lastName(callee)) || makers.isCertain(callee))
    .map(({ call }) => unreadGraph(nameAround(call), locateHead(call), gap, dialect));
}

const CHECKPOINTERS: Graph["checkpointer"][] = ["present", "possible", "absent", "refused"];

/** Each graph once. One that was built from placeholders gives way to a reading with real arguments that is no worse. */
export function bestReadings(readings: Reading[]): Graph[] {
  const children = (graph: Graph): Graph[] => graph.nodes.flatMap((node) => node.calls.map((call) => call.graph));
  const mounted = reachable(
    readings.flatMap(({ graph }) => children(graph)),
    children,
  );
  const found = [...readings, ...[...mounted].map((graph) => ({ graph, assumed: false }))];
  const embedded = new Set(found.flatMap(({ graph }) => graph.embeds ?? []).map(placeKey));
  const standsAlone = ({ kind, location }: Graph): boolean =>
    (kind !== "middleware" && kind !== "entrypoint") || !embedded.has(placeKey(location));
  const all = found.filter(({ graph }) => standsAlone(graph));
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
