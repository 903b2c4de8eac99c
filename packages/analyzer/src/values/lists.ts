import { remember } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import { both, common, except, isPossible, since } from "./guards.ts";
import { openTwinsOf } from "./joins.ts";
import { beforeChange } from "./journal.ts";
import { anyLaps } from "./laps.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { subjectOfKey, subjectOfPart } from "./observing.ts";
import { placeholderMember } from "./placeholders.ts";
import { SUBJECTS } from "./subjects.ts";
import { anonymityOf, isScalar, originOf, storyOf, type Unknown } from "./unknowns.ts";
import {
  constant,
  type Element,
  type Guard,
  isNullish,
  type ListValue,
  type Origin,
  UNDEFINED,
  type Value,
} from "./values.ts";

/** A property of an unknown value. A part of live state is live too. */
export function partOf(m: Machine, whole: Unknown, key: string, at?: Place): Value {
  const subject = subjectOfKey(whole, key);
  if (storyOf(whole, "given")) return placeholderMember(m, whole, key, subject);
  const property = whole.origin?.depth === "whole" ? key : undefined;
  const origin = whole.origin && !isScalar(whole) ? { ...whole.origin, depth: "part" as const, property } : undefined;
  return m.unknown(whole.origin ? at : (whole.cause ?? at), { subject, origin });
}

export function unknownLength(m: Machine, list: Unknown, at?: Place): Unknown {
  return m.unknown(at, { shape: "number", subject: subjectOfPart(list, SUBJECTS.length) });
}

/** Any one item of an unknown list. */
function itemOf(m: Machine, list: Unknown, at?: Place): Unknown {
  const depth = list.origin?.depth === "whole" ? "item" : "part";
  const origin: Unknown["origin"] =
    list.origin && !isScalar(list) ? { ...list.origin, depth, property: undefined } : undefined;
  const made = storyOf(list, "made");
  return m.unknown(list.cause ?? at, { origin, story: made && { ...made, isNew: false } });
}

/** What iterating over a value gives. */
export function elementsOf(m: Machine, value: Value, at?: Place): Element[] {
  const forced = m.force(value);
  if (forced.kind !== "union") return m.under([], () => ownElements(m, forced, at));
  const all = m.options(forced).flatMap(({ value: one, when }): Element[] => {
    const own = m.under(when, () => ownElements(m, one, at));
    const guards = since(when, m.path);
    return guards.length === 0 ? own : own.map((element) => ({ ...element, when: both(guards, element.when) }));
  });
  return m.isWiring ? all : withoutDoubles(all);
}

/** An element that stands for many items stands for those of its like too. */
function withoutDoubles(elements: Element[]): Element[] {
  if (elements.length < LIMITS.tidyFrom) return elements;
  const distinct = new Map<unknown, Element>();
  for (const element of elements) {
    const identity = element.many && !element.madeFrom ? (anonymityOf(element.value) ?? element.value) : element;
    const earlier = distinct.get(identity);
    const isAlike = earlier !== undefined && earlier.cut === element.cut;
    if (isAlike) distinct.set(identity, { ...earlier, when: common([earlier.when, element.when]) });
    else distinct.set(earlier ? element : identity, element);
  }
  return [...distinct.values()];
}

function ownElements(m: Machine, value: Value, at?: Place): Element[] {
  const anything = (): Element => ({
    value: m.unknown(value.kind === "native" ? (value.missing ?? at) : at),
    when: [],
    many: true,
  });
  if (value.kind === "unknown") return [{ value: itemOf(m, value, at), when: [], many: true }];
  if (value.kind === "object" || value.kind === "class") return m.semantics.elements(m, value, at) ?? [anything()];
  if (value.kind !== "list") return isNullish(value) ? [] : [anything()];
  value.readAt = m.clock;
  // A list that starts empty outside a node is there to be filled at run time.
  if (value.elements.length === 0 && m.isShared(value)) return [anything()];
  m.fuel -= value.elements.length >> 2;
  if (value.elements.every((element) => element.when.length === 0)) return [...value.elements];
  return value.elements
    .filter((element) => isPossible(element.when, m.path))
    .map((element) => ({ ...element, when: since(element.when, m.path) }));
}

/** The list in state whose items an element stands for, or was made from. */
export function sourceListOf({ value, many, madeFrom }: Element): Origin | undefined {
  const origin = many ? originOf(value) : undefined;
  return origin?.depth === "item" ? origin : madeFrom;
}

/** An iterator as it would be if it were made now. Any other value stays as it is. */
export function drawnAgain(m: Machine, value: Value): Value {
  return m.each(value, (one) => (one.kind === "list" && one.draws?.again()) || one);
}

export function isCertain(element: Element): boolean {
  return !element.many && element.when.length === 0;
}

export function isDefinite(m: Machine, list: ListValue): boolean {
  return !list.edited && elementsOf(m, list).every(isCertain);
}

/** The items of a list whose length and order are known. */
export function definiteItems(m: Machine, value: Value): Value[] | undefined {
  if (value.kind !== "list" || value.edited) return undefined;
  const elements = elementsOf(m, value);
  return elements.every(isCertain) ? elements.map((element) => element.value) : undefined;
}

/** The cases in each of which it is certain what a list holds, if they are few. */
export function casesOf(m: Machine, list: ListValue): Guard[][] | undefined {
  const uncertain = elementsOf(m, list).filter((element) => !isCertain(element));
  if (list.edited || uncertain.length > LIMITS.uncertainItems || uncertain.some(({ many }) => many)) return undefined;
  const divide = (cases: Guard[][], { when }: Element): Guard[][] =>
    cases.flatMap((known) => [...(isPossible(when, known) ? [both(known, when)] : []), ...except(known, when)]);
  return uncertain.reduce(divide, [[]]);
}

