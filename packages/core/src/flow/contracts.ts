import { behaviorsOf, placeKey, unknownRoutes } from "../behavior.ts";
import { groupBy, reachable, remember } from "../collections.ts";
import type { Graph, Location } from "../model.ts";
import { allKeys } from "../schemas.ts";
import { Contract } from "./contract.ts";

/** The contracts of some graphs and of all the subgraphs beneath them. */
export class Contracts {
  private readonly byId = new Map<string, Contract>();
  /** How often an answer has depended on all graphs, and not only on those that mount each other. */
  surveys = 0;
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

  /** Groups of graphs that mount each other. */
  get families(): Contract[][] {
    const relatives = ({ graph, mounts }: Contract): Contract[] => [
      ...mounts.map(({ parent }) => parent),
      ...graph.nodes.flatMap(({ calls }) => calls.map((call) => this.of(call.graph))),
    ];
    const heads = new Map<Contract, Contract>();
    for (const contract of this.all) {
      if (!heads.has(contract)) for (const member of reachable([contract], relatives)) heads.set(member, contract);
    }
    return [...groupBy(this.all, (contract) => heads.get(contract)).values()];
  }

  of(graph: Graph): Contract {
    return remember(this.byId, graph.id, () => new Contract(graph, this));
  }

  hasKeySomewhere(key: string): boolean {
    this.surveys++;
    return this.all.some(({ keys }) => keys.has(key));
  }

  /** Whether a result is valid where the same code serves another graph or another node. */
  leadsSomewhere(result: string, location: Location): boolean {
    this.surveys++;
    this.validRoutes ??= new Set(
      this.all.flatMap(({ graph }) =>
        behaviorsOf(graph).flatMap((behavior) => {
          const unknown = new Set(unknownRoutes(graph, behavior));
          const labels = (target: string): string[] =>
            ("pathMap" in behavior &&
              behavior.pathMap?.filter((entry) => entry.target === target).map(({ label }) => label)) || [target];
          const valid = behavior.outcomes
            .flatMap(({ routes }) => routes)
            .filter(
              (route) =>
                !unknown.has(route) &&
                !route.toParent &&
                (graph.wiringComplete || graph.nodes.some(({ name }) => name === route.target)),
            );
          return valid.flatMap(({ target, location: place }) =>
            labels(target).map((label) => `${placeKey(place)}\0${label}`),
          );
        }),
      ),
    );
    return this.validRoutes.has(`${placeKey(location)}\0${result}`);
  }

  /** Whether the code at a place also runs in a graph that has the key: a shared node may serve only some graphs with it. */
  isDeclaredSomewhere(key: string, location: Location): boolean {
    this.surveys++;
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
