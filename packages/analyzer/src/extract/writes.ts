import { groupBy, type Payload, type Write } from "@contract-check/core";
import { locateHead, type Place } from "../ir/places.ts";
import { common, isCatching, since, toConditions } from "../values/guards.ts";
import type { Machine } from "../values/machine.ts";
import { openPart, propertiesOf } from "../values/objects.ts";
import { ABSENT, isNullish, type ObjectValue, type Option, type Value } from "../values/values.ts";
import { valueFactsOf } from "./value-facts.ts";

export interface Entries {
  writes: Write[];
  /** What may hold more keys. */
  open?: Value;
}

function viaOf({ inherited, value }: Option): Write["via"] {
  if (!inherited || value.kind !== "unknown") return "property";
  return value.origin?.root.call ? "subgraph" : "whole-state";
}

function writesIn(m: Machine, object: ObjectValue, near: Place): Write[] {
  return propertiesOf(m, object)
    .flatMap(([key, all]) => {
      const options = all.filter(({ value }) => value !== ABSENT);
      const byPlace = groupBy(options, (option) => (option.inherited ? option : option.at));
      return [...byPlace.values()].map((group): Write => ({
        key,
        location: locateHead(group[0]!.at ?? near),
        namedAt: group[0]!.namedAt && locateHead(group[0]!.namedAt),
        via: viaOf(group[0]!),
        inCatch: group.every(({ when }) => isCatching(when)),
        values: group.flatMap(({ value, when }) =>
          m.under(when, () =>
            m.options(m.glance(value)).map((one) => m.under(one.when, () => valueFactsOf(m, one.value))),
          ),
        ),
        when: toConditions(since(common(group.map(({ when }) => when)), m.path)),
      }));
    })
    .filter((write) => write.values.length > 0);
}

/** A new instance also holds the defaults of its class. */
function defaultsIn(m: Machine, object: ObjectValue, at: Place): Write[] {
  const defaults = object.instanceOf && !object.source ? m.semantics.defaultsOf?.(m, object) : undefined;
  return (defaults ?? []).map(({ name, value }) => ({
    key: name,
    location: locateHead(at),
    via: "default",
    values: m.options(m.glance(value)).map((one) => valueFactsOf(m, one.value)),
    when: [],
  }));
}

/** The keys of an update or a payload. `near` stands for those that have no place of their own. */
export function entriesOf(m: Machine, value: Value, near: Place): Entries {
  const entries: Entries = { writes: [] };
  for (const { value: one, when, at } of m.options(m.force(value))) {
    if (isNullish(one)) continue;
    entries.open ??= one.kind === "object" && !one.tag ? openPart(m, one) : one;
    if (one.kind !== "object" || one.tag) continue;
    const conditions = toConditions(since(when, m.path));
    for (const write of m.under(when, () => [...writesIn(m, one, at ?? near), ...defaultsIn(m, one, at ?? near)]))
      entries.writes.push({ ...write, when: [...conditions, ...write.when] });
  }
  return entries;
}

export function payloadOf(m: Machine, value: Value, near: Place): Payload {
  const { writes, open } = entriesOf(m, value, near);
  return { entries: writes, complete: !open && !isNullish(value) };
}