/** Whether a set has items that may be the same. */
function mayRepeat({ form, elements }: ListValue): boolean {
  if (form !== "set" || elements.length < 2) return false;
  const constants = elements.flatMap(({ value }) => (value.kind === "constant" ? [value.value] : []));
  return new Set(constants).size < elements.length;
}

const lengths = new WeakMap<Element[], Map<number, Unknown>>();

export function lengthOf(m: Machine, list: ListValue, at?: Place): Value {
  list.readAt = m.clock;
  const cases = mayRepeat(list) ? undefined : casesOf(m, list);
  if (cases)
    return m.union(cases.map((when) => ({ value: constant(m.under(when, () => elementsOf(m, list).length)), when })));
  const bySize = remember(lengths, list.elements, () => new Map());
  return remember(bySize, list.elements.length, () =>
    m.unknown(at, { shape: "number", subject: SUBJECTS.length(SUBJECTS.fresh()) }),
  );
}

/** One of the items, taken out on its own. */
export function anyItem(m: Machine, elements: Element[], at?: Place, orMissing = false): Value {
  if (elements.length > LIMITS.candidates) return m.unknown(at);
  const values = elements.map(({ value }) => m.each(value, (one) => singleItem(m, one)));
  const isOpen = values.some((value) => value.kind === "unknown");
  return m.anyOf(values.length === 0 || (orMissing && !isOpen) ? [...values, UNDEFINED] : values);
}

function singleItem(m: Machine, item: Value): Value {
  if (item.kind !== "unknown" || item.origin?.depth !== "item") return item;
  return { ...item, subject: SUBJECTS.fresh(), origin: { ...item.origin, depth: "part" } };
}

export function itemAt(m: Machine, value: Value, index: number | undefined, at?: Place): Value {
  const elements = elementsOf(m, value, at);
  if (index !== undefined && !(value.kind === "list" && value.edited)) {
    const passed = index < 0 ? elements.slice(index) : elements.slice(0, index + 1);
    if (passed.every(isCertain)) return elements.at(index)?.value ?? UNDEFINED;
  }
  // Wiring is never guessed at.
  if (m.isWiring && value.kind === "list" && elements.length > 1) return m.unknown(at);
  const item = anyItem(m, elements, at, true);
  // The same position of the same list is the same item, so tests of it agree.
  if (index === undefined || value.kind !== "unknown" || item.kind !== "unknown") return item;
  return { ...item, subject: subjectOfPart(value, (own) => SUBJECTS.item(own, index)) };
}

/** A list's items after any of them may have been removed. */
export function thinned(
  m: Machine,
  { elements }: Pick<ListValue, "elements">,
  cut: Element["cut"] = "slice",
): Element[] {
  m.fuel -= elements.length >> 2;
  return elements.map((element) =>
    element.many ? { ...element, cut: element.cut ?? cut } : { ...element, when: [...element.when, m.guard()] },
  );
}

export function changeList(m: Machine, list: ListValue, change: Partial<ListValue>): void {
  beforeChange(m, list);
  openTwinsOf(m, list);
  Object.assign(list, change);
}

/** Adds items where the current path is taken. Inside a loop, each stands for many. */
export function addElements(m: Machine, list: ListValue, added: Element[], where: "start" | "end" = "end"): void {
  const taken = since(m.path, list.born.path);
  const loop = taken.findLastIndex((guard) => guard.role === "loop");
  const cut = loop >= 0 && loop < taken.length - 1 ? "filter" : undefined;
  const placed = (m.isWiring ? added : withoutDoubles(added)).map((element): Element => ({
    ...element,
    when: both(taken, element.when),
    many: element.many || loop >= 0,
    madeFrom: element.madeFrom ?? (element.many ? undefined : listsLappedOver.get(taken[loop]!)),
    cut: element.cut ?? cut ?? (list.form === "set" ? "repeats" : undefined),
  }));
  if (list.elements.length > LIMITS.elements)
    return changeList(m, list, { elements: [{ value: m.unknown(added[0]?.at), when: [], many: true }] });
  if (where === "start" || m.isShared(list)) {
    // Other runs have added to it too.
    const earlier = m.isShared(list) ? placed.map((element) => ({ ...element, when: [], many: true })) : [];
    const old = m.isShared(list) && list.elements.length === 0 ? ownElements(m, list) : list.elements;
    return changeList(m, list, {
      elements: where === "end" ? [...old, ...earlier, ...placed] : [...placed, ...earlier, ...old],
    });
  }
  changeList(m, list, {});
  for (const element of placed) list.elements.push(element);
}

const listsLappedOver = new WeakMap<Guard, Origin | undefined>();

/** The guard of a lap that stands for any number, over the items that an element stands for. */
function lapGuard(m: Machine, element?: Element): Guard {
  const guard = m.guard("loop");
  if (element && !element.cut) listsLappedOver.set(guard, sourceListOf(element));
  return guard;
}

/** Evaluates `work` for an element, as one lap of a loop where the element stands for many. */
export function forElement<T>(m: Machine, element: Element, work: () => T, forget?: () => void): T {
  if (!element.many) return m.under(element.when, work);
  return m.under(element.when, () => anyLaps(m, element.at, () => m.under([lapGuard(m, element)], work), forget));
}
