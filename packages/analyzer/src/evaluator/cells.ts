import type { Syntax } from "../languages/javascript/compiler.ts";
import { both, except, isPossible, negate, since } from "./guards.ts";
import { DEEPEST, type Machine } from "./machine.ts";
import { ABSENT, type Birth, type Cell, type Option, UNDEFINED, type Value } from "./values.ts";

export function cellOf(m: Machine, value: Value, born: Birth = m.birth, at?: Syntax.Node): Cell {
  return { options: placed(m, value, at), born };
}

export function lazyCell(m: Machine, born: Birth, make: () => Value, at?: Syntax.Node): Cell {
  const cell: Cell = { options: [], born };
  cell.initialize = () => {
    cell.options = [{ value: m.unknown(at), when: [] }];
    cell.options = m.depth > DEEPEST ? cell.options : m.within(born, () => placed(m, make(), at));
  };
  return cell;
}

/** A value's alternatives as the content of a cell. A property stands at its own place, wherever its value came from. */
export function placed(m: Machine, value: Value, at?: Syntax.Node): Option[] {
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
  const { options } = cell;
  if (options.length === 1) return options;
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

/** Past this many alternatives, a cell no longer knows which of them an assignment replaces. */
const MOST_TRACKED = 24;

/** Replaces a cell's content where the current path is taken, and keeps it elsewhere. */
export function store(m: Machine, cell: Cell, options: Option[]): void {
  if (cell.initialize) contents(m, cell);
  const old = cell.options;
  if (m.isShared(cell)) m.run?.undo.push(() => (cell.options = old));
  const taken = since(m.path, cell.born.path);
  const kept = old
    .filter(({ value }) => taken.length > 0 && !(value.kind === "unknown" && value.stale))
    .flatMap((option) =>
      old.length > MOST_TRACKED
        ? [{ ...option, when: [] }]
        : except(option.when, taken).map((when) => ({ ...option, when })),
    );
  m.fuel -= old.length * taken.length;
  if (m.fuel < 0 && kept.length > MOST_TRACKED)
    kept.splice(0, kept.length, { value: m.tooLarge(kept[0]!.at), when: [] });
  cell.options = m.flatten([...kept, ...options.map((option) => ({ ...option, when: both(taken, option.when) }))]);
}

/** Allows for assignments that were not seen: by other runs of a node, or by earlier rounds of a loop. */
export function loosen(m: Machine, cell: Cell, at: Syntax.Node): void {
  const old = (contents(m, cell), cell.options);
  if (old.some(({ value }) => value.kind === "unknown" && value.stale)) return;
  if (!old.some(({ value }) => value.kind === "constant")) return;
  if (m.isShared(cell)) m.run?.undo.push(() => (cell.options = old));
  const untouched = m.guard();
  const sample = old.find(({ value }) => value.kind === "constant")!.value;
  const type = sample.kind === "constant" ? typeof sample.value : undefined;
  if (old.length === 1 && (type === "number" || type === "boolean")) {
    cell.options = [{ value: m.unknown(at, { scalar: type }), when: [] }];
    return;
  }
  cell.options = [
    ...old.map((option) => ({ ...option, when: [...option.when, untouched] })),
    { value: m.unknown(at, { stale: true }), when: [negate(untouched)] },
  ];
}
