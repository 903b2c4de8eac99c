import type { Syntax } from "../languages/javascript/compiler.ts";
import { assignedIn } from "./assignments.ts";
import { loosen, valueIn } from "./cells.ts";
import { classMember, staticMember } from "./classes.ts";
import { guardOn } from "./guards.ts";
import { addElements, changeList, definiteItems, itemAt, lengthOf, partOf } from "./lists.ts";
import type { Machine } from "./machine.ts";
import { openPart, ownProperty, propertiesOf, setComputed } from "./objects.ts";
import { fileOf, plainName } from "../languages/javascript/syntax.ts";
import { subjectOf } from "./tests.ts";
import { constant, isNullish, NEVER, numberOf, type ObjectValue, UNDEFINED, type Value } from "./values.ts";

function objectMember(m: Machine, object: ObjectValue, key: string, at: Syntax.Node): Value {
  if (object.tag === "Map") return m.unknown(at, { scalar: "number" });
  const cell = object.cells.get(key);
  if (cell && m.isShared(object) && assignedIn(fileOf(object.at ?? at)).has(`.${key}`)) loosen(m, cell, at);
  const own = ownProperty(m, object, key, at);
  if (own) return own;
  if (object.instanceOf) return classMember(m, object.instanceOf, object, key, at);
  // An object that starts empty outside a node is a cache or a registry.
  return m.isShared(object) && object.cells.size === 0 ? m.unknown(at) : UNDEFINED;
}

export function getMember(m: Machine, target: Value, key: string, at: Syntax.Node): Value {
  return m.each(m.use(target), (value): Value => {
    switch (value.kind) {
      case "object":
        return objectMember(m, value, key, at);
      case "unknown":
        if (!value.pending) return /^\d+$/.test(key) ? itemAt(m, value, Number(key), at) : partOf(m, value, key, at);
        return m.defer(value.cause, () => getMember(m, m.force(value), key, at), {
          subject: `${value.subject}.${key}`,
        });
      case "list": {
        if (/^-?\d+$/.test(key)) return key.startsWith("-") ? UNDEFINED : itemAt(m, value, Number(key), at);
        return key === "length" || key === "size" ? lengthOf(m, value, at) : m.unknown(at);
      }
      case "native":
        return m.library.valueOf(m, { ...value, path: key === "default" ? value.path : `${value.path}.${key}` });
      case "class":
        return staticMember(m, value, key, at);
      case "host":
        return value.member?.(m, key, at) ?? m.unknown(at);
      case "function": {
        const name =
          key === "name"
            ? plainName(value.node.name ?? (value.node.parent as Syntax.NamedDeclaration).name)
            : undefined;
        return name === undefined ? m.unknown(at) : constant(name);
      }
      case "constant":
        // Reading through a missing value throws, unless the value is one that was not seen being set.
        if (isNullish(value)) return target.kind === "union" ? NEVER : m.unknown(at);
        return typeof value.value === "string" && key === "length" ? constant(value.value.length) : m.unknown(at);
    }
  });
}

const LARGEST_TABLE = 256;

/** A lookup in a table by a key that is not known gives any of its values. */
export function lookUp(m: Machine, table: ObjectValue, key: Value, at: Syntax.Node): Value {
  table.source?.root.observer?.escape();
  if (table.source || table.instanceOf || table.cells.size > LARGEST_TABLE) return m.unknown(at);
  const subject = subjectOf(key) ?? m.subject();
  const stored = table.loose?.findLast((entry) => entry.key.subject === subject);
  if (stored && !m.isShared(table)) return stored.value;

  const properties = propertiesOf(m, table);
  const known = properties.map(([name, options]) => ({
    value: valueIn(m, options),
    when: [guardOn(subject, true, JSON.stringify(name))],
  }));
  const rest = table.rests.at(-1);
  const unlisted = openPart(m, table) !== undefined || (properties.length === 0 && m.isShared(table));
  const others = [
    ...(table.loose ?? []).map(({ value }) => value),
    rest ? partOf(m, rest, "[]", at) : unlisted ? m.unknown(at) : UNDEFINED,
  ];
  return m.union([...known, { value: m.anyOf(others), when: [guardOn(subject, true, "another key")] }]);
}

export function getComputed(m: Machine, target: Value, key: Value, at: Syntax.Node): Value {
  return m.each(m.use(key), (one) => {
    const assigned = target.kind === "list" ? target.assigned?.get(subjectOf(one) ?? "") : undefined;
    if (assigned) return assigned;
    if (one.kind === "constant") return getMember(m, target, String(one.value), at);
    return m.each(m.use(target), (value) => {
      if (value.kind === "object") return lookUp(m, value, m.force(one), at);
      if (value.kind === "unknown" && value.pending) return m.defer(at, () => getComputed(m, m.force(value), one, at));
      const length = value.kind === "list" ? subjectOf(lengthOf(m, value, at)) : `${subjectOf(value)}.length`;
      const isLast = subjectOf(one) === `${length}-1`;
      return value.kind === "list" || value.kind === "unknown"
        ? itemAt(m, value, isLast ? -1 : undefined, at)
        : m.unknown(at);
    });
  });
}

/** Tells a root's observer that a live value is changed in place. */
export function noteMutation(value: Value, operation: string, at: Syntax.Node, key?: Value): void {
  if (value.kind === "unknown" && !value.scalar)
    value.origin?.root.observer?.mutate(value.origin.key, "nested", operation, at);
  else if (value.kind === "object" && value.source?.isRoot && key?.kind === "constant") {
    value.source.root.observer?.mutate(String(key.value), "top", operation, at);
  }
}

export function setMember(
  m: Machine,
  target: Value,
  key: Value,
  value: Value,
  at: Syntax.Node,
  operation = "assignment",
): void {
  m.each(m.force(target), (one) => {
    m.each(key, (name) => (noteMutation(one, operation, at, name), UNDEFINED));
    if (one.kind === "object") setComputed(m, one, key, value, at);
    else if (one.kind === "class") setComputed(m, (staticMember(m, one, "", at), one.statics!), key, value, at);
    else if (one.kind === "list") {
      const isAppend = numberOf(key) !== undefined && numberOf(key) === definiteItems(m, one)?.length;
      if (key.kind !== "constant" || key.value !== "length") addElements(m, one, [{ value, when: [], at }]);
      if (!isAppend)
        changeList(m, one, { edited: true, assigned: new Map(one.assigned).set(subjectOf(key) ?? m.subject(), value) });
    }
    return UNDEFINED;
  });
}
