import { escape } from "../evaluator/unknown-calls.ts";
import type { Place } from "../ir/places.ts";
import { argument } from "../values/arguments.ts";
import { contents, valueIn } from "../values/cells.ts";
import { since } from "../values/guards.ts";
import { elementsOf, forElement, itemAt, partOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { openPart, propertiesOf, setComputed, spreadInto } from "../values/objects.ts";
import { noteMutation } from "../values/observing.ts";
import { fact, subjectOfContent } from "../values/splits.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { TEXT } from "../values/unknowns.ts";
import { ABSENT, type Call, constant, type Element, type ObjectValue, type Value } from "../values/values.ts";
import { merged } from "./copies.ts";

/** The properties of a value, each turned into an item. */
export function propertyList({ m, at }: Call, whole: Value, item: (key: Value, value: Value) => Value): Value {
  return m.each(whole, (one) => {
    const unlisted = (value: Value): Element => ({
      value: item(m.unknown(at, TEXT), value),
      when: [],
      many: true,
    });
    if (one.kind === "unknown") return m.list([unlisted(partOf(m, one, SUBJECTS.fresh(), at))]);
    escape(one, at);
    if (one.kind !== "object" || one.source) return m.list([unlisted(m.unknown(at))]);
    const elements = propertiesOf(m, one).map(([key, options]): Element => {
      const present = options.filter((option) => option.value !== ABSENT);
      const when =
        present.length === options.length ? [] : present.length === 1 ? since(present[0]!.when, m.path) : [m.guard()];
      return { value: item(constant(key), valueIn(m, present)), when, at: present[0]!.at };
    });
    const open = openPart(m, one) ?? (elements.length === 0 && m.isShared(one) ? m.unknown(at) : undefined);
    return m.list(
      open ? [...elements, unlisted(one.loose?.[0]?.value ?? partOf(m, open, SUBJECTS.fresh(), at))] : elements,
    );
  });
}

export function fromEntries({ m, at }: Call, entries: Value): ObjectValue {
  const object = m.object(at);
  for (const element of elementsOf(m, entries, at)) {
    const [key, value] = [0, 1].map((index) => m.each(m.force(element.value), (pair) => itemAt(m, pair, index, at)));
    forElement(m, element, () => setComputed(m, object, key!, value!, element.at ?? at));
  }
  return object;
}

export function assignInto(call: Call, operation: string): Value {
  const { m, at } = call;
  return m.each(argument(call, 0), (target) => {
    noteMutation(target, operation, at);
    if (target.kind !== "object") return target;
    const added = merged(m, call.args.slice(1), at);
    for (const [key] of propertiesOf(m, added)) noteMutation(target, operation, at, constant(key));
    spreadInto(m, target, added, at);
    return target;
  });
}

export function hasKey(m: Machine, owner: Value, key: string | undefined, at: Place): Value {
  return m.each(m.use(owner), (one) => {
    if (key === undefined) return fact(m, undefined, at);
    if (one.kind !== "object" || one.instanceOf)
      return fact(
        m,
        subjectOfContent(one, (whole) => SUBJECTS.hasKey(whole, key)),
        at,
      );
    one.source?.root.observer?.guard(key, true);
    if (one.source || openPart(m, one) || m.isShared(one)) return fact(m, undefined, at);
    const cell = one.cells.get(key);

    const options = cell ? contents(m, cell) : [];
    if (options.every(({ value }) => value === ABSENT)) return constant(false);
    return m.union(
      options.map(({ value, when }) => ({ value: constant(value !== ABSENT), when: since(when, m.path) })),
    );
  });
}
