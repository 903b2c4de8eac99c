import type { Place } from "../ir/places.ts";
import { both, except, isPossible, negate, since } from "./guards.ts";
import { withJoinedVersions } from "./joins.ts";
import { beforeChange } from "./journal.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { isAbout } from "./subjects.ts";
import { isStale, storyOf } from "./unknowns.ts";
import { ABSENT, type Birth, type Cell, type Guard, type Option, textOf, UNDEFINED, type Value } from "./values.ts";

export function cellOf(m: Machine, value: Value, born: Birth = m.birth, at?: Place): Cell {
  return { options: placed(m, value, at), born, readAt: 0 };
}

export function lazyCell(m: Machine, born: Birth, make: () => Value, at?: Place): Cell {
  const cell: Cell = { options: [], born };
  cell.initialize = () => {
    cell.options = [{ value: m.unknown(at), when: [] }];
    cell.options = m.depth > LIMITS.depth ? cell.options : m.within(born, () => placed(m, make(), at));
  };
  return cell;
}

/** A value's alternatives as the content of a cell. A property stands at its own place, wherever its value came from. */
export function placed(m: Machine, value: Value, at?: Place): Option[] {
  if (value.kind !== "union") return [{ value, when: [], at }];
  return m
    .options(value)
    .map((option) => ({ value: option.value, when: since(option.when, m.path), at: at ?? option.at }));
}

/** What a cell can hold here. */
export function contents(m: Machine, cell: Cell): Option[] {
  const { initialize } = cell;
  if (initialize) {
    cell.initialize = undefined;
    initialize();
  }
  cell.readAt = m.clock;
  if (cell.options.length === 1) return cell.options;
  const { latest } = cell;
  const { options } = latest?.among === cell.options && since(latest.on, m.path).length === 0 ? latest : cell;
  m.fuel -= options.length * (1 + (m.path.length >> 3));
  const possible = options.filter((option) => isPossible(option.when, m.path));
  return possible.length > 0 ? possible : options;
}

function present(value: Value): Value {
  return value === ABSENT ? UNDEFINED : value;
}

export function valueIn(m: Machine, options: Option[]): Value {
  if (options.length === 1) return present(options[0]!.value);
  return m.union(options.map(({ value, when }) => ({ value: present(value), when: since(when, m.path) })));
}

/** Replaces a cell's content where the current path is taken, and keeps it elsewhere. */
export function store(m: Machine, cell: Cell, options: Option[]): void {
  if (cell.initialize) contents(m, cell);
  const old = cell.options;
  beforeChange(m, cell, options);
  const taken = since(m.path, cell.born.path);
  const kept = old
    .filter(({ value }) => taken.length > 0 && !isFilledIn(value, taken))
    .flatMap((option) =>
      old.length > LIMITS.trackedOptions
        ? [{ ...option, when: [] }]
        : except(option.when, taken).map((when) => ({ ...option, when })),
    );
  m.fuel -= old.length * taken.length;
  if (m.fuel < 0 && kept.length > LIMITS.trackedOptions)
    kept.splice(0, kept.length, { value: m.tooLarge(kept[0]!.at), when: [] });
  const stored = m.flatten(options.map((option) => ({ ...option, when: both(taken, option.when) })));
  const among = withJoinedVersions(m, withoutSpellings(m.flatten([...kept, ...stored])), cell.born);
  const isIntact = kept.length > 0 && stored.length > 0 && stored.every((option) => among.includes(option));
  cell.options = among;
  cell.latest = isIntact ? { options: stored, on: taken, among } : undefined;
}

/** Code that assigns a variable after testing what it held, as a cache does, is taken to have assigned the same before. */
function isFilledIn(value: Value, taken: Guard[]): boolean {
  if (value.kind !== "unknown" || !isStale(value)) return false;
  return value.story?.how === "given" || taken.some(({ subject }) => isAbout(subject, value.subject));
}

/** A text that is built up under many conditions is no better known for keeping its first spellings. */
function withoutSpellings(options: Option[]): Option[] {
  const built =
    options.length > LIMITS.spellings && options.findLast(({ value }) => storyOf(value, "combined")?.isRendered);
  if (!built) return options;
  const others = options.filter((option) => option !== built && textOf(option.value) === undefined);
  return [...others, { ...built, when: [] }];
}

/** Allows for assignments that were not seen: by other runs of a node, or by earlier laps of a loop that wires. */
export function loosen(m: Machine, cell: Cell, at: Place): void {
  const old = (contents(m, cell), cell.options);
  if (old.some(({ value }) => isStale(value))) return;
  if (!old.some(({ value }) => value.kind === "constant")) return;
  if (m.isShared(cell)) m.run?.onEnd(() => (cell.options = old));
  const untouched = m.guard();
  const sample = old.find(({ value }) => value.kind === "constant")!.value;
  const type = sample.kind === "constant" ? typeof sample.value : undefined;
  if (old.length === 1 && (type === "number" || type === "boolean")) {
    cell.options = [{ value: m.unknown(at, { shape: type }), when: [] }];
    return;
  }
  cell.options = [
    ...old.map((option) => ({ ...option, when: [...option.when, untouched] })),
    { value: m.unknown(at, { story: { how: "earlier" } }), when: [negate(untouched)] },
  ];
}
