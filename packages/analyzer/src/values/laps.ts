import { remember } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import { guardOn, since } from "./guards.ts";
import { type Changeable, Journal, recording } from "./journal.ts";
import { contentOf, elementLikeness, likenessOf } from "./likeness.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { liveChanges } from "./observing.ts";
import { EQUALS, SUBJECTS } from "./subjects.ts";
import { NUMBER, RENDERED, type Unknown } from "./unknowns.ts";
import {
  type Cell,
  type Element,
  type Guard,
  type ListValue,
  numberOf,
  type ObjectValue,
  type Option,
  textOf,
  type Value,
} from "./values.ts";

/** Gives each of some options a condition of its own, so that a test of the value still tells them apart. */
export function asAlternatives(options: Option[], first = 0, subject = SUBJECTS.fresh()): Option[] {
  if (options.length === 1 && first === 0) return [{ ...options[0]!, when: [] }];
  return options.map((option, index) => ({
    ...option,
    when: [guardOn(subject, true, EQUALS.alternative(first + index))],
  }));
}

function isGrowing(value: Value, others: Option[]): boolean {
  const text = textOf(value);
  const extend = (other: string | undefined): boolean => !!other && other !== text && text!.includes(other);
  return numberOf(value) !== undefined || (text !== undefined && others.some((other) => extend(textOf(other.value))));
}

/** Makes what some laps of a loop have changed stand for what any number of them can. */
class Widening {
  private readonly before = new Map<Cell, Option[]>();
  private readonly gained = new Map<Cell, Map<string, Option>>();
  private readonly kept = new Map<ListValue, Set<Element>>();
  private readonly contents = new Map<Changeable, string>();
  /** Tells what is older than the loop. */
  private readonly age: Journal;
  private readonly entry: Guard[];
  /** Set once two laps were not enough. */
  hasLapped = false;

  constructor(private readonly m: Machine) {
    this.age = new Journal(++m.clock);
    this.entry = m.path;
  }

  /** Whether the latest lap brought anything new. With `givesUp`, whatever it changed may be anything. */
  absorb(lap: Journal, givesUp?: Unknown): boolean {
    for (const [cell, options] of lap.cells) this.widenCell(cell, options, givesUp);
    for (const [list, elements] of lap.lists) this.widenList(list, elements, givesUp);
    for (const object of lap.objects) this.blurLoose(object, 0);
    let hasGrown = false;
    for (const thing of [...lap.cells.keys(), ...lap.lists.keys(), ...lap.objects]) {
      // What no lap looks at cannot make the next one differ. An object is looked at in too many ways to tell.
      if (!("cells" in thing) && (thing.readAt ?? 0) < lap.start) continue;
      const content =
        contentOf(thing, this.age) + ("options" in thing ? [...this.gained.get(thing)!.keys()].join() : "");
      hasGrown ||= content !== this.contents.get(thing);
      this.contents.set(thing, content);
    }
    return hasGrown;
  }

  private widenCell(cell: Cell, earlier: Option[], givesUp?: Unknown): void {
    const { m } = this;
    const before = remember(this.before, cell, () => earlier);
    const gained = remember(this.gained, cell, () => new Map());
    const old = new Set(earlier.map(({ value }) => value));
    for (const option of [...cell.options, ...(givesUp ? [{ value: givesUp, when: [] }] : [])]) {
      if (old.has(option.value)) continue;
      const grows = isGrowing(option.value, [...gained.values()]);
      const value = grows
        ? m.unknown(option.at, textOf(option.value) === undefined ? NUMBER : RENDERED)
        : this.blurred(option.value, 0);
      gained.set(likenessOf(value, this.age), { ...option, value });
    }
    // An old value that was put back holds whatever the tests before the loop found.
    for (const option of cell.options)
      if (before.length > 1 && before.some(({ value }) => value === option.value))
        gained.getOrInsert(likenessOf(option.value, this.age), option);
    const isCounter = (value: Value): boolean => value.kind === "unknown" && value.shape === "number" && !value.origin;
    const isCovered =
      before.every(({ value }) => numberOf(value) !== undefined) &&
      gained.values().some(({ value }) => isCounter(value));
    const outer = since(this.entry, cell.born.path);
    const subject = SUBJECTS.fresh();
    const untouched = guardOn(subject, true, EQUALS.alternative(0));
    if (gained.size === 0) cell.options = before;
    else if (isCovered && outer.length === 0) cell.options = asAlternatives([...gained.values()]);
    else
      cell.options = [
        ...before.map((option) => ({ ...option, when: [...option.when, untouched] })),
        ...asAlternatives([...gained.values()], 1, subject).map((option) => ({
          ...option,
          when: [...outer, ...option.when],
        })),
      ];
  }

