import { both, isPossible, negate, since } from "./guards.ts";
import { beforeChange, Journal } from "./journal.ts";
import { LIMITS } from "./limits.ts";
import { changeList } from "./lists.ts";
import type { Machine } from "./machine.ts";
import type { Element, Guard, Option } from "./values.ts";

/**
 * A path that has jumped ahead. The path that goes on may not know that it excludes this one, as after `if (a) { if (b) return; }`,
 * and then its changes look certain. They are put right when the two meet again.
 */
export interface Exit {
  path: Guard[];
  /** The opposites of its latest tests. A path with one of them excludes it, and nearly every path has one. */
  opposites: Guard[];
  journal: Journal;
}

/** Gives the current path, under which `rejoin` finds it again. */
export function leave(m: Machine): Guard[] {
  if (m.isWiring) return m.path;
  const path = [...m.path];
  const opposites = path
    .filter(({ implied }) => !implied)
    .slice(-LIMITS.ways)
    .map(negate)
    .reverse();
  m.exits.push({ path, opposites, journal: new Journal(++m.clock) });
  return path;
}

function putBack(m: Machine, { path, journal }: Exit): void {
  for (const [cell, earlier] of journal.cells) {
    m.fuel -= earlier.length * (1 + (path.length >> 3));
    const when = since(path, cell.born.path);
    const isKept = (old: Option): boolean =>
      cell.options.some(({ value, when: own }) => value === old.value && isPossible(own, path));
    const lost = earlier.filter((option) => isPossible(option.when, path) && !isKept(option));
    if (lost.length === 0) continue;
    beforeChange(m, cell, lost);
    cell.options = m.flatten([
      ...cell.options,
      ...lost.map((option) => ({ ...option, when: both(when, option.when) })),
    ]);
  }
  for (const [list, earlier] of journal.lists) {
    const old = new Set(earlier);
    const now = new Set(list.elements.map(({ at, value }) => at ?? value));
    const maybe = (element: Element): Element => (element.many ? element : { ...element, when: [m.guard()] });
    const removed = earlier.filter(({ at, value, many }) => !many && !now.has(at ?? value)).map(maybe);
    changeList(m, list, {
      elements: [...removed, ...list.elements.map((element) => (old.has(element) ? element : maybe(element)))],
    });
  }
}

export function rejoin(m: Machine, paths: Guard[][]): void {
  if (m.exits.length === 0) return;
  const back = m.exits.filter(({ path }) => paths.includes(path));
  if (back.length > 0) m.exits = m.exits.filter((exit) => !back.includes(exit));
  for (const exit of back) putBack(m, exit);
}
