import { behaviorsOf } from "../behavior.ts";
import { compareText, groupBy, remember } from "../collections.ts";
import { compatible, scenarios } from "../conditions.ts";
import { START } from "../model.ts";
import type { Condition, Graph, GraphNode } from "../model.ts";
import { advance, NOTHING_WAITING } from "./advance.ts";
import type { Waiting, Wiring } from "./advance.ts";
import { combinations, movesOf } from "./moves.ts";
import type { Move, Moves } from "./moves.ts";
import { movesWithParts, partsOf } from "./parts.ts";

export interface Task {
  node: GraphNode;
  /** Two or more tasks of this node run in the step. */
  several: boolean;
  /** One of them is given the graph's state, rather than a `Send` payload. */
  byEdge: boolean;
  /** Two or more of them are started by `Send`s. */
  severalSent?: boolean;
  /** For an error handler, the nodes of the step that it can take over from. */
  replaces?: GraphNode[];
}

export interface Transition {
  moves: Move[];
  /** Absent when the run stops by an error or `Command.PARENT`. */
  to?: Step;
}

/** A set of nodes that can run together. One without tasks is the end of a run. */
export interface Step {
  tasks: Task[];
  /** An error handler runs in the step of the task that failed. */
  handlers: Task[];
  /** The tools and wrappers that its tasks may run. */
  parts: Task[];
  transitions: Transition[];
  /** Every transition that the known routes allow is listed. */
  complete: boolean;
  /** The step before, on a shortest path from the start. */
  previous?: Step;
  waiting: Waiting;
}

export interface Search {
  steps: Step[];
  firstSteps: Set<Step>;
  /** The ways out of `START`, for each variant of the wiring. */
  openings: Transition[][];
  firedJoins: Set<Graph["edges"][number]>;
  /** False when a limit was reached before every step was seen. */
  complete: boolean;
}

/** Counted in tasks over all transitions, so that wide and deep graphs cost alike. */
const WORK_BUDGET = 150_000;
const MOST_VARIANTS = 256;

/** Finds every step that a graph can take, by playing `advance` over each choice of routes. */
export function searchSteps(graph: Graph): Search {
  const { all, complete } = scenarios([...graph.nodes, ...graph.edges, ...graph.routers], MOST_VARIANTS);
  const search: Search = { steps: [], firstSteps: new Set(), openings: [], firedJoins: new Set(), complete };
  for (const scenario of all) searchVariant(graph, scenario, search, WORK_BUDGET / all.length);
  return search;
}

function orphansOf(graph: Graph): string[] {
  const routes = behaviorsOf(graph).flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
  const targets = new Set([...graph.edges, ...routes].map(({ target }) => target));
  return graph.nodes
    .filter((node) => !targets.has(node.name) && !node.handlesErrorsOf && !node.part)
    .map((node) => node.name);
}

