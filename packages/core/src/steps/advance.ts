import { END } from "../model.ts";

/** The fixed part of a graph, as far as it decides what runs next. */
export interface Wiring {
  edges: readonly { sources: readonly string[]; target: string }[];
  nodes: ReadonlySet<string>;
  deferred: ReadonlySet<string>;
}

/** What is held over from one step to the next. */
export interface Waiting {
  /** For each join, by its index in `edges`, the sources that have run since it last started its target. */
  joins: ReadonlyMap<number, ReadonlySet<string>>;
  /** Deferred nodes that a plain edge or a route has reached. */
  deferred: ReadonlySet<string>;
  /**
   * Joins that were complete when something else started their target. LangGraph resets only the trigger that it
   * used, so these stay full and do not fire again by themselves.
   */
  stalled?: ReadonlySet<number>;
}

export interface FinishedTask {
  node: string;
  /** Nodes named by its `goto` and its routers; `Send`s are not among them. */
  routes: readonly string[];
}

export const NOTHING_WAITING: Waiting = { joins: new Map(), deferred: new Set() };

/**
 * The nodes that edges and routes start after a step, each once, in the order in which their writes apply.
 * Pending `Send`s do not hold a deferred node back: it runs beside them.
 */
export function advance(
  wiring: Wiring,
  waiting: Waiting,
  finished: readonly FinishedTask[],
): { next: string[]; waiting: Waiting; firedJoins: number[] } {
  const ran = new Set(finished.map((task) => task.node));
  const reached = new Set([...waiting.deferred, ...finished.flatMap((task) => task.routes)]);
  const joins = new Map(waiting.joins);
  const stalled = new Set(waiting.stalled);
  const firedJoins: number[] = [];
  const fullJoins: { index: number; target: string }[] = [];

  wiring.edges.forEach(({ sources, target }, index) => {
    const anyRan = sources.some((source) => ran.has(source));
    if (sources.length === 1) {
      if (anyRan) reached.add(target);
      return;
    }
    const earlier = joins.get(index);
    if (!anyRan && !earlier) return;
    const arrived = sources.filter((source) => ran.has(source) || earlier?.has(source));
    joins.set(index, new Set(arrived));
    if (arrived.length < sources.length) return;
    fullJoins.push({ index, target });
    if (earlier?.size !== sources.length) firedJoins.push(index);
  });

  const joined = fullJoins.filter(({ index }) => !stalled.has(index)).map(({ target }) => target);
  const due = [...new Set([...reached, ...joined])].filter((node) => node !== END && wiring.nodes.has(node));
  const prompt = due.filter((node) => !wiring.deferred.has(node));
  const next = prompt.length > 0 ? prompt : due;

  for (const node of next) {
    const ownJoins = fullJoins.filter(({ target }) => target === node).map(({ index }) => index);
    for (const index of ownJoins) stalled.add(index);
    const used = reached.has(node) ? undefined : ownJoins[0];
    if (used === undefined) continue;
    joins.delete(used);
    stalled.delete(used);
  }
  const deferred = new Set(due.filter((node) => reached.has(node) && !next.includes(node)));
  return { next: next.sort(), waiting: { joins, deferred, stalled }, firedJoins };
}
