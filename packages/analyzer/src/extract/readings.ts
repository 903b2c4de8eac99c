import { compareText, type Graph, groupBy, placeKey, reachable, unique } from "@contract-check/core";
import { type Files, Machine } from "../evaluator/machine.ts";
import { Module, moduleOf } from "../evaluator/modules.ts";
import { GIVEN_AT_RUN_TIME } from "../evaluator/placeholders.ts";
import { isFunctionNode, locateHead, wiresGraph } from "../evaluator/syntax.ts";
import { Builder } from "../library/builder.ts";
import { LIBRARY } from "../library/index.ts";
import { type Syntax, ts } from "../project/compiler.ts";
import { Entrance, isTopLevel, unitOf } from "./entering.ts";
import { graphOf } from "./graphs.ts";
import { calleeOf, lastName, type Site, sitesIn, usesOf } from "./sites.ts";

export interface Reading {
  graph: Graph;
  /** Built by calling a function with placeholders for its arguments. */
  assumed: boolean;
}

/** How many levels of callers are tried for a graph that its own function does not complete. */
const WIDEST = 3;
const FUEL_FOR_CALLERS = 100_000;

function isCompiled(builder: Builder): boolean {
  return builder.compilations.length > 0;
}

function gapsOf(builder: Builder): Graph["gaps"] {
  return graphOf(builder)?.gaps ?? [];
}

function takesNodes({ wiring }: Builder): boolean {
  return wiring.some((call) => call.kind === "node" && call.action.kind === "unknown" && call.action.placeholder);
}

/** Finds the builders that one `new StateGraph(…)` makes, running as little code around it as will do. */
class SiteReader {
  readonly assumed = new Set<Builder>();
  skippedCallers = false;
  private limit: number;
  private readonly entered = new Set<Syntax.Node>();

  constructor(
    private readonly m: Machine,
    private readonly site: Site,
  ) {
    this.limit = m.spent + FUEL_FOR_CALLERS;
  }

  read(): Builder[] {
    const { m, site } = this;
    const entrance = new Entrance(m);
    const callees = m.options(entrance.valueOf(calleeOf(site))).map(({ value }) => value);
    const isKnown = callees.some((value) => value.kind === "native" && value.path.startsWith("lang."));
    const isHidden =
      lastName(calleeOf(site)) === "StateGraph" &&
      callees.some((value) => value.kind === "unknown" || value.kind === "native");
    if (!isKnown && !isHidden) return [];
    const found = this.widen(unitOf(site), 0, entrance);
    if (found.length > 0) return found;

    // No path was seen to get here, so the declarations around it are evaluated on their own.
    let expression: Syntax.Expression = site;
    while (ts.isPropertyAccessExpression(expression.parent) || ts.isCallExpression(expression.parent))
      expression = expression.parent;
    const { parent } = expression;
    entrance.valueOf(ts.isVariableDeclaration(parent) && ts.isIdentifier(parent.name) ? parent.name : expression);
    if (this.builders().length > 0) return this.builders();
    const gap = { reason: "StateGraph could not be traced to LangGraph", location: locateHead(site) };
    return [new Builder(m, site, [m.unknown(gap)])];
  }

  private builders(from = 0): Builder[] {
    return this.m.made.slice(from).filter((made): made is Builder => made instanceof Builder && made.at === this.site);
  }

  private enter(unit: Syntax.Node, from: number, entrance: Entrance): Builder[] {
    entrance.prepare(unit);
    if (!this.builders(from).some(isCompiled)) entrance.run(unit);
    const made = this.builders(from);
    if (!isTopLevel(unit)) for (const builder of made) this.assumed.add(builder);
    return made;
  }

  private widen(unit: Syntax.Node, depth: number, entrance = new Entrance(this.m)): Builder[] {
    if (this.entered.has(unit)) return [];
    this.entered.add(unit);
    const own = this.enter(unit, depth === 0 ? 0 : this.m.made.length, entrance);
    // A class's nodes are injected; a function's come from callers that can be found.
    const isSettled = (builder: Builder): boolean =>
      isCompiled(builder) &&
      (ts.isClassLike(unit.parent) || !takesNodes(builder)) &&
      !gapsOf(builder).some(({ reason }) => reason.endsWith(GIVEN_AT_RUN_TIME));
    if (
      own.every(isSettled) ||
      depth === WIDEST ||
      (this.m.spent > this.limit && own.every(isCompiled)) ||
      (isTopLevel(unit) && own.every(isCompiled))
    )
      return own;

    const uses = usesOf(this.m, unit);
    for (const use of uses) this.m.wanted.add(use);
    const fewest = Math.min(...own.map((builder) => (isCompiled(builder) ? gapsOf(builder).length : Infinity)));
    const wider: Builder[] = [];
    for (const user of unique(uses.map(unitOf))) {
      const spent = this.m.spent;
      if (spent > this.limit && (fewest < Infinity || wider.length > 0)) {
        this.skippedCallers ||= wider.some(isSettled);
        break;
      }
      const found = this.widen(user, depth + 1);
      // Only callers that lead nowhere count against the limit.
      if (found.some(isSettled)) this.limit += this.m.spent - spent;
      wider.push(...found);
    }
    const better = wider.filter(
      (builder) => fewest === Infinity || gapsOf(builder).length < fewest || isSettled(builder),
    );
    if (better.some(isCompiled)) return better.filter(isCompiled);
    if (!own.some(isCompiled) && ts.isClassLike(unit.parent)) {
      // A builder in a field is wired by methods that are called from outside.
      const wiring = unit.parent.members.filter(
        (member) => member !== unit && isFunctionNode(member) && wiresGraph(member),
      );
      for (const method of wiring) if (!own.some(isCompiled)) entrance.run(method);
    }
    return better.length > 0 && !own.some(isCompiled) ? better : own;
  }
}

/** The graphs that one file makes. A crash in one leaves the others. */
export function readGraphs(file: string, files: Files, onCrash: (error: unknown) => void): Reading[] {
  const sites = sitesIn(files.parsed(file).syntax!);
  let m = new Machine(files, LIBRARY);
  return sites.flatMap((site) => {
    try {
      if (!(moduleOf(m, file) instanceof Module)) return [];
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

const CHECKPOINTERS: Graph["checkpointer"][] = ["present", "possible", "absent"];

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