function searchVariant(graph: Graph, scenario: Condition[], search: Search, budget: number): void {
  const present = <T extends { when: Condition[] }>(parts: T[]): T[] =>
    parts.filter((part) => compatible(part.when, scenario));
  const nodes = new Map(present(graph.nodes).flatMap((node) => (node.part ? [] : [[node.name, node] as const])));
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

  const handlerOf = (node: GraphNode | undefined): GraphNode | undefined =>
    node && !node.handlesErrorsOf ? (handlers.get(node.name) ?? handlers.get("*")) : undefined;
  const handlersOf = (tasks: Task[]): Task[] =>
    [...groupBy(tasks, ({ node }) => handlerOf(node))].flatMap(([node, failing]) => {
      const several = failing.length > 1 || failing[0]!.several;
      return node ? [{ node, several, byEdge: true, replaces: failing.map((task) => task.node) }] : [];
    });

  const knownMoves = new Map<string, Moves>();
  const moves = (name: string): Moves =>
    remember(knownMoves, name, () => {
      const node = nodes.get(name);
      const movesFrom = (one?: GraphNode): Moves => movesOf(name, one, routers.get(name) ?? [], orphans);
      const parts = node ? partsOf(graph, node) : [];
      const own = node && parts.length > 0 ? movesWithParts(node, parts, movesFrom) : movesFrom(node);
      const handler = handlerOf(node);
      const failed = handler ? moves(handler.name) : { all: [], complete: true };
      const all = [...own.all, ...failed.all];
      return {
        all: all.length > 0 ? all : [{ source: name, outcomes: [], routes: [], leaves: true }],
        complete: own.complete && failed.complete,
      };
    });

  const steps = new Map<string, Step>();
  const stepOf = (tasks: Task[], waiting: Waiting, previous?: Step): Step => {
    const key = JSON.stringify([
      tasks.map(({ node, several, byEdge, severalSent }) => [node.name, several, byEdge, severalSent]),
      [...waiting.joins].map(([index, sources]) => `${index} ${[...sources].sort().join()}`).sort(),
      [...waiting.deferred].sort(),
    ]);
    return remember(steps, key, () => ({
      tasks,
      handlers: handlersOf(tasks),
      parts: tasks.flatMap((task) =>
        partsOf(graph, task.node).map((node) => ({ ...task, node, byEdge: task.byEdge && !node.part!.input })),
      ),
      transitions: [],
      complete: tasks.length === 0,
      previous,
      waiting,
    }));
  };

  const follow = (from: Step | undefined, picked: Move[]): Step | undefined => {
    if (picked.some((move) => move.leaves || move.routes.some((route) => route.unmapped))) return undefined;
    const sends = picked.flatMap((move) => move.routes.filter((route) => route.send && nodes.has(route.target)));
    const finished = picked.map(({ source, routes }) => ({
      node: source,
      routes: routes.filter((route) => !route.send).map((route) => route.target),
    }));
    // Joins come first, so that their positions are the same in every step.
    const plain = picked.flatMap((move) => edgesFrom.get(move.source) ?? []).map(({ edge }) => edge);
    const wiring: Wiring = {
      edges: [...joins, ...plain.filter((edge) => edge.sources.length === 1)],
      nodes: names,
      deferred,
    };
    const { next, waiting, firedJoins } = advance(wiring, from?.waiting ?? NOTHING_WAITING, finished);
    for (const index of firedJoins) search.firedJoins.add(joins[index]!);

    const tasks = new Map<string, Task>(
      next.map((name) => [name, { node: nodes.get(name)!, several: false, byEdge: true }]),
    );
    for (const { target, send } of sends) {
      const earlier = tasks.get(target);
      const several = earlier !== undefined || send!.many;
      const severalSent = earlier?.severalSent !== undefined || send!.many;
      tasks.set(target, { node: nodes.get(target)!, several, byEdge: earlier?.byEdge ?? false, severalSent });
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
    // Past the budget, go on only where it brings in a node that has not run yet.
    if (step.tasks.length === 0 || (work > budget && !fresh)) {
      search.complete &&= step.complete;
      return;
    }
    const choices = step.tasks.flatMap(({ node, several }) => Array<Moves>(several ? 2 : 1).fill(moves(node.name)));
    const { picks, complete } = combinations(choices.map(({ all }) => all));
    step.complete = complete && choices.every((choice) => choice.complete);
    search.complete &&= step.complete;
    work += picks.length * choices.length;
    step.transitions = picks.map((picked) => ({ moves: picked, to: follow(step, picked) }));
  };

  const opening = moves(START).all.map((move) => ({ moves: [move], to: follow(undefined, [move]) }));
  search.complete &&= moves(START).complete;
  search.openings.push(opening);
  for (const { to } of opening) if (to) search.firstSteps.add(to);
  for (const step of queue) explore(step);

  if (!graph.wiringComplete) {
    const explored = new Set(steps.values());
    for (const node of nodes.values()) {
      if (seen.has(node) || node.handlesErrorsOf) continue;
      search.firstSteps.add(stepOf([{ node, several: false, byEdge: true }], NOTHING_WAITING));
      for (const step of steps.values()) {
        if (!explored.has(step)) explore(step);
        explored.add(step);
      }
    }
  }
  for (const step of steps.values()) search.steps.push(step);
}
