import { emptyOutcome, type Outcome } from "@contract-check/core";
import { both, isCatching, toConditions } from "../evaluator/guards.ts";
import { elementsOf } from "../evaluator/lists.ts";
import type { Machine } from "../evaluator/machine.ts";
import { objectOf, openPart, setting } from "../evaluator/objects.ts";
import { locateHead } from "../languages/javascript/syntax.ts";
import {
  type Guard,
  isNullish,
  type ObjectValue,
  type Option,
  textOf,
  UNDEFINED,
  type Value,
} from "../evaluator/values.ts";
import { ROOT_KEY } from "../library/builder.ts";
import { fromEntries } from "../library/globals.ts";
import { PARENT } from "../library/signals.ts";
import type { Syntax } from "../languages/javascript/compiler.ts";
import type { Gaps } from "./gaps.ts";
import { type Destinations, RouteReader, type Routing } from "./routes.ts";
import { entriesOf } from "./writes.ts";

export interface Context {
  m: Machine;
  gaps: Gaps;
  /** Such as `node "plan"`. */
  actor: string;
  destinations: Destinations;
  declares: (key: string) => boolean;
}

const MOST_COMBINATIONS = 64;

function outcomeAt(at: Syntax.Node, when: Guard[]): Outcome {
  return {
    ...emptyOutcome(locateHead(at)),
    when: toConditions(when),
    inCatch: isCatching(when),
  };
}

function routed({ gaps, actor }: Context, outcome: Outcome, { when, routes, open, at }: Routing): Outcome {
  if (open) gaps.unread(`a route of ${actor}`, open, at);
  return { ...outcome, when: [...outcome.when, ...toConditions(when)], routes, routesComplete: !open };
}

function updated({ m, gaps, actor }: Context, update: Value, at: Syntax.Node): Outcome {
  const { writes, open } = entriesOf(m, update, at);
  if (open) gaps.unread(`what ${actor} writes`, open, at);
  return { ...outcomeAt(at, []), writes, writesComplete: !open };
}

function commanded(context: Context, command: ObjectValue, near: Syntax.Node): Outcome[] {
  const { m, destinations } = context;
  const at = command.at ?? near;
  const open = openPart(m, command);
  const part = (name: string): Value => setting(m, command, name) ?? open ?? UNDEFINED;
  const toParent = m.options(part("graph")).some(({ value }) => textOf(value) === PARENT);
  const update = m.each(part("update"), (one) =>
    one.kind === "list" ? fromEntries({ m, at, args: [], items: [] }, one) : one,
  );
  const outcome = updated(context, update, at);
  const routings = new RouteReader(m, toParent ? {} : destinations).read(
    part("goto"),
    command.cells.get("goto")?.options[0]?.at ?? at,
  );
  const outcomes = routings.map((routing) => routed(context, outcome, routing));
  if (!toParent) return outcomes;
  const forParent = <T>(item: T): T => ({ ...item, toParent });
  return outcomes.map((one) => ({
    ...one,
    toParent,
    writes: one.writes.map(forParent),
    routes: one.routes.map(forParent),
  }));
}

/** A list of updates and commands, which all take effect. */
function combined(context: Context, list: Value, at: Syntax.Node): Outcome[] {
  const { m } = context;
  let outcomes = [outcomeAt(at, [])];
  elementsOf(m, list, at).forEach((element, update) => {
    const when = toConditions(element.when);
    const parts = m.under(element.when, () =>
      nodeOutcomes(context, m.options(m.force(element.value)), element.at ?? at),
    );
    const joined = outcomes.flatMap((earlier) =>
      parts.map((part): Outcome => ({
        ...earlier,
        writes: [
          ...earlier.writes,
          ...part.writes.map((write) => ({ ...write, update, when: [...when, ...part.when, ...write.when] })),
        ],
        routes: [
          ...earlier.routes,
          ...part.routes.map((route) => ({
            ...route,
            when: [...when, ...route.when],
            send: route.send && { ...route.send, many: route.send.many || !!element.many },
          })),
        ],
        writesComplete: earlier.writesComplete && part.writesComplete,
        routesComplete: earlier.routesComplete && part.routesComplete,
      })),
    );
    outcomes =
      joined.length <= MOST_COMBINATIONS
        ? joined
        : joined.slice(0, MOST_COMBINATIONS).map((one) => ({ ...one, writesComplete: false, routesComplete: false }));
  });
  return outcomes;
}

function outcomesOf(context: Context, value: Value, at: Syntax.Node): Outcome[] {
  const { m, declares, destinations } = context;
  if (declares(ROOT_KEY)) return [updated(context, objectOf(m, [[ROOT_KEY, value]]), at)];
  if (value.kind === "constant") return [outcomeAt(at, [])];
  if (value.kind === "list") return combined(context, value, at);
  if (value.kind === "unknown" && value.message) return [{ ...outcomeAt(at, []), mistaken: "message" }];
  if (value.kind === "object" && value.tag === "Command") return commanded(context, value, at);
  const reader = new RouteReader(m, destinations);
  if (value.kind === "object" && value.tag === "Send")
    return reader.read(value, at).map((routing) => routed(context, outcomeAt(at, []), routing));
  const outcome = updated(context, value, at);
  if (value.kind === "object")
    return [value.cells.has("goto") && !declares("goto") ? { ...outcome, mistaken: "command" } : outcome];
  // It may be a Command.
  const guesses = destinations.ends ? reader.read(value, at).map((routing) => routed(context, outcome, routing)) : [];
  return [{ ...outcome, routesComplete: guesses.length > 0 }, ...guesses];
}

function eachResult(
  { m }: Context,
  results: Option[],
  near: Syntax.Node,
  read: (value: Value, at: Syntax.Node) => Outcome[],
): Outcome[] {
  const forced = results.flatMap((result) =>
    m
      .under(result.when, () => m.options(m.force(result.value)))
      .map((inner) => ({ value: inner.value, when: both(result.when, inner.when), at: inner.at ?? result.at })),
  );
  return forced.flatMap(({ value, when, at = near }) => {
    const base = outcomeAt(at, when);
    return m
      .under(when, () => read(value, at))
      .map((outcome) => ({ ...outcome, when: [...base.when, ...outcome.when], inCatch: base.inCatch }));
  });
}

export function nodeOutcomes(context: Context, results: Option[], near: Syntax.Node): Outcome[] {
  return eachResult(context, results, near, (value, at) => outcomesOf(context, value, at));
}

export function routerOutcomes(context: Context, results: Option[], near: Syntax.Node): Outcome[] {
  const reader = new RouteReader(context.m, context.destinations);
  // No result is the end of a switch or a table that the types make exhaustive.
  return eachResult(context, results, near, (value, at) =>
    isNullish(value) ? [] : reader.read(value, at).map((routing) => routed(context, outcomeAt(at, []), routing)),
  );
}
