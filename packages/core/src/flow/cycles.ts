import { behaviorsOf, isNode, isUnderstood } from "../behavior.ts";
import { reachable, unique } from "../collections.ts";
import { compatible, scenarios } from "../conditions.ts";
import type { Condition, GraphNode, Outcome, Router } from "../model.ts";
import { accumulates } from "../schemas.ts";
import type { Move } from "../steps/moves.ts";
import type { Step } from "../steps/search.ts";
import { isEnd, nodesOf, successors, tasksOf } from "../steps/steps.ts";
import { type Contract, listedWrites } from "./contract.ts";

/** Whether a run may stop in a step, or go on from it in a way that is not listed. */
function isOpen(contract: Contract, step: Step): boolean {
  const isOpenNode = (node: GraphNode): boolean =>
    // A loop that waits for a person is a conversation, and each resume starts a new count of steps.
    node.interrupts === true ||
    [node, ...contract.routersOf(node)].some(({ outcomes }) => outcomes.some((outcome) => !outcome.routesComplete));
  return isEnd(step) || !step.complete || tasksOf(step).some(({ node }) => isOpenNode(node));
}

/** The steps of a cycle that no route leaves, if there is one. */
export function closedCycle(contract: Contract): Step[] {
  const { steps } = contract;
  const stops = (step: Step): boolean => isOpen(contract, step) || step.transitions.some(({ to }) => !to);
  const canStop = steps.reaching(steps.all.filter(stops));
  let inside = steps.all.findLast((step) => !canStop.has(step));
  let cycle: Step[] = [];
  while (inside) {
    const leadBack = steps.reaching([inside]);
    cycle = [...reachable([inside], successors)];
    inside = cycle.findLast((step) => !leadBack.has(step));
  }
  return cycle;
}

/** A cycle that has a way out, behind a test that comes out the same on every lap. */
export interface StuckCycle {
  decider: GraphNode | Router;
  /** The outcome that stays in the cycle. */
  outcome: Outcome;
  keys: string[];
  /** A step in which it is chosen. */
  step: Step;
  nodes: Set<GraphNode>;
}

const PLAIN_SHAPES = new Set(["number", "text", "choice"]);

/** A mutation or an undeclared key counts too: it is an attempt, and its own rule says why that fails. */
function mayChange(contract: Contract, node: GraphNode, name: string): boolean {
  const key = contract.keys.get(name);
  if (!key || key.lifetime === "one-step" || !isUnderstood(node)) return true;
  const keepsOwnValue = !accumulates(key) && key.reducer?.kind !== "unknown";
  return (
    listedWrites(node).some(({ write }) => write.key === name && (!keepsOwnValue || contract.brings(write))) ||
    [node, ...contract.routersOf(node)].some(
      ({ mutations, readsUnknown }) =>
        mutations.some((one) => one.key === name) || (readsUnknown && !PLAIN_SHAPES.has(key.type.shape)),
    )
  );
}

/** A test that something is missing guards against a fault, and is no way out that anyone meant. */
function findsMissing({ equals, holds, tests }: Condition): boolean {
  return equals === undefined ? tests !== undefined && !holds : holds && /^(nullish|null)$/.test(equals);
}

/** Whether some code of a cycle does not return at all once a key that the cycle changes has come to some value. */
export function endsByThrowing(contract: Contract, nodes: Set<GraphNode>): boolean {
  const changes = (key: string): boolean => nodes.values().some((node) => mayChange(contract, node, key));
  const comesTrue = (test: Condition): boolean =>
    !findsMissing(test) && (test.keys ?? test.involves ?? []).some(changes);
  const behaviors = [...nodes].flatMap((node) => [node, ...contract.routersOf(node)]);
  return behaviors.some(
    ({ outcomes }) =>
      outcomes.length > 0 &&
      scenarios(outcomes).all.some(
        (scenario) => !outcomes.some(({ when }) => compatible(when, scenario)) && comesTrue(scenario.at(-1)!),
      ),
  );
}

