import { argument } from "../values/arguments.ts";
import { both } from "../values/guards.ts";
import { LIMITS } from "../values/limits.ts";
import { definiteItems, elementsOf, isCertain, itemAt, thinned } from "../values/lists.ts";
import { fact, subjectOf, subjectOfContent } from "../values/splits.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { isScalar, NUMBER, RENDERED, storyOf } from "../values/unknowns.ts";
import { type Call, constant, type Element, numberOf, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { derived, type Listlike } from "./iterating.ts";

export function withoutRepeats(elements: Element[]): Element[] {
  const seen = new Set<unknown>();
  return elements.flatMap((element): Element[] => {
    if (element.value.kind !== "constant")
      return [element.value.kind === "unknown" ? { ...element, cut: element.cut ?? "repeats" } : element];
    const isRepeat = seen.has(element.value.value);
    if (isCertain(element)) seen.add(element.value.value);
    return isRepeat ? [] : [element];
  });
}

/** Opens the elements that are lists. An unknown value is taken for one, unless it is known to be a single item. */
export function flattened({ m, at }: Call, elements: Element[]): Element[] {
  return elements.flatMap((outer) =>
    m.options(m.force(outer.value)).flatMap(({ value, when }): Element[] => {
      const placed = { ...outer, value, when: both(outer.when, when) };
      const opens =
        value.kind === "list" || (value.kind === "unknown" && value.origin?.depth === "whole" && !isScalar(value));
      if (!opens)
        return [
          value.kind === "unknown" && !isScalar(value) && !storyOf(value, "made")?.brand && !value.origin && m.isWiring
            ? { ...placed, many: true }
            : placed,
        ];
      return elementsOf(m, value, at).map((inner) => ({
        ...inner,
        when: both(placed.when, inner.when),
        many: inner.many || outer.many,
        cut: inner.cut ?? outer.cut,
      }));
    }),
  );
}

export function slice(list: Listlike, call: Call): Value {
  const { m, at, args } = call;
  const elements = elementsOf(m, list, at);
  const isLast = args[0] && list.subject && subjectOf(args[0]) === SUBJECTS.lastIndex(SUBJECTS.length(list.subject));
  const [start, end] = [isLast ? -1 : numberOf(args[0]), numberOf(args[1])];
  const isKnown = args.every((bound) => numberOf(bound) !== undefined);
  if (args.length === 0 || (start === 0 && args.length === 1)) return derived(list, call, elements);
  if (isKnown && definiteItems(m, list)) return m.list(elements.slice(start, end));
  const first = elements[0]?.value;
  const skipped =
    first?.kind === "unknown" &&
    first.origin &&
    SUBJECTS.length(SUBJECTS.part(first.origin.root.subject, first.origin.key));
  if (args.length === 1 && subjectOf(args[0]!) === skipped) return derived(list, call, elements.slice(1));
  if ((start === -1 && args.length === 1) || (start === 0 && end === 1)) {
    const edge = elements.at(start);
    const isOwnState = edge?.many && edge.value.kind === "unknown" && edge.value.origin && !edge.value.origin.root.call;
    return derived(list, call, [
      isOwnState ? { ...edge, many: false, cut: "slice" } : { value: itemAt(m, list, start, at), when: [] },
    ]);
  }
  return derived(list, call, thinned(m, { elements }));
}

export function hasItem(list: Listlike, call: Call): Value {
  const { m, at } = call;
  const [items, sought] = [definiteItems(m, list), m.use(call.args[0] ?? UNDEFINED)];
  const isKnown = items?.every((item) => item.kind === "constant");
  return m.each(sought, (one) => {
    if (isKnown && one.kind === "constant")
      return constant(items.some((item) => item.kind === "constant" && item.value === one.value));
    const subject = subjectOf(one);
    return fact(m, subject && subjectOfContent(list, (whole) => SUBJECTS.hasItem(whole, subject)), at);
  });
}

export function range({ m }: Call, length: number | undefined, item: (index: number) => Value): Value | undefined {
  return length === undefined || length > LIMITS.laps
    ? undefined
    : m.listOf(Array.from({ length }, (_, index) => item(index)));
}

export function positionOf(list: Listlike, call: Call): Value {
  const items = definiteItems(call.m, list)?.map(textOf);
  const sought = textOf(argument(call, 0));
  return items && sought !== undefined && !items.includes(undefined)
    ? constant(items.indexOf(sought))
    : call.m.unknown(call.at, NUMBER);
}

export function joinedText({ m, at }: Call, list: Value, separator: string | undefined): Value {
  const texts = definiteItems(m, list)?.map(textOf);
  const isKnown = texts && separator !== undefined && texts.length < LIMITS.joined && !texts.includes(undefined);
  return isKnown ? constant(texts.join(separator)) : m.unknown(at, RENDERED);
}
