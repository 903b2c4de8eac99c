import { behaviorsOf } from "../behavior.ts";
import { reachable, remember } from "../collections.ts";
import type { Edge, Graph, GraphNode, Outcome } from "../model.ts";
import { searchSteps } from "./search.ts";
import type { Search, Step, Task, Transition } from "./search.ts";

export function successors(step: Step): Step[] {
  return step.transitions.flatMap(({ to }) => (to ? [to] : []));
}

export function isEnd(step: Step | undefined): boolean {
  return step?.tasks.length === 0;
}

/** All that can run in a step, tools and error handlers included. */
export function tasksOf({ tasks, handlers, parts }: Step): Task[] {
  return handlers.length + parts.length > 0 ? [...tasks, ...parts, ...handlers] : tasks;
}

export function nodesOf(steps: Iterable<Step>): Set<GraphNode> {
  return new Set([...steps].flatMap((step) => tasksOf(step).map((task) => task.node)));
}

/** The nodes of each step from the start up to this one. */
export function pathOf(step: Step): string[][] {
  const path: string[][] = [];
  for (let at: Step | undefined = step; at; at = at.previous) path.push(at.tasks.map((task) => task.node.name));
  return path.reverse();
}

/** Which nodes of a graph can run together, and which can follow which. */
export class Steps {
  readonly all: Step[];
  readonly first: ReadonlySet<Step>;
  /** The search saw every step. */
  readonly searched: boolean;
  /** No path exists beyond those listed. */
  readonly closed: boolean;
  private readonly search: Search;
  private readonly byNode = new Map<GraphNode, Step[]>();
  private readonly bits: Map<GraphNode, bigint>;
  private last?: Set<Outcome>;
  private predecessors?: Map<Step, Step[]>;
  private before?: Map<Step, bigint>;
  private readonly earlier = new Map<GraphNode, bigint>();
  private readonly later = new Map<Outcome, Set<Step>>();

  constructor(graph: Graph) {
    this.search = searchSteps(graph);
    this.all = this.search.steps;
    this.first = this.search.firstSteps;
    this.searched = this.search.complete;
    this.closed =
      this.searched &&
      graph.wiringComplete &&
      behaviorsOf(graph).every(({ outcomes }) => outcomes.every((outcome) => outcome.routesComplete));
    this.bits = new Map(graph.nodes.map((node, index) => [node, 1n << BigInt(index)]));
    for (const step of this.all) for (const { node } of tasksOf(step)) remember(this.byNode, node, () => []).push(step);
  }

  with(node: GraphNode): Step[] {
    return this.byNode.get(node) ?? [];
  }

  pathTo(node: GraphNode): string[][] | undefined {
    const [step] = this.with(node);
    return step && pathOf(step);
  }

  fires(join: Edge): boolean {
    return this.search.firedJoins.has(join);
  }

  /** Whether `one` can run in an earlier step than `other`. A node in a loop precedes itself. */
  precedes(one: GraphNode, other: GraphNode): boolean {
    const earlier = remember(this.earlier, other, () => this.ranBefore(this.with(other)));
    return (earlier & (this.bits.get(one) ?? 0n)) !== 0n;
  }

  /** Whether a node can run before any of these steps. */
  precedesAny(node: GraphNode, steps: Step[]): boolean {
    return (this.ranBefore(steps) & (this.bits.get(node) ?? 0n)) !== 0n;
  }

  /** Whether a run can come to one of these steps once an outcome has been taken. */
  leadsTo(outcome: Outcome, steps: Step[]): boolean {
    if (!this.closed) return true;
    const later = remember(this.later, outcome, () => {
      const takes = ({ moves }: Transition): boolean => moves.some(({ outcomes }) => outcomes.includes(outcome));
      const taken = this.all.flatMap(({ transitions }) => transitions.filter(takes));
      return reachable(
        taken.flatMap(({ to }) => to ?? []),
        successors,
      );
    });
    return steps.some((step) => later.has(step));
  }

  /** The nodes that can have run when a node starts for the first time. */
  beforeFirst(node: GraphNode): Set<GraphNode> {
    const own = new Set(this.with(node));
    const early = reachable(this.first, (step) => (own.has(step) ? [] : successors(step)));
    const before = (step: Step): Step[] => this.leadingTo(step).filter((one) => early.has(one) && !own.has(one));
    return nodesOf(reachable([...own].flatMap(before), before));
  }

  /** The steps from which a run can come to one of these, which are included. */
  reaching(steps: Step[]): Set<Step> {
    return reachable(steps, (step) => this.leadingTo(step));
  }

  /** For `START` and for each step, the transitions out of it. */
  get forks(): Transition[][] {
    return [...this.search.openings, ...this.all.map((step) => step.transitions)];
  }

  /** The outcomes with which a run can end. */
  get lastOutcomes(): Set<Outcome> {
    if (this.last) return this.last;
    const last = this.all.flatMap((step) => step.transitions.filter(({ to }) => isEnd(to)));
    return (this.last = new Set(last.flatMap(({ moves }) => moves.flatMap((move) => move.outcomes))));
  }

  /** The steps that a run can come to, using only the transitions allowed. */
  reachedBy(allowed: (transition: Transition) => boolean): Set<Step> {
    const along = (ways: Transition[]): Step[] => ways.flatMap((way) => (way.to && allowed(way) ? [way.to] : []));
    return reachable(along(this.search.openings.flat()), (step) => along(step.transitions));
  }

  /** Whether a run can reach its end, using only the transitions allowed. */
  canEnd(allowed: (transition: Transition) => boolean = () => true): boolean {
    const next = (step: Step): Step[] => step.transitions.flatMap((way) => (way.to && allowed(way) ? [way.to] : []));
    return [...reachable(this.first, next)].some(isEnd);
  }

  private leadingTo(step: Step): Step[] {
    if (!this.predecessors) {
      this.predecessors = new Map();
      for (const one of this.all)
        for (const next of new Set(successors(one))) remember(this.predecessors, next, () => []).push(one);
    }
    return this.predecessors.get(step) ?? [];
  }

  private ranBefore(steps: Step[]): bigint {
    const before = (this.before ??= this.findBefore());
    return steps.reduce((bits, step) => bits | (before.get(step) ?? 0n), 0n);
  }

  private findBefore(): Map<Step, bigint> {
    const before = new Map<Step, bigint>();
    const pending = new Set(this.all);
    for (const step of pending) {
      pending.delete(step);
      const ran = tasksOf(step).reduce((bits, { node }) => bits | this.bits.get(node)!, before.get(step) ?? 0n);
      for (const next of successors(step)) {
        const known = before.get(next) ?? 0n;
        if ((known | ran) === known) continue;
        before.set(next, known | ran);
        pending.add(next);
      }
    }
    return before;
  }
}

const stepsByGraph = new WeakMap<Graph, Steps>();

export function stepsOf(graph: Graph): Steps {
  return remember(stepsByGraph, graph, () => new Steps(graph));
}
