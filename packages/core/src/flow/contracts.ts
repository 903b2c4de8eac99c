import { behaviorsOf, placeKey } from "../behavior.ts";
import { remember } from "../collections.ts";
import type { Graph, Location } from "../model.ts";
import { allKeys } from "../schemas.ts";
import { Contract } from "./contract.ts";

/** The contracts of some graphs and of all the subgraphs beneath them. */
export class Contracts {
  private readonly byId = new Map<string, Contract>();
  private validRoutes?: Set<string>;
  private declaredUses?: Set<string>;

  constructor(graphs: readonly Graph[]) {
    for (const graph of graphs) this.of(graph);
    for (const parent of this.byId.values()) {
      for (const node of parent.graph.nodes) {
        for (const call of node.calls) this.of(call.graph).mounts.push({ parent, node, call });
      }
    }
  }

  get all(): Contract[] {
    return [...this.byId.values()];
  }

  of(graph: Graph): Contract {
    return remember(this.byId, graph.id, () => new Contract(graph, this));
  }

  /** Whether a route is valid in another graph that the same code runs in. */
  leadsSomewhere(target: string, location: Location): boolean {
    this.validRoutes ??= new Set(
      this.all.flatMap(({ graph }) =>
        graph.nodes
          .flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes))
          .filter((route) => graph.nodes.some((node) => node.name === route.target))
          .map((route) => `${placeKey(route.location)}\0${route.target}`),
      ),
    );
    return this.validRoutes.has(`${placeKey(location)}\0${target}`);
  }

  /** Whether the code at a place also runs in a graph that has the key: a shared node may serve only some graphs with it. */
  isDeclaredSomewhere(key: string, location: Location): boolean {
    this.declaredUses ??= new Set(
      this.all.flatMap(({ graph }) =>
        behaviorsOf(graph)
          .flatMap(({ reads, outcomes }) => [
            ...reads,
            ...outcomes.flatMap((outcome) => outcome.writes).filter((write) => !write.toParent),
          ])
          .filter((use) => allKeys(graph).has(use.key))
          .map((use) => `${placeKey(use.location)}\0${use.key}`),
      ),
    );
    return this.declaredUses.has(`${placeKey(location)}\0${key}`);
  }
}
