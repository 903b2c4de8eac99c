import { leavesGraph } from "../behavior.ts";
import { remember } from "../collections.ts";
import { compatible, scenarios } from "../conditions.ts";
import type { Behavior, GraphNode, Outcome, Route } from "../model.ts";

/** One way in which a task can finish, as far as the next step can tell. */
export interface Move {
  /** The task's node, or the error handler that has taken over from it. */
  source: string;
  /** The node's outcomes that lead to this move. */
  outcomes: Outcome[];
  routes: Route[];
  /** The run stops here, by an error or `Command.PARENT`. */
  leaves: boolean;
}

export interface Moves {
  all: Move[];
  /** False where there were too many, and these are a sample. */
  complete: boolean;
}

const MOST_MOVES = 1024;

function signature(routes: Route[]): string {
  const parts = routes.map(({ target, send, unmapped }) => `${target}\0${send?.many}\0${unmapped}`);
  return parts.sort().join("\n");
}

function distinct(sets: Route[][]): Route[][] {
  return [...new Map(sets.map((routes) => [signature(routes), routes])).values()];
}

/** `node` is absent for `START`. */
export function movesOf(source: string, node: GraphNode | undefined, routers: Behavior[], orphans: string[]): Moves {
  let complete = true;

  const routeSets = (outcome: Outcome): Route[][] => {
    const ways = scenarios(outcome.routes, MOST_MOVES);
    complete &&= ways.complete;
    const sets = ways.all.map((scenario) => outcome.routes.filter((route) => compatible(route.when, scenario)));
    if (outcome.routesComplete) return sets;
    // A node that nothing else reaches must be the target of a route that could not be read.
    return [...sets, ...orphans.map((target) => [{ target, location: outcome.location, when: [], assumed: true }])];
  };

  /** Each choice of one with each of the other. Where that is too many, each still appears once. */
  const together = (some: Route[][], others: Route[][]): Route[][] => {
    const longest = Math.max(some.length, others.length);
    if (some.length * others.length <= Math.max(MOST_MOVES, longest))
      return some.flatMap((one) => others.map((other) => [...one, ...other]));
    complete = false;
    return Array.from({ length: longest }, (_, index) => [
      ...some[index % some.length]!,
      ...others[index % others.length]!,
    ]);
  };

  let routed: Route[][] = [[]];
  for (const router of routers) {
    const sets = distinct(router.outcomes.flatMap(routeSets));
    if (sets.length > 0) routed = distinct(together(routed, sets));
  }
  if (!node) return { all: routed.map((routes) => ({ source, outcomes: [], routes, leaves: false })), complete };

  const moves = new Map<string, Move>();
  for (const outcome of node.outcomes) {
    const leaves = leavesGraph(outcome);
    for (const routes of leaves ? [[]] : together(distinct(routeSets(outcome)), routed)) {
      const key = leaves ? "leaves" : signature(routes);
      remember(moves, key, () => ({ source, outcomes: [], routes, leaves })).outcomes.push(outcome);
    }
  }
  return { all: [...moves.values()], complete };
}

const MOST_COMBINATIONS = 1024;
const SAMPLES = 24;

/** Every way to pick one move for each task, or an even sample where there are too many. */
export function combinations(choices: Move[][]): { picks: Move[][]; complete: boolean } {
  const count = choices.reduce((product, moves) => product * moves.length, 1);
  if (count <= MOST_COMBINATIONS || choices.length === 1) {
    const picks = Array.from({ length: count }, (_, index) => {
      let rest = index;
      return choices.map((moves) => {
        const move = moves[rest % moves.length]!;
        rest = Math.floor(rest / moves.length);
        return move;
      });
    });
    return { picks, complete: true };
  }
  // Two tasks differ in some bit of their position, so they are seen both to agree and to disagree.
  const picks = Array.from({ length: SAMPLES }, (_, sample) =>
    choices.map((moves, position) => {
      const shift = sample < 4 ? 0 : (position >> ((sample - 4) >> 1)) & 1;
      return moves[(sample + shift) % moves.length]!;
    }),
  );
  return { picks, complete: false };
}
