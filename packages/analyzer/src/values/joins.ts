import { reachable, remember, unique } from "@contract-check/core";
import { common, isPossible } from "./guards.ts";
import { asAlternatives } from "./laps.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { SUBJECTS } from "./subjects.ts";
import { originOf } from "./unknowns.ts";
import {
  ABSENT,
  type Birth,
  type Cell,
  type Element,
  type ListValue,
  type ObjectValue,
  type Option,
  type Value,
} from "./values.ts";

type Container = ListValue | ObjectValue;

/** For a container that was joined with others: those, and what they were joined into. */
const twins = new WeakMap<Container, Container[]>();

function sizeOf(container: Container): number {
  if (container.kind === "list") return container.elements.length;
  return container.cells.values().reduce((sum, { options }) => sum + options.length, 0);
}

function sameness({ value }: Option | Element): unknown {
  if (value.kind === "constant" && value !== ABSENT) return SUBJECTS.constant(value.value);
  // Each lap has its own stand-in for the items of a list in state.
  return originOf(value)?.depth === "item" ? originOf(value) : value;
}

interface Sighting {
  element: Element;
  /** In how many of the lists it is certain to be. */
  certainIn: number;
  lastSeenIn: ListValue;
}

function joinLists(m: Machine, lists: ListValue[]): ListValue {
  const found = new Map<unknown, Sighting[]>();
  const all: Sighting[] = [];
  for (const list of lists) {
    m.fuel -= list.elements.length >> 3;
    for (const element of list.elements) {
      const atPlace = remember(found, element.at ?? element.value, () => []);
      let same = atPlace.find((other) => sameness(other.element) === sameness(element));
      if (!same) all.push((atPlace[atPlace.length] = same = { element, certainIn: 0, lastSeenIn: list }));
      else if (same.lastSeenIn === list && isPossible(same.element.when, element.when))
        same.element = { ...element, many: true };
      same.lastSeenIn = list;
      same.certainIn += Number(element.when.length === 0);
    }
  }
  const elements = all.map(({ element, certainIn }) => ({
    ...element,
    when: certainIn >= lists.length || element.many ? [] : [m.guard()],
  }));
  return m.list(elements, {
    edited: lists.some(({ edited }) => edited),
    form: lists[0]!.form,
    subject: lists[0]!.subject,
  });
}

function joinObjects(m: Machine, objects: ObjectValue[]): ObjectValue {
  const joined = { ...objects.at(-1)!, cells: new Map<string, Cell>(), born: m.birth };
  for (const key of new Set(objects.flatMap(({ cells }) => [...cells.keys()]))) {
    const contents = unique(objects.map(({ cells }) => cells.get(key)?.options));
    const all = contents.flatMap((options) => options ?? [{ value: ABSENT, when: [] }]);
    const options =
      contents.length === 1
        ? contents[0]!
        : asAlternatives([...new Map(all.map((one) => [sameness(one), one])).values()]);
    joined.cells.set(key, { options, born: joined.born });
  }
  joined.rests = unique(objects.flatMap(({ rests }) => rests));
  const loose = objects.flatMap((object) => object.loose ?? []);
  return Object.assign(joined, { loose: loose.length > 0 ? unique(loose) : undefined });
}

function isJoinable(m: Machine, value: Value, kind: Container["kind"]): boolean {
  if (value.kind !== kind || (value.kind !== "list" && value.kind !== "object") || m.isShared(value)) return false;
  return value.kind === "list" || (!value.tag && !value.instanceOf && !value.source?.isRoot);
}

/**
 * Makes one of a variable's many versions of a list or an object. Each conditional copy holds all earlier ones, so their
 * size would double with every line.
 */
export function withJoinedVersions(m: Machine, options: Option[], born: Birth): Option[] {
  const last = options.at(-1)?.value;
  if (options.length < 2 || m.isWiring || (last?.kind !== "list" && last?.kind !== "object")) return options;
  const joining = options.filter(({ value }) => isJoinable(m, value, last.kind));
  const versions = unique(joining.map(({ value }) => value as Container));
  if (versions.length < 2 || versions.reduce((sum, one) => sum + sizeOf(one), 0) <= LIMITS.versions) return options;
  const joined =
    last.kind === "list" ? joinLists(m, versions as ListValue[]) : joinObjects(m, versions as ObjectValue[]);
  joined.born = born;
  if (joined.kind === "object") for (const cell of joined.cells.values()) cell.born = born;
  twins.set(joined, versions);
  for (const version of versions) twins.set(version, [...(twins.get(version) ?? []), joined]);
  const when = common(joining.map((option) => option.when));
  return [...options.filter((option) => !joining.includes(option)), { value: joined, when }];
}

/** A change to one of a set of joined containers may be a change to any of the others, which then hold more than is known. */
export function openTwinsOf(m: Machine, changed: Container): void {
  if (!twins.has(changed)) return;
  for (const twin of reachable([changed], (one) => twins.get(one) ?? [])) {
    twins.delete(twin);
    if (twin === changed) continue;
    const more = m.tooLarge(twin.kind === "object" ? twin.at : twin.elements[0]?.at);
    if (twin.kind === "object") twin.rests = [...twin.rests, more];
    else twin.elements = [...twin.elements, { value: more, when: [], many: true }];
  }
}
