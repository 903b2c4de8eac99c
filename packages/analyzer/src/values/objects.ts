import type { Place } from "../ir/places.ts";
import { cellOf, contents, placed, store, valueIn } from "./cells.ts";
import { both, guardOn, isPossible, negate, since } from "./guards.ts";
import { openTwinsOf } from "./joins.ts";
import { beforeChange } from "./journal.ts";
import { LIMITS } from "./limits.ts";
import { isDefinite, partOf } from "./lists.ts";
import type { Machine } from "./machine.ts";
import { truthGuard } from "./splits.ts";
import { EQUALS, SUBJECTS } from "./subjects.ts";
import { isScalar, TEXT, type Unknown, unknownValue } from "./unknowns.ts";
import {
  ABSENT,
  type Cell,
  constant,
  type Element,
  type Guard,
  isNullish,
  type ObjectValue,
  type Option,
  type Root,
  UNDEFINED,
  type Value,
} from "./values.ts";

export function rootObject(m: Machine, root: Root, at?: Place): ObjectValue {
  return { ...m.object(at), source: { root, isRoot: true } };
}

export function rootValue(root: Root, key: string, cause?: Place): Unknown {
  const shape = root.keys.get(key)?.type.shape;
  const scalar = shape === "text" || shape === "choice" ? "text" : shape === "number" ? "number" : undefined;
  return unknownValue(cause, {
    subject: SUBJECTS.part(root.subject, key),
    origin: { root, key, depth: "whole" },
    shape: scalar,
  });
}

function inheritedCell(object: ObjectValue, root: Root, key: string): Cell {
  return { options: [{ value: rootValue(root, key), when: [], inherited: true }], born: object.born };
}

/** The cell of an own property, made if there is none. */
function ownCell(m: Machine, object: ObjectValue, key: string): Cell {
  openTwinsOf(m, object);
  let cell = object.cells.get(key);
  if (cell) return cell;
  const { source } = object;
  const isListed = source?.isRoot && source.root.keys.has(key);
  cell = isListed ? inheritedCell(object, source.root, key) : cellOf(m, ABSENT, object.born);
  // Code may have found it missing.
  cell.readAt = m.clock;
  object.cells.set(key, cell);
  if (m.isShared(object)) m.run?.onEnd(() => object.cells.delete(key));
  return cell;
}

/** Every own property with what it can hold here, `ABSENT` among that where it may be missing. */
export function propertiesOf(m: Machine, object: ObjectValue): [string, Option[]][] {
  if (object.source?.isRoot) for (const key of object.source.root.keys.keys()) ownCell(m, object, key);
  m.fuel -= object.cells.size;
  const all = [...object.cells].map(([key, cell]): [string, Option[]] => [key, contents(m, cell)]);
  return all.filter(([, options]) => options.some((option) => option.value !== ABSENT));
}

/** What keeps the list of an object's keys from being the whole list. */
export function openPart(m: Machine, object: ObjectValue): Unknown | undefined {
  const unlisted = object.source && !object.source.root.complete;
  return object.rests[0] ?? object.loose?.[0]?.key ?? (unlisted ? m.unknown(object.at) : undefined);
}

export function setProperty(m: Machine, object: ObjectValue, key: string, value: Value, at?: Place): void {
  store(m, ownCell(m, object, key), placed(m, value, at));
}

export function objectOf(m: Machine, properties: Iterable<[string, Value]>, at?: Place): ObjectValue {
  const object = m.object(at);
  for (const [key, value] of properties) object.cells.set(key, cellOf(m, value));
  return object;
}

