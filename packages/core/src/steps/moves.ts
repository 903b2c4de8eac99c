import { leavesGraph } from "../behavior.ts";
import { remember } from "../collections.ts";
import { compatible, scenarios } from "../conditions.ts";
import type { Behavior, GraphNode, Outcome, Route } from "../model.ts";

/** One way in which a task can finish, as far as the next step can tell. */
export interface Move {
  source: string;
  /** The node's outcomes that lead to this move. */
  outcomes: Outcome[];
  routes: Route[];
  /** It threw, and its error handler takes over. */
  failed: boolean;
  /** The run stops here, by an error or `Command.PARENT`. */
  leaves: boolean;
}

const MOST_MOVES = 512;

function routeSets(outcome: Outcome, orphans: string[]): Route[][] {
  const { all } = scenarios(outcome.routes.flatMap((route) => route.when));
  const sets = all.map((scenario) => outcome.routes.filter((route) => compatible(route.when, scenario)));
  if (outcome.routesComplete) return sets;
  // A node that nothing else reaches must be the target of a route that could not be read.
  const guesses = orphans.map((target) => [{ target, location: outcome.location, when: [], assumed: true }]);
  return [...sets, ...guesses];
}

function signature(routes: Route[]): string {
  const parts = routes.map(({ target, send, unmapped }) => `${target}\0${send?.many}\0${unmapped}`);
  return parts.sort().join("\n");
}

function distinct(sets: Route[][]): Route[][] {
  return [...new Map(sets.map((routes) => [signature(routes), routes])).values()];
}

/** Each choice of one with each of the other. Where that is too many, each still appears once. */
function together(some: Route[][], others: Route[][]): Route[][] {
  if (some.length * others.length <= MOST_MOVES)
    return some.flatMap((one) => others.map((other) => [...one, ...other]));
  return Array.from({ length: Math.max(some.length, others.length) }, (_, index) => [
    ...some[index % some.length]!,
    ...others[index % others.length]!,
  ]);
}

/** `node` is absent for `START`. */
export function movesOf(
  source: string,
  node: GraphNode | undefined,
  routers: Behavior[],
  handler: GraphNode | undefined,
  orphans: string[],
): Move[] {
  let routed: Route[][] = [[]];
  for (const router of routers) {
    const sets = distinct(router.outcomes.flatMap((outcome) => routeSets(outcome, orphans)));
    if (sets.length > 0) routed = distinct(together(routed, sets));
  }
  if (!node) return routed.map((routes) => ({ source, outcomes: [], routes, failed: false, leaves: false }));

  const moves = new Map<string, Move>();
  for (const outcome of node.outcomes) {
    const leaves = leavesGraph(outcome);
    const own = leaves ? [] : distinct(routeSets(outcome, orphans));
    for (const routes of leaves ? [[]] : together(own, routed)) {
      const key = leaves ? "leaves" : signature(routes);
      remember(moves, key, () => ({ source, outcomes: [], routes, failed: false, leaves })).outcomes.push(outcome);
    }
  }
  const all = [...moves.values()];
  if (handler) {
    const routes = [{ target: handler.name, location: handler.location, when: [] }];
    all.push({ source, outcomes: [], routes, failed: true, leaves: false });
  }
  return all.length > 0 ? all : [{ source, outcomes: [], routes: [], failed: false, leaves: true }];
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
