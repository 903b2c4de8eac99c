import { remember } from "@contract-check/core";
import { includes } from "./guards.ts";
import type { Machine } from "./machine.ts";
import type { Cell, Element, ListValue, ObjectValue, Option } from "./values.ts";

export type Changeable = Cell | ListValue | ObjectValue;

/** What a stretch of code changes of the things that were there before it. */
export class Journal {
  /** What each held when it was first changed. */
  readonly cells = new Map<Cell, Option[]>();
  readonly lists = new Map<ListValue, Element[]>();
  /** Those that gained a spread or a computed key. */
  readonly objects = new Set<ObjectValue>();
  /** All that was put into each cell, also what was replaced again. */
  readonly stored = new Map<Cell, Option[]>();

  constructor(readonly start: number) {}

  isOlder({ born }: Changeable): boolean {
    return born.time < this.start;
  }

  note(thing: Changeable, stored: Option[] = []): void {
    if (!this.isOlder(thing)) return;
    if (!("kind" in thing)) {
      remember(this.cells, thing, () => thing.options);
      if (stored.length > 0) remember(this.stored, thing, () => []).push(...stored);
    } else if (thing.kind === "list") remember(this.lists, thing, () => [...thing.elements]);
    else this.objects.add(thing);
  }
}

export function recording(m: Machine, work: () => void): Journal {
  const journal = new Journal(++m.clock);
  const { pastTime } = m;
  m.journals.push(journal);
  m.pastTime = undefined;
  work();
  m.pastTime = pastTime;
  m.journals.pop();
  return journal;
}

/** Must come before every change, so that a run can take it back and a loop can allow for it. */
export function beforeChange(m: Machine, thing: Changeable, stored?: Option[]): void {
  for (const journal of m.journals) journal.note(thing, stored);
  m.fuel -= m.exits.length >> 2;
  for (const { opposites, journal } of m.exits)
    if (journal.isOlder(thing) && !opposites.some((guard) => includes(m.path, guard))) journal.note(thing);
  if (!m.isShared(thing)) return;
  const earlier = changingPartsOf(thing);
  m.run!.onEnd(() => Object.assign(thing, earlier));
}

function changingPartsOf(thing: Changeable): Partial<Changeable> {
  if (!("kind" in thing)) return { options: thing.options };
  return thing.kind === "list"
    ? { elements: thing.elements, edited: thing.edited, assigned: thing.assigned }
    : { rests: thing.rests, loose: thing.loose };
}