/** Stores a value under a computed key. */
export function setComputed(m: Machine, object: ObjectValue, key: Value, value: Value, at?: Place): void {
  const forced = m.force(key);
  m.each(forced, (one) => {
    // A name that may be missing, as after a search, is there whenever wiring works.
    if (m.isWiring && isNullish(one) && forced.kind === "union") return UNDEFINED;
    if (one.kind === "constant") setProperty(m, object, String(one.value), value, at);
    else {
      const old = object.loose;
      beforeChange(m, object);
      openTwinsOf(m, object);
      const key = one.kind === "unknown" ? { ...one, cause: at ?? one.cause } : m.unknown(at);
      object.loose = [...(old ?? []).slice(0, LIMITS.openParts), { key, value, when: m.path }];
    }
    return UNDEFINED;
  });
}

/** An own property as the program reads it, or `undefined` if the object says nothing about it. */
export function ownProperty(m: Machine, object: ObjectValue, key: string, at?: Place): Value | undefined {
  const { source, rests, loose } = object;

  const cell = object.cells.get(key);
  const known = source?.root.known?.get(key);
  if (known && (!cell || cell.options.every((option) => option.inherited))) {
    if (at) source?.root.observer?.read(key, at);
    return known;
  }
  if (!cell && !source && rests.length === 0 && !loose) return undefined;

  const otherwise = (): Value => {
    if (source && (rests.length === 0 || source.root.keys.has(key))) {
      if (at) source.root.observer?.read(key, at);
      return rootValue(source.root, key, at);
    }
    const rest = rests.at(-1);
    // A computed key may have replaced what was spread.
    if (rest && !loose) return partOf(m, rest, key, at);
    return loose ? m.anyOf([...loose.map(({ value }) => value), m.unknown(at)]) : UNDEFINED;
  };
  if (!cell) return otherwise();
  if (at && source?.isRoot) source.root.observer?.reread?.(key);
  const options = contents(m, cell).map((option) => {
    if (option.value === ABSENT) return { ...option, value: otherwise() };
    if (!option.inherited || option.value.kind !== "unknown") return option;
    if (at) option.value.origin?.root.observer?.read(key, at);
    return { ...option, value: { ...option.value, cause: at } };
  });
  return valueIn(m, options);
}

function spreadObject(m: Machine, target: ObjectValue, from: ObjectValue, at?: Place): void {
  if (from.rests.length > 0) addRests(m, target, from.rests, at);
  // A large object that starts a new one is taken over as it is, as going through each property would cost too much.
  const isBlank = target.cells.size === 0 && !target.source && target.born.path === m.path && !m.isShared(target);
  const isTakenOver =
    isBlank && !m.isWiring && from.cells.size > LIMITS.versions / 4 && !from.source && !m.isShared(from);
  if (isTakenOver) {
    for (const [key, { options }] of from.cells) target.cells.set(key, { options, born: target.born });
    m.fuel -= from.cells.size >> 3;
    for (const cell of from.cells.values()) cell.readAt = m.clock;
  }
  for (const [key, options] of isTakenOver ? [] : propertiesOf(m, from)) {
    const cell = ownCell(m, target, key);
    const earlier = contents(m, cell);
    const merged = options.flatMap((option): Option[] => {
      const when = since(option.when, m.path);
      const keepEarlier = (guards: Option["when"]): Option[] =>
        earlier
          .filter((old) => isPossible(old.when, guards))
          .map((old) => ({ ...old, when: both(since(old.when, m.path), guards) }));
      if (option.value === ABSENT) return keepEarlier(when);
      const copy = { ...option, when, at: option.at ?? at };
      if (
        !option.inherited ||
        option.value.kind !== "unknown" ||
        earlier.every((old) => old.value === ABSENT || old.inherited)
      )
        return [copy];
      // A key that holds no value is not in the state object, so it replaces nothing.
      const empty = guardOn(option.value.subject, true, EQUALS.missing);
      return [{ ...copy, when: [...when, negate(empty)] }, ...keepEarlier([...when, empty])];
    });
    if (earlier[0]?.value.kind === "host" && options.every(({ value }) => value !== ABSENT))
      cell.replaces = { options: earlier, born: cell.born };
    store(m, cell, merged);
  }
  if (from.loose) {
    beforeChange(m, target);
    target.loose = [...(target.loose ?? []), ...from.loose].slice(0, LIMITS.openParts);
  }
  if (from.source && !target.source?.root.observer) target.source = { root: from.source.root, isRoot: false };
}

