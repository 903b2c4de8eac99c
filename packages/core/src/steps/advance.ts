import { END } from "../model.ts";

/** The fixed part of a graph, as far as it decides what runs next. */
export interface Wiring {
  edges: readonly { sources: readonly string[]; target: string }[];
  nodes: ReadonlySet<string>;
  deferred: ReadonlySet<string>;
}

/** What is held over from one step to the next. */
export interface Waiting {
  /** For each join, by its index in `edges`, the sources that have run since it last fired. */
  joins: ReadonlyMap<number, ReadonlySet<string>>;
  /** Deferred nodes that an edge or a route has reached. */
  deferred: ReadonlySet<string>;
}

export interface FinishedTask {
  node: string;
  /** Nodes named by its `goto` and its routers; `Send`s are not among them. */
  routes: readonly string[];
  /** A task that failed over to its error handler fires no edge. */
  failed?: boolean;
}

export const NOTHING_WAITING: Waiting = { joins: new Map(), deferred: new Set() };

/** The nodes that edges and routes start after a step, each once, in the order in which their writes apply. */
export function advance(
  wiring: Wiring,
  waiting: Waiting,
  finished: readonly FinishedTask[],
  hasSends: boolean,
): { next: string[]; waiting: Waiting; firedJoins: number[] } {
  const ran = new Set(finished.filter((task) => !task.failed).map((task) => task.node));
  const reached = new Set(finished.flatMap((task) => task.routes));
  const joins = new Map(waiting.joins);
  const firedJoins: number[] = [];

  wiring.edges.forEach(({ sources, target }, index) => {
    if (!sources.some((source) => ran.has(source))) return;
    const arrived = sources.filter((source) => ran.has(source) || joins.get(index)?.has(source));
    if (arrived.length < sources.length) {
      joins.set(index, new Set(arrived));
      return;
    }
    joins.delete(index);
    reached.add(target);
    if (sources.length > 1) firedJoins.push(index);
  });

  const deferred = new Set(waiting.deferred);
  const next: string[] = [];
  for (const node of reached) {
    if (node === END || !wiring.nodes.has(node)) continue;
    if (wiring.deferred.has(node)) deferred.add(node);
    else next.push(node);
  }
  if (next.length === 0 && !hasSends) {
    next.push(...deferred);
    deferred.clear();
  }
  return { next: next.sort(), waiting: { joins, deferred }, firedJoins };
}
