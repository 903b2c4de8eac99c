import { assignsMember } from "../ir/assignments.ts";
import type { Primitive } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { loosen, valueIn } from "../values/cells.ts";
import { guardOn, isPossible, negate, since } from "../values/guards.ts";
import { LIMITS } from "../values/limits.ts";
import { addElements, changeList, definiteItems, itemAt, lengthOf, partOf, thinned } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { openPart, ownProperty, propertiesOf, setComputed } from "../values/objects.ts";
import { noteMutation } from "../values/observing.ts";
import { subjectOf } from "../values/splits.ts";
import { EQUALS, type Subject, SUBJECTS } from "../values/subjects.ts";
import {
  isNullish,
  type ListValue,
  NEVER,
  numberOf,
  type ObjectValue,
  textOf,
  UNDEFINED,
  type Value,
} from "../values/values.ts";
import { methodOf, staticMember, staticsOf } from "./classes.ts";

/** A property of an object, or a member of its class. */
export function propertyOf(m: Machine, object: ObjectValue, key: string, at: Place): Value {
  const cell = object.cells.get(key);
  if (cell && m.isShared(object) && assignsMember((object.at ?? at).file, key)) loosen(m, cell, at);
  const own = ownProperty(m, object, key, at);
  if (own) return own;
  if (object.instanceOf) return methodOf(m, object.instanceOf, object, key, at) ?? m.unknown(at);
  // An object that starts empty outside a node is a cache or a registry.
  return m.isShared(object) && object.cells.size === 0 ? m.unknown(at) : UNDEFINED;
}

export function getMember(m: Machine, target: Value, name: string, at: Place): Value {
  return m.each(m.use(target), (value): Value => {
    if (value.kind === "unknown" && value.pending) {
      const subject = SUBJECTS.part(value.subject, name);
      return m.defer(value.cause, () => getMember(m, m.force(value), name, at), [value, name], { subject });
    }
    // Reading through a missing value throws, unless the value is one that was not seen being set.
    if (isNullish(value)) return target.kind === "union" ? NEVER : m.unknown(at);
    if (value.kind === "class") return staticMember(m, value, name, at);
    return (value.kind === "host" && value.member?.(m, name, at)) || m.semantics.member(m, value, name, at);
  });
}

/** Names the fact that a table, made outside the run and never added to, has a key that is not known. */
export function listedIn(m: Machine, table: Value, key: Value): Subject | undefined {
  if (table.kind !== "object" || key.kind !== "unknown" || !table.at || !m.isShared(table)) return undefined;
  const isFixed = table.cells.size > 0 && !openPart(m, table);
  return isFixed ? SUBJECTS.hasKey(SUBJECTS.named(`${table.at.file.path}:${table.at.start}`), key.subject) : undefined;
}

/** A lookup in a table by a key that is not known gives any of its values. */
export function lookUp(m: Machine, table: ObjectValue, key: Value, at: Place): Value {
  table.source?.root.observer?.escape();
  if (table.source || table.instanceOf || table.cells.size > LIMITS.table) return m.unknown(at);

  const subject = subjectOf(key) ?? SUBJECTS.fresh();
  const stored = table.loose?.at(-1);
  if (stored?.key.subject === subject && since(stored.when ?? [], m.path).length === 0) return stored.value;

  const properties = propertiesOf(m, table);
  const known = properties.map(([name, options]) => ({
    value: valueIn(m, options),
    when: [guardOn(subject, true, EQUALS.constant(name))],
  }));
  const listed = listedIn(m, table, key);
  if (listed && !isPossible([guardOn(listed, false)], m.path)) return m.union(known);
  const rest = table.rests.at(-1);
  const unlisted = openPart(m, table) !== undefined || (properties.length === 0 && m.isShared(table));
  const others = [
    ...(table.loose ?? []).map(({ value }) => value),
    rest ? partOf(m, rest, "[]", at) : unlisted ? m.unknown(at) : UNDEFINED,
  ];
  // The key may be found to equal a constant that the table does not list.
  const isNoneOfThem = known.length <= LIMITS.testCases ? known.map(({ when }) => negate(when[0]!)) : [];
  return m.union([...known, { value: m.anyOf(others), when: isNoneOfThem }]);
}

/** An item under a key that may be computed. `byConstant` reads one under a known key, as the language has it. */
export function getItem(
  m: Machine,
  target: Value,
  key: Value,
  at: Place,
  byConstant: (key: Primitive) => Value,
): Value {
  return m.each(m.use(key), (one) => {
    const subject = subjectOf(one);
    const assigned = target.kind === "list" && subject ? target.assigned?.get(subject) : undefined;
    if (assigned && target.kind === "list" && since(assigned.on, m.path).length === 0)
      return ((target.readAt = m.clock), assigned.value);
    if (one.kind === "constant") return byConstant(one.value);
    return m.each(m.use(target), (value) => {
      if (value.kind === "object") return lookUp(m, value, m.force(one), at);
      if (value.kind !== "list" && value.kind !== "unknown") return m.unknown(at);
      if (value.kind === "unknown" && value.pending)
        return m.defer(at, () => m.semantics.item(m, m.force(value), one, at));
      const length = value.kind === "list" ? subjectOf(lengthOf(m, value, at)) : SUBJECTS.length(value.subject);
      return itemAt(m, value, length && subject === SUBJECTS.lastIndex(length) ? -1 : undefined, at);
    });
  });
}

function setItem(m: Machine, list: ListValue, key: Value, value: Value, at: Place): void {
  const isAppend = numberOf(key) !== undefined && numberOf(key) === definiteItems(m, list)?.length;
  // A key that is a text names a member, such as the length.
  if (textOf(key) === undefined) addElements(m, list, [{ value, when: isAppend ? [] : [m.guard()], at }]);
  else changeList(m, list, { elements: thinned(m, list) });
  if (isAppend) return;
  changeList(m, list, {
    edited: true,
    assigned: new Map(list.assigned).set(subjectOf(key) ?? SUBJECTS.fresh(), { value, on: m.path }),
  });
}

export function setMember(
  m: Machine,
  target: Value,
  key: Value,
  value: Value,
  at: Place,
  operation = "assignment",
): void {
  m.each(m.force(target), (one) => {
    m.each(key, (name) => (noteMutation(one, operation, at, name, value), UNDEFINED));
    if (one.kind === "object") setComputed(m, one, key, value, at);
    else if (one.kind === "class") setComputed(m, staticsOf(m, one), key, value, at);
    else if (one.kind === "host") one.assign?.(textOf(key) ?? "", value);
    else if (one.kind === "list") setItem(m, one, key, value, at);
    return UNDEFINED;
  });
}