function addRests(m: Machine, target: ObjectValue, rests: Unknown[], at?: Place): void {
  const old = target.rests;
  beforeChange(m, target);
  target.rests = [...new Set([...old, ...rests])].slice(-LIMITS.openParts);
  const rest = rests.at(-1)!;
  for (const [key, cell] of target.cells) {
    const replaced = guardOn(SUBJECTS.hasKey(rest.subject, key));
    const options = contents(m, cell).filter((option) => option.value !== ABSENT);
    // An inherited value stays as it is: whether it is replaced cannot be told, and most spreads do not.
    if (options.length === 0 || options.some((option) => option.inherited)) continue;
    const value = partOf(m, rest, key, at);
    m.under([replaced], () => store(m, cell, [{ value, when: [], at: options[0]!.at }]));
  }
}

/** Copies a value's properties, as `...value` and `Object.assign` do. */
export function spreadInto(m: Machine, target: ObjectValue, value: Value, at?: Place): void {
  // `...(flag && { key })` spreads the flag only when it is false, which is known of the value as it was tested.
  const isFalse = (one: Value): boolean => one.kind === "unknown" && !isPossible([truthGuard(one)], m.path);
  m.each(
    m.each(value, (one) => (isFalse(one) ? UNDEFINED : m.force(one))),
    (from) => {
      if (from.kind === "object") spreadObject(m, target, from, at);
      else if (from.kind === "unknown") {
        if (!isFalse(from) && !isScalar(from)) addRests(m, target, [{ ...from, cause: from.cause ?? at }], at);
      } else if (from.kind === "native" || (from.kind === "list" && !from.subject && !isDefinite(m, from))) {
        addRests(m, target, [m.unknown(from.kind === "native" ? (from.missing ?? at) : at)], at);
      }
      return UNDEFINED;
    },
  );
}

export function copyObject(m: Machine, object: ObjectValue, without: Iterable<string> = []): ObjectValue {
  const copy = { ...m.object(object.at), tag: object.tag, instanceOf: object.instanceOf };
  spreadObject(m, copy, object);
  for (const key of without) copy.cells.set(key, cellOf(m, ABSENT));
  return copy;
}

/** An option given to a library function, or `undefined` where it is left out. */
export function setting(m: Machine, options: Value | undefined, ...names: string[]): Value | undefined {
  const found = m.each(m.force(options ?? UNDEFINED), (one) => {
    if (one.kind !== "object") return UNDEFINED;
    const name = names.find((candidate) => one.cells.has(candidate));
    return name === undefined ? UNDEFINED : m.force(valueIn(m, contents(m, one.cells.get(name)!)));
  });
  return m.options(found).every(({ value }) => isNullish(value)) ? undefined : found;
}

/** The guards under which a property that can hold these is there. */
export function presenceOf(m: Machine, options: Option[]): Guard[] {
  const present = options.filter(({ value }) => value !== ABSENT);
  return present.length === options.length
    ? []
    : present.length === 1
      ? both(since(present[0]!.when, m.path), [m.guard()])
      : [m.guard()];
}

/** The keys of a value, as a list of them would hold them. */
export function keyElements(m: Machine, value: Value, at: Place): Element[] {
  const unlisted = (): Element => ({ value: m.unknown(at, TEXT), when: [], many: true });
  if (value.kind !== "object") return [unlisted()];
  value.source?.root.observer?.escape();
  if (value.source) return [unlisted()];
  const keys = propertiesOf(m, value).map(([key, options]): Element => ({
    value: constant(key),
    when: presenceOf(m, options),
  }));
  return openPart(m, value) || (keys.length === 0 && m.isShared(value)) ? [...keys, unlisted()] : keys;
}
