import { behaviorsOf } from "../behavior.ts";
import { unique } from "../collections.ts";
import { END } from "../model.ts";
import type { Edge, Route } from "../model.ts";
import type { Move } from "../steps/moves.ts";
import type { Transition } from "../steps/search.ts";
import type { Contract } from "./contract.ts";
import { linksOf } from "./links.ts";

/** The joins of a graph in which every set of nodes that can start together is known. */
function knownJoins({ graph, steps }: Contract): Edge[] {
  const joins = graph.edges.filter((edge) => edge.sources.length > 1);
  if (joins.length === 0 || !steps.closed) return [];
  // A computed result may be a list that starts all the sources.
  const routes = behaviorsOf(graph).flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
  if (routes.some((route) => route.maySend)) return [];
  // The search lets two tasks stand for any number of Sends, and a third could take a third route.
  const links = linksOf(graph);
  const scatters = routes.some(({ send, target }) => send && links.from(target).some(({ kind }) => kind === "route"));
  return joins.filter((join) => !scatters || join.sources.length === 2 || steps.fires(join));
}

/** Joins that a run can start waiting for, and that never fire. */
export function deadJoins(contract: Contract): Edge[] {
  const { graph, steps } = contract;
  const runs = (name: string): boolean => graph.nodes.some((node) => node.name === name && steps.with(node).length > 0);
  return knownJoins(contract).filter((join) => !steps.fires(join) && join.sources.some(runs));
}

export interface Starvation {
  join: Edge;
  /** The choice after which the join's target can no longer run. */
  move: Move;
  /** The sources that run all the same. */
  arriving: string[];
}

function startedBy({ graph }: Contract, { source, routes }: Move): string[] {
  const edges = linksOf(graph)
    .from(source)
    .filter(({ kind }) => kind === "edge");
  return unique([...routes, ...edges].map(({ target }) => target)).filter((target) => target !== END);
}

function arrivingAfter(contract: Contract, join: Edge, move: Move, { moves, to }: Transition): string[] {
  const links = linksOf(contract.graph);
  const started = (one: Move): string[] => startedBy(contract, one);
  // A source with routes of its own has another way on.
  const sourcesAfter = (names: string[]): string[] => {
    const following = links.mustFollow(names);
    return join.sources.filter((name) => following.has(name) && links.from(name).every(({ kind }) => kind !== "route"));
  };
  // A branch that turns off to a node of its own, such as one that reports a failure, gives the join up on purpose.
  if (started(move).length > 0) return sourcesAfter(started(move));
  const beside = moves.filter((other) => other !== move).flatMap(started);
  const waiting = [...to!.waiting.joins.values()].flatMap((arrived) => [...arrived]);
  return sourcesAfter([...beside, ...waiting.filter((name) => !links.mayFollow([name]).has(move.source))]);
}

/** A router that sends one task in place of a list of them has seen to the case where that list is empty. */
function sendsPlaceholder({ graph }: Contract, { source, routes }: Move): boolean {
  const outcomes = graph.routers.filter((router) => router.source === source).flatMap((router) => router.outcomes);
  const sends = outcomes.flatMap((outcome) => outcome.routes).filter(({ send }) => send);
  const isCovered = ({ target }: Route): boolean => sends.some((one) => one.target === target && !one.send!.many);
  const isAlwaysSent = outcomes.every((outcome) => outcome.routes.length > 0);
  return routes.length === 0 && isAlwaysSent && sends.some((route) => route.send!.many && isCovered(route));
}

function starvationOf(contract: Contract, join: Edge): Starvation[] {
  const { graph, steps } = contract;
  const targets = graph.nodes.filter((node) => node.name === join.target);
  const hopeful = steps.reaching(targets.flatMap((node) => steps.with(node)));
  const isChoice = ({ source, routes }: Move): boolean =>
    routes.every((route) => !route.assumed) &&
    !graph.nodes.some((node) => node.name === source && node.handlesErrorsOf);
  for (const fork of steps.forks) {
    const feeding = new Set(fork.flatMap(({ moves, to }) => (to && hopeful.has(to) ? moves : [])));
    if (feeding.size === 0) continue;
    for (const transition of fork) {
      const [move, ...others] = transition.to ? transition.moves.filter((one) => !feeding.has(one)) : [];
      if (!move || others.length > 0 || !isChoice(move) || sendsPlaceholder(contract, move)) continue;
      // Branches that are taken one at a time are no fan-out.
      const fansOut = (): boolean =>
        [...feeding].some((one) => one.source === move.source && startedBy(contract, one).length > 1);
      if (startedBy(contract, move).length > 0 && !fansOut()) continue;
      const arriving = arrivingAfter(contract, join, move, transition);
      if (arriving.length > 0 && arriving.length < join.sources.length) return [{ join, move, arriving }];
    }
  }
  return [];
}

/** Joins that fire on some routes, and on another wait for a node that does not run. */
export function starvedJoins(contract: Contract): Starvation[] {
  return knownJoins(contract).flatMap((join) => (contract.steps.fires(join) ? starvationOf(contract, join) : []));
}
