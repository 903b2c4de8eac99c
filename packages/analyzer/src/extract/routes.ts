import type { Route, Router } from "@contract-check/core";
import { locateHead, type Place } from "../ir/places.ts";
import { SEND } from "../langgraph/signals.ts";
import { guardOn, since, toConditions } from "../values/guards.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { ownProperty } from "../values/objects.ts";
import { EQUALS, SUBJECTS, textEqualled } from "../values/subjects.ts";
import { isScalar } from "../values/unknowns.ts";
import { constant, type Guard, isNullish, UNDEFINED, type Value } from "../values/values.ts";
import { payloadOf } from "./writes.ts";

/** What the wiring says about where a node or router can lead. */
export interface Destinations {
  /** Translates a router's results. */
  pathMap?: Router["pathMap"];
  /** The path map has entries that could not be read. */
  isOpen?: boolean;
  /** A node's `ends`. */
  ends?: string[];
}

/** Routes that are taken together. */
export interface Routing {
  when: Guard[];
  routes: Route[];
  at: Place;
  /** A computed route with nothing to say where it leads. */
  open?: Value;
}

/** The constant that an unknown value was found to equal on this path. */
function narrowed(m: Machine, value: Value): Value {
  const tests =
    value.kind === "unknown" ? m.path.filter(({ subject, holds }) => subject === value.subject && holds) : [];
  const text = tests.map(({ equals }) => textEqualled(equals)).find((one) => one !== undefined);
  return text === undefined ? value : constant(text);
}

function mayBeList(value: Value): boolean {
  const origin = value.kind === "unknown" ? value.origin : undefined;
  return origin?.depth === "whole" && origin.root.keys.get(origin.key)?.type.shape === "list";
}

export class RouteReader {
  private readonly candidates: string[] | undefined;

  constructor(
    private readonly m: Machine,
    private readonly destinations: Destinations,
  ) {
    const { pathMap, isOpen, ends } = destinations;
    this.candidates = isOpen ? undefined : (pathMap?.map(({ target }) => target) ?? ends);
  }

  /** The alternative routings that a router's result, or a `goto`, stands for. */
  read(result: Value, near: Place): Routing[] {
    const { m } = this;
    return m.options(m.force(result)).flatMap(({ value, when, at = near }) => {
      const guards = since(when, m.path);
      return m
        .under(when, () => this.alternatives(narrowed(m, value), at))
        .map((routing) => ({ ...routing, when: guards }));
    });
  }

  private alternatives(value: Value, at: Place): Routing[] {
    const { m } = this;
    if (isNullish(value)) return [{ when: [], routes: [], at }];
    if (value.kind !== "list" && !mayBeList(value)) {
      const choices = this.choices(value, at, false);
      return (
        choices?.map((route) => ({ when: [], routes: [route], at })) ?? [{ when: [], routes: [], at, open: value }]
      );
    }
    const routing: Routing = { when: [], routes: [], at };
    for (const element of elementsOf(m, value, at)) {
      for (const option of m.under(element.when, () => m.options(m.force(element.value)))) {
        if (isNullish(option.value)) continue;
        const guards = [...element.when, ...option.when];
        const choices = m.under(guards, () => this.choices(option.value, element.at ?? at, element.many ?? false));
        if (!choices) routing.open ??= option.value;
        const subject = SUBJECTS.fresh();
        choices?.forEach((route, index) => {
          // Each of many items goes its own way, and there may be none; a single item takes one of the choices.
          const own = element.many
            ? [m.guard()]
            : [...guards, ...(choices.length > 1 ? [guardOn(subject, true, EQUALS.alternative(index))] : [])];
          routing.routes.push({
            ...route,
            when: toConditions(since(own, m.path).filter(({ role }) => role !== "loop")),
          });
        });
      }
    }
    return [routing];
  }

  /** The routes, one of which a single name or `Send` takes. */
  private choices(value: Value, at: Place, many: boolean): Route[] | undefined {
    const { m } = this;
    const { pathMap, isOpen } = this.destinations;
    if (value.kind === "constant") {
      const label = String(value.value);
      const mapped = pathMap?.find((entry) => entry.label === label)?.target;
      if (isOpen && mapped === undefined) return undefined;
      return [
        {
          target: mapped ?? label,
          location: locateHead(at),
          when: [],
          unmapped: pathMap !== undefined && mapped === undefined,
        },
      ];
    }
    if (value.kind !== "object" || value.tag !== SEND) {
      const maySend = !(value.kind === "unknown" && (isScalar(value) || value.origin));
      return this.guesses(at)?.map((route) => ({ ...route, maySend }));
    }
    const place = value.at ?? at;
    const send = { payload: payloadOf(m, ownProperty(m, value, "args") ?? UNDEFINED, place), many };
    const names = m.options(m.force(ownProperty(m, value, "node") ?? UNDEFINED)).map((option) => option.value);
    const known = names.flatMap((name) => (name.kind === "constant" && !isNullish(name) ? [String(name.value)] : []));
    if (names.some((name) => name.kind !== "constant"))
      return this.guesses(place)?.map((route) => ({ ...route, send: { ...send, many: false } }));
    // Where each item picks its own node, two items need not pick the same.
    return known.map((target) => ({
      target,
      location: locateHead(place),
      when: [],
      send: { ...send, many: many && known.length === 1 },
    }));
  }

  private guesses(at: Place): Route[] | undefined {
    return (
      this.candidates &&
      [...new Set(this.candidates)].map((target) => ({ target, location: locateHead(at), when: [], assumed: true }))
    );
  }
}
