import { emptyOutcome, NO_ROUTE, type Outcome, ROOT_KEY } from "@contract-check/core";
import { fromEntries } from "../collections/records.ts";
import { locateHead, type Place, type Source } from "../ir/places.ts";
import { messageKindOf } from "../langgraph/messages.ts";
import { COMMAND, PARENT, SEND } from "../langgraph/signals.ts";
import { both, isCatching, since, toConditions } from "../values/guards.ts";
import { LIMITS } from "../values/limits.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { objectOf, openPart, setting } from "../values/objects.ts";
import { isAbout } from "../values/subjects.ts";
import { isScalar } from "../values/unknowns.ts";
import {
  type Guard,
  isNullish,
  type Keys,
  type ObjectValue,
  type Option,
  textOf,
  UNDEFINED,
  type Value,
} from "../values/values.ts";
import type { Gaps } from "./gaps.ts";
import type { PartReader } from "./parts.ts";
import { type Destinations, RouteReader, type Routing } from "./routes.ts";
import { STATE } from "./state-watch.ts";
import { entriesOf } from "./writes.ts";

export interface Context {
  m: Machine;
  gaps: Gaps;
  /** Such as `node "plan"`. */
  actor: string;
  destinations: Destinations;
  /** The keys of the graph's state. */
  declared: Keys;
  /** Nodes return the state itself, and not an update of its keys. */
  hasOnlyRoot?: boolean;
  parts?: PartReader;
  /** Collects the commands that a tool or a wrapper gives its node. */
  commands?: Value[];
  /** Collects the files that may set up the graph's models. */
  modelFiles: Set<Source>;
  isStrict?: boolean;
}

function outcomeAt(at: Place, when: Guard[]): Outcome {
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

function updated({ m, gaps, actor, declared }: Context, update: Value, at: Place): Outcome {
  const { writes: all, open } = entriesOf(m, update, at);
  const writes = all.filter(({ via, key }) => via !== "default" || declared.has(key));
  if (open) gaps.unread(`what ${actor} writes`, open, at);
  return { ...outcomeAt(at, []), writes, writesComplete: !open };
}

function commanded(context: Context, command: ObjectValue, near: Place): Outcome[] {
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
function combined(context: Context, list: Value, at: Place): Outcome[] {
  const { m } = context;
  let outcomes = [outcomeAt(at, [])];
  elementsOf(m, list, at).forEach((element, update) => {
    const when = toConditions(element.when);
    const parts = m.under(element.when, () =>
      nodeOutcomes({ ...context, isStrict: false }, m.options(m.force(element.value)), element.at ?? at),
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
      joined.length <= LIMITS.combinations
        ? joined
        : joined.slice(0, LIMITS.combinations).map((one) => ({ ...one, writesComplete: false, routesComplete: false }));
  });
  return outcomes;
}

function mayBeCommand(value: Value): boolean {
  if (value.kind === "object") return value.tag === COMMAND;
  return value.kind === "unknown" && !isScalar(value) && !messageKindOf(value);
}

/** What a result is, if it is certainly neither an update nor a list with a command in it. */
function refusalOf(m: Machine, value: Value): Outcome["mistaken"] {
  if (value.kind === "constant") return isNullish(value) ? undefined : "route";
  if (value.kind === "unknown") return isScalar(value) ? "route" : undefined;
  if (value.kind !== "list") return undefined;
  const items = elementsOf(m, value).flatMap((element) => m.options(m.force(element.value)));
  return items.some((item) => mayBeCommand(item.value)) ? undefined : "list";
}

export function outcomesOf(context: Context, value: Value, at: Place): Outcome[] {
  const { m, declared, destinations } = context;
  if (context.parts?.takes(value)) return [outcomeAt(at, [])];
  const isSignal = value.kind === "object" && (value.tag === COMMAND || value.tag === SEND);
  if (context.hasOnlyRoot && !isSignal && !isNullish(value))
    return [updated(context, objectOf(m, [[ROOT_KEY, value]]), at)];
  const mistaken = context.isStrict ? refusalOf(m, value) : undefined;
  if (mistaken) return [{ ...outcomeAt(at, []), mistaken }];
  if (value.kind === "constant") return [outcomeAt(at, [])];
  if (value.kind === "list" && value.form !== "stream") return combined(context, value, at);
  if (messageKindOf(value)) return [{ ...outcomeAt(at, []), mistaken: "message" }];
  if (value.kind === "object" && value.tag === COMMAND) return commanded(context, value, at);
  const reader = new RouteReader(m, destinations);
  if (value.kind === "object" && value.tag === SEND)
    return reader.read(value, at).map((routing) => routed(context, outcomeAt(at, []), routing));
  const outcome = updated(context, value, at);
  if (value.kind === "object")
    return [value.cells.has("goto") && !declared.has("goto") ? { ...outcome, mistaken: "command" } : outcome];
  // It may be a Command.
  const guesses = destinations.ends ? reader.read(value, at).map((routing) => routed(context, outcome, routing)) : [];
  return [{ ...outcome, routesComplete: guesses.length > 0 }, ...guesses];
}

export function eachResult(
  { m }: Context,
  results: Option[],
  near: Place,
  read: (value: Value, at: Place) => Outcome[],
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

export function nodeOutcomes(context: Context, results: Option[], near: Place): Outcome[] {
  return eachResult(context, results, near, (value, at) => outcomesOf(context, value, at));
}

/**
 * After several tests, no result may be the end of a switch or a table that the types make exhaustive, and after a test of
 * something else than state, it may be ruled out in unseen ways.
 */
function withoutRoute({ m, destinations, modelFiles }: Context, at: Place, entry: Guard[]): Outcome[] {
  const tests = since(m.path, entry).filter(({ implied }) => !implied);
  const isMapped = destinations.isOpen || destinations.pathMap?.some(({ label }) => /^(null|undefined)$/.test(label));
  // A model that is made to call a tool always does.
  const isRuledOut =
    tests.some(({ subject }) => subject.includes("tool_calls")) &&
    modelFiles.values().some(({ text }) => /tool_?choice/i.test(text));
  if (isMapped || isRuledOut || tests.length > 1 || !tests.every(({ subject }) => isAbout(subject, STATE))) return [];
  return [{ ...outcomeAt(at, []), routes: [{ target: NO_ROUTE, location: locateHead(at), when: [], unmapped: true }] }];
}

export function routerOutcomes(context: Context, results: Option[], near: Place): Outcome[] {
  const reader = new RouteReader(context.m, context.destinations);
  const entry = context.m.path;
  const outcomes = eachResult(context, results, near, (value, at) =>
    isNullish(value)
      ? withoutRoute(context, at, entry)
      : reader.read(value, at).map((routing) => routed(context, outcomeAt(at, []), routing)),
  );
  // Where paths have been merged, it is not known how many tests lead to the end.
  const isMerged = ({ when, routes }: Outcome): boolean => routes[0]?.target === NO_ROUTE && when.length === 0;
  return outcomes.length > 1 ? outcomes.filter((outcome) => !isMerged(outcome)) : outcomes;
}
