import { behaviorsOf } from "../behavior.ts";
import { compareText, groupBy, remember } from "../collections.ts";
import { compatible, scenarios } from "../conditions.ts";
import { START } from "../model.ts";
import type { Condition, Graph, GraphNode } from "../model.ts";
import { advance, NOTHING_WAITING } from "./advance.ts";
import type { Waiting, Wiring } from "./advance.ts";
import { combinations, movesOf } from "./moves.ts";
import type { Move } from "./moves.ts";

export interface Task {
  node: GraphNode;
  /** Two or more tasks of this node run in the step. */
  several: boolean;
  /** One of them is given the graph's state, rather than a `Send` payload. */
  byEdge: boolean;
}

export interface Transition {
  moves: Move[];
  /** Absent when the run stops by an error or `Command.PARENT`. */
  to?: Step;
}

/** A set of nodes that can run together. One without tasks is the end of a run. */
export interface Step {
  tasks: Task[];
  transitions: Transition[];
  /** The step before, on a shortest path from the start. */
  previous?: Step;
  waiting: Waiting;
}

export interface Search {
  steps: Step[];
  firstSteps: Set<Step>;
  firedJoins: Set<Graph["edges"][number]>;
  /** False when the budget ran out before every step was seen. */
  complete: boolean;
}

/** Counted in tasks over all transitions, so that wide and deep graphs cost alike. */
const WORK_BUDGET = 150_000;

/** Finds every step that a graph can take, by playing `advance` over each choice of routes. */
export function searchSteps(graph: Graph): Search {
  const conditional = [...graph.nodes, ...graph.edges, ...graph.routers].flatMap((part) => part.when);
  const { all, complete } = scenarios(conditional);
  const search: Search = { steps: [], firstSteps: new Set(), firedJoins: new Set(), complete };
  for (const scenario of all) searchVariant(graph, scenario, search, WORK_BUDGET / all.length);
  return search;
}

function orphansOf(graph: Graph): string[] {
  const routes = behaviorsOf(graph).flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
  const targets = new Set([...graph.edges, ...routes].map(({ target }) => target));
  return graph.nodes.filter((node) => !targets.has(node.name) && !node.handlesErrorsOf).map((node) => node.name);
}

function searchVariant(graph: Graph, scenario: Condition[], search: Search, budget: number): void {
  const present = <T extends { when: Condition[] }>(parts: T[]): T[] =>
    parts.filter((part) => compatible(part.when, scenario));
  const nodes = new Map(present(graph.nodes).map((node) => [node.name, node]));
  const edges = present(graph.edges);
  const edgesFrom = groupBy(
    edges.flatMap((edge) => edge.sources.map((source) => ({ source, edge }))),
    ({ source }) => source,
  );
  const joins = edges.filter((edge) => edge.sources.length > 1);
  const routers = groupBy(present(graph.routers), (router) => router.source);
  const handlers = new Map([...nodes.values()].map((node) => [node.handlesErrorsOf, node]));
  const names = new Set(nodes.keys());
  const deferred = new Set([...names].filter((name) => nodes.get(name)?.defer));
  const orphans = orphansOf(graph);

  const knownMoves = new Map<string, Move[]>();
  const moves = (name: string): Move[] =>
    remember(knownMoves, name, () => {
      const node = nodes.get(name);
      const handler = node && !node.handlesErrorsOf ? (handlers.get(name) ?? handlers.get("*")) : undefined;
      return movesOf(name, node, routers.get(name) ?? [], handler, orphans);
    });

  const steps = new Map<string, Step>();
  const stepOf = (tasks: Task[], waiting: Waiting, previous?: Step): Step => {
    const key = JSON.stringify([
      tasks.map(({ node, several, byEdge }) => [node.name, several, byEdge]),
      [...waiting.joins].map(([index, sources]) => `${index} ${[...sources].sort().join()}`).sort(),
      [...waiting.deferred].sort(),
    ]);
    return remember(steps, key, () => ({ tasks, transitions: [], previous, waiting }));
  };

  const follow = (from: Step | undefined, picked: Move[]): Step | undefined => {
    if (picked.some((move) => move.leaves || move.routes.some((route) => route.unmapped))) return undefined;
    const sends = picked.flatMap((move) => move.routes.filter((route) => route.send && nodes.has(route.target)));
    const finished = picked.map(({ source, routes, failed }) => ({
      node: source,
      routes: routes.filter((route) => !route.send).map((route) => route.target),
      failed,
    }));
    // Joins come first, so that their positions are the same in every step.
    const plain = picked.flatMap((move) => edgesFrom.get(move.source) ?? []).map(({ edge }) => edge);
    const wiring: Wiring = {
      edges: [...joins, ...plain.filter((edge) => edge.sources.length === 1)],
      nodes: names,
      deferred,
    };
    const { next, waiting, firedJoins } = advance(wiring, from?.waiting ?? NOTHING_WAITING, finished, sends.length > 0);
    for (const index of firedJoins) search.firedJoins.add(joins[index]!);

    const tasks = new Map(next.map((name) => [name, { node: nodes.get(name)!, several: false, byEdge: true }]));
    for (const { target, send } of sends) {
      const earlier = tasks.get(target);
      const several = earlier !== undefined || send!.many;
      tasks.set(target, { node: nodes.get(target)!, several, byEdge: earlier?.byEdge ?? false });
    }
    const ordered = [...tasks.values()].sort((one, other) => compareText(one.node.name, other.node.name));
    return stepOf(ordered, waiting, from);
  };

  let work = 0;
  const queue = steps.values();
  const seen = new Set<GraphNode>();
  const explore = (step: Step): void => {
    const fresh = step.tasks.some((task) => !seen.has(task.node));
    for (const task of step.tasks) seen.add(task.node);
    if (work > budget) search.complete = false;
    // Past the budget, go on only where it brings in a node that has not run yet.
    if (step.tasks.length === 0 || (work > budget && !fresh)) return;
    const choices = step.tasks.flatMap(({ node, several }) => Array<Move[]>(several ? 2 : 1).fill(moves(node.name)));
    const { picks, complete } = combinations(choices);
    search.complete &&= complete;
    work += picks.length * choices.length;
    step.transitions = picks.map((picked) => ({ moves: picked, to: follow(step, picked) }));
  };

  for (const move of moves(START)) {
    const first = follow(undefined, [move]);
    if (first) search.firstSteps.add(first);
  }
  for (const step of queue) explore(step);

  if (!graph.wiringComplete) {
    const explored = new Set(steps.values());
    for (const node of nodes.values()) {
      if (seen.has(node)) continue;
      search.firstSteps.add(stepOf([{ node, several: false, byEdge: true }], NOTHING_WAITING));
      for (const step of steps.values()) {
        if (!explored.has(step)) explore(step);
        explored.add(step);
      }
    }
  }
  for (const step of steps.values()) search.steps.push(step);
}
