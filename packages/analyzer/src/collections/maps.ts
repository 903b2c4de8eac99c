import { lookUp } from "../evaluator/members.ts";
import type { Place } from "../ir/places.ts";
import { argument } from "../values/arguments.ts";
import { valueIn } from "../values/cells.ts";
import { elementsOf, itemAt } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { ownProperty, presenceOf, propertiesOf } from "../values/objects.ts";
import {
  ABSENT,
  type Call,
  constant,
  type Element,
  type ObjectValue,
  UNDEFINED,
  type Value,
} from "../values/values.ts";

export function mapGet(map: ObjectValue, call: Call): Value {
  const { m, at } = call;
  return m.each(argument(call, 0), (key) => {
    if (key.kind !== "constant") return lookUp(m, map, key, at);
    return ownProperty(m, map, String(key.value), at) ?? (m.isShared(map) ? m.unknown(at) : UNDEFINED);
  });
}

/** Entries with equal keys replace each other, so each stands for a filtered list. */
export function mapColumn(map: ObjectValue, { m, at }: Call, index: number): Value {
  const pick = (pair: Element): Element => ({
    ...pair,
    value: itemAt(m, pair.value, index, at),
    cut: pair.many ? "filter" : undefined,
  });
  const elements = elementsOf(m, map, at).map(pick);
  return m.list(elements, { edited: elements.some((element) => element.many) });
}

/** Its keys and values, in pairs. */
export function mapEntries(m: Machine, map: ObjectValue, at?: Place): Element[] {
  const known = propertiesOf(m, map).map(([key, options]) => ({
    value: m.listOf([
      constant(key),
      valueIn(
        m,
        options.filter(({ value }) => value !== ABSENT),
      ),
    ]),
    when: presenceOf(m, options),
  }));
  const loose = (map.loose ?? []).map(({ key, value }) => ({ value: m.listOf([key, value]), when: [], many: true }));
  const isFilledElsewhere = known.length + loose.length === 0 && m.isShared(map);
  return isFilledElsewhere ? [{ value: m.unknown(at), when: [], many: true }] : [...known, ...loose];
}