/** Tells the moves that can be made while some of a decider's tests come out in one way. */
export function movesUnder(decider: GraphNode | Router, fixed: Condition[]): (move: Move) => boolean {
  const possible = decider.outcomes.filter((outcome) => compatible(outcome.when, fixed));
  if (isNode(decider))
    return (move) => move.source !== decider.name || move.outcomes.some((outcome) => possible.includes(outcome));
  const targetsOf = (outcomes: Outcome[]): string[] =>
    outcomes.flatMap(({ routes }) => routes.map((one) => one.target));
  const chosen = new Set(targetsOf(possible));
  const ruledOut = new Set(targetsOf(decider.outcomes).filter((target) => !chosen.has(target)));
  const mayChooseNone = possible.some(({ routes }) => routes.every((route) => route.when.length > 0));
  return ({ source, routes }) =>
    source !== decider.source ||
    (routes.every(({ target }) => !ruledOut.has(target)) && (mayChooseNone || routes.length > 0));
}

/** The steps from these on, unless a run can stop in one of them. */
function trappedSteps(contract: Contract, first: Step[], allows: (move: Move) => boolean): Set<Step> | undefined {
  const seen = new Set(first);
  for (const step of seen) {
    const taken = step.transitions.filter(({ moves }) => moves.every(allows));
    if (taken.length === 0 || isOpen(contract, step)) return undefined;
    for (const { to } of taken) {
      if (!to) return undefined;
      seen.add(to);
    }
  }
  return seen;
}

function stuckAt(
  contract: Contract,
  decider: GraphNode | Router,
  own: Step[],
  outcome: Outcome,
): StuckCycle | undefined {
  // Each test that turns out to change may let the run reach more nodes, which may change more.
  for (let fixed = outcome.when.filter(({ keys }) => keys !== undefined); ;) {
    const keys = unique(fixed.flatMap((condition) => condition.keys!));
    const trapped = keys.length > 0 && trappedSteps(contract, own, movesUnder(decider, fixed));
    if (!trapped) return undefined;
    const nodes = nodesOf(trapped);
    // An object, such as a job that is polled, can be changed by any code that it is handed to.
    const isHandled = (key: string, node: GraphNode): boolean =>
      (decider.uses ?? []).some((use) => use.key === key && use.property !== undefined) &&
      node.reads.some((read) => read.key === key);
    const changing = keys.filter((key) =>
      [...nodes].some((node) => mayChange(contract, node, key) || isHandled(key, node)),
    );
    if (changing.length === 0) return { decider, outcome, keys, step: own[0]!, nodes };
    fixed = fixed.filter((condition) => condition.keys!.every((key) => !changing.includes(key)));
  }
}

/** At most one for each node or router that decides. */
export function stuckCycles(contract: Contract): StuckCycle[] {
  const { graph, steps } = contract;
  const byName = new Map(graph.nodes.map((node) => [node.name, node]));
  return behaviorsOf(graph).flatMap((decider) => {
    const node = isNode(decider) ? decider : byName.get(decider.source);
    const outcomes = decider.outcomes.filter(({ when }) => when.some(({ keys }) => keys !== undefined));
    const chooses = decider.outcomes.some(({ routes }) => routes.length > 0);
    // What a Send target tests is its payload.
    if (!node || !chooses || outcomes.length === 0 || contract.sendsTo(node).length > 0) return [];
    // Two routers after one node share its moves, so one cannot be held still.
    if (contract.routersOf(node).length > 1) return [];
    if (!steps.precedes(node, node)) return [];
    for (const outcome of outcomes) {
      const stuck = stuckAt(contract, decider, steps.with(node), outcome);
      if (stuck && !endsByThrowing(contract, stuck.nodes)) return [stuck];
    }
    return [];
  });
}
