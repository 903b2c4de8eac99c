import { type Condition, emptyOutcome, type Outcome, type Route } from "@contract-check/core";
import { locateHead, type Place } from "../ir/places.ts";
import type { HookWiring } from "../langgraph/builder.ts";
import { COMMAND } from "../langgraph/signals.ts";
import { contents } from "../values/cells.ts";
import { both, since, toConditions } from "../values/guards.ts";
import type { Machine } from "../values/machine.ts";
import { isNullish, type Option, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { type Context, eachResult, outcomesOf } from "./outcomes.ts";

/** What a result holds under the key for jumps. One that could not be read may hold anything. */
function jumpsIn(m: Machine, result: Value, { jumpKey, mayJump }: HookWiring): Option[] {
  if (mayJump) return [{ value: m.unknown(), when: [] }];
  const cell = result.kind === "object" ? result.cells.get(jumpKey) : undefined;
  const unread = result.kind === "object" ? result.rests[0] : result.kind === "unknown" ? result : undefined;
  if (!cell) return [{ value: unread ?? UNDEFINED, when: [] }];
  return contents(m, cell).flatMap(({ value, when, at, inherited }) =>
    m
      .options(m.force(inherited ? UNDEFINED : value))
      .map((one) => ({ value: one.value, when: since(both(when, one.when), m.path), at })),
  );
}

/** Routes of which exactly one is taken. */
function oneOf(m: Machine, routes: Omit<Route, "when">[]): Route[] {
  const passed: Condition[] = [];
  return routes.map((route, index) => {
    const chosen = index < routes.length - 1 ? toConditions([m.guard()]) : [];
    const when = [...passed, ...chosen];
    passed.push(...chosen.map((condition) => ({ ...condition, holds: false })));
    return { ...route, when };
  });
}

/** The ways in which a run goes on after a hook that names a jump, or none. */
function routesFor(m: Machine, hook: HookWiring, jump: Value, at: Place): Route[][] {
  const { jumps, next, overruledBy, ignoresUndeclaredJumps } = hook;
  const location = locateHead(at);
  const onward = jumps.size > 0 ? next.map((target) => ({ target, location })) : [];
  const name = textOf(jump);
  if (name === undefined) {
    const guesses = jump.kind === "constant" ? [] : [...jumps.values()];
    return [oneOf(m, [...guesses.map((target) => ({ target, location, isJump: true, assumed: true })), ...onward])];
  }
  const target = jumps.get(name);
  const route = { target: target ?? name, location, when: [], isJump: true, unmapped: target === undefined };
  if (target && overruledBy && target !== overruledBy) return [oneOf(m, [route, { target: overruledBy, location }])];
  return route.unmapped && ignoresUndeclaredJumps ? [[route], oneOf(m, onward)] : [[route]];
}

function outcomesOfResult(context: Context, hook: HookWiring, result: Value, at: Place): Outcome[] {
  const { m } = context;
  const isDiscarded = result.kind === "object" && result.tag === COMMAND && !hook.hooksTakeCommands;
  return jumpsIn(m, result, hook).flatMap((jump) =>
    m
      .under(jump.when, () => outcomesOf({ ...context, destinations: {} }, result, at))
      .flatMap((outcome) => {
        const writes = outcome.writes.filter(({ key }) => key !== hook.jumpKey);
        const own: Outcome = isDiscarded
          ? { ...emptyOutcome(outcome.location), mistaken: "object", meant: writes }
          : { ...outcome, writes };
        return routesFor(m, hook, jump.value, isNullish(jump.value) ? at : (jump.at ?? at)).map((routes) => ({
          ...own,
          when: [...toConditions(jump.when), ...own.when],
          routes: [...own.routes, ...routes],
          routesComplete: true,
        }));
      }),
  );
}

/** A hook's results, with its jumps as routes. */
export function hookOutcomes(context: Context, hook: HookWiring, results: Option[], near: Place): Outcome[] {
  const when = since(hook.when, context.m.path);
  // Where its middleware is left out, it is as if the hook returned nothing.
  const all =
    when.length === 0
      ? results
      : [...results.map((result) => ({ ...result, when: both(when, result.when) })), { value: UNDEFINED, when: [] }];
  return eachResult(context, all, near, (value, at) => outcomesOfResult(context, hook, value, at));
}