  private widenList(list: ListValue, earlier: Element[], givesUp?: Unknown): void {
    const kept = remember(this.kept, list, () => new Set(earlier));
    const outer = since(this.entry, list.born.path);
    const elements = givesUp ? [...list.elements, { value: givesUp, when: [], many: true }] : list.elements;
    const original = new Set([...kept].map(({ value }) => value));
    list.elements = this.withoutRepeats(elements, 0, (element) => kept.has(element)).map((element) =>
      kept.has(element) || !element.many || original.has(element.value) ? element : { ...element, when: outer },
    );
    list.assigned = undefined;
  }

  /** An item that several laps add stands for many, and nothing is known of why it is there. */
  private withoutRepeats(elements: Element[], depth: number, isKept?: (element: Element) => boolean): Element[] {
    const distinct = new Map<unknown, Element>();
    this.m.fuel -= elements.length;
    for (const element of elements) {
      if (isKept?.(element)) {
        distinct.set(element, element);
        continue;
      }
      const value = this.blurred(element.value, depth + 1);
      const likeness = elementLikeness({ ...element, value }, this.age, depth + 1);
      const other = distinct.get(likeness);
      const many = element.many || other !== undefined;
      const when = many || element.when.length === 0 ? [] : [this.m.guard()];
      distinct.set(likeness, { ...element, value, when, many, cut: element.cut ?? other?.cut });
    }
    return [...distinct.values()];
  }

  private distinct(options: Option[], depth: number): Option[] {
    this.m.fuel -= options.length;
    const blurred = options.map((option) => ({ ...option, value: this.blurred(option.value, depth) }));
    return asAlternatives([
      ...new Map(blurred.map((option) => [likenessOf(option.value, this.age, depth), option])).values(),
    ]);
  }

  private blurLoose(object: ObjectValue, depth: number): void {
    if (!object.loose) return;
    const entries = object.loose.map(({ key, value }) => ({
      when: [this.m.guard()],
      key: { ...key, subject: SUBJECTS.fresh() },
      value: this.blurred(value, depth + 1),
    }));
    object.loose = [...new Map(entries.map((entry) => [likenessOf(entry.value, this.age), entry])).values()];
  }

  /** A value that outlives its lap, without what ties it to that lap's tests. */
  private blurred(value: Value, depth: number): Value {
    if (value.kind === "unknown")
      return value.origin?.depth === "whole"
        ? value
        : { ...value, subject: SUBJECTS.fresh(), story: value.story?.how === "tested" ? undefined : value.story };
    if (value.kind === "union") return { kind: "union", options: this.distinct(value.options, depth) };
    // A count inside something new would be new on every lap.
    if (depth > 0 && this.hasLapped && numberOf(value) !== undefined) return this.m.unknown(undefined, NUMBER);
    if ((value.kind !== "list" && value.kind !== "object") || this.age.isOlder(value) || depth > LIMITS.lookDepth)
      return value;

    if (value.kind === "list") value.elements = this.withoutRepeats(value.elements, depth);
    else {
      for (const cell of value.cells.values())
        if (cell.options.length > 0) cell.options = this.distinct(cell.options, depth + 1);
      this.blurLoose(value, depth);
    }
    return value;
  }
}

/**
 * Evaluates one lap that stands for any number. It is repeated for as long as it changes something in a new way, and only the
 * last one counts: `forget` takes back what an earlier one has reported.
 */
export function anyLaps<T>(m: Machine, at: Place | undefined, lap: () => T, forget?: () => void): T {
  const { run } = m;
  // Wiring that is repeated would add its nodes twice, and a loop whose laps cannot be counted leaves a gap there anyway.
  if (!run) return lap();
  const widening = new Widening(m);
  const made = m.made.length;
  for (let laps = 1; ; laps++) {
    const [restore, changedKeys] = [run.mark(), liveChanges()];
    let result!: T;
    const journal = recording(m, () => (result = lap()));
    const isLast = laps > LIMITS.widenings;
    const givesUp = laps === LIMITS.widenings || m.fuel <= 0 || m.made.length > made;
    const hasGrown =
      widening.absorb(journal, givesUp && laps > 1 ? m.tooLarge(at) : undefined) || liveChanges() > changedKeys;
    if (!hasGrown || isLast || m.fuel <= 0 || m.made.length > made) return result;
    widening.hasLapped = laps > 1;
    restore();
    forget?.();
  }
}
