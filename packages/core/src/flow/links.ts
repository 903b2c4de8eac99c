import { behaviorsOf, isNode } from "../behavior.ts";
import { groupBy, reachable, remember } from "../collections.ts";
import type { Graph, Location } from "../model.ts";

/** One way in which a node leads to another. */
export interface Link {
  source: string;
  target: string;
  location: Location;
  /** Only an `edge` is taken every time that its source runs. */
  kind: "edge" | "join" | "route" | "send";
}

/** A graph's wiring as it is drawn, without regard to what runs when. */
export class Links {
  private readonly bySource: Map<string, Link[]>;
  private readonly byTarget: Map<string, Link[]>;

  constructor(graph: Graph) {
    const edges = graph.edges.flatMap(({ sources, target, location }) =>
      sources.map((source): Link => ({ source, target, location, kind: sources.length > 1 ? "join" : "edge" })),
    );
    const routes = behaviorsOf(graph).flatMap((behavior) => {
      const source = isNode(behavior) ? (behavior.part?.of ?? behavior.name) : behavior.source;
      return behavior.outcomes
        .flatMap((outcome) => outcome.routes)
        .filter((route) => !route.toParent)
        .map(({ target, location, send }): Link => ({ source, target, location, kind: send ? "send" : "route" }));
    });
    this.bySource = groupBy([...edges, ...routes], (link) => link.source);
    this.byTarget = groupBy([...edges, ...routes], (link) => link.target);
  }

  from(name: string): Link[] {
    return this.bySource.get(name) ?? [];
  }

  into(name: string): Link[] {
    return this.byTarget.get(name) ?? [];
  }

  /** These nodes and all that they can lead to. */
  mayFollow(names: Iterable<string>): Set<string> {
    return reachable(names, (name) => this.from(name).map((link) => link.target));
  }

  /** These nodes and all that plain edges start after them. */
  mustFollow(names: Iterable<string>): Set<string> {
    return reachable(names, (name) => this.from(name).flatMap((link) => (link.kind === "edge" ? [link.target] : [])));
  }
}

const linksByGraph = new WeakMap<Graph, Links>();

export function linksOf(graph: Graph): Links {
  return remember(linksByGraph, graph, () => new Links(graph));
}
