import { compatible, type Condition, sameCondition } from "@contract-check/core";
import type { Guard } from "./values.ts";

export function includes(guards: Guard[], guard: Guard): boolean {
  for (const other of guards) if (other === guard || sameCondition(other, guard)) return true;
  return false;
}

/** The guards that `earlier` does not have. */
export function since(guards: Guard[], earlier: Guard[]): Guard[] {
  if (guards === earlier) return [];
  return earlier.length === 0 ? guards : guards.filter((guard) => !includes(earlier, guard));
}

export function both(some: Guard[], others: Guard[]): Guard[] {
  if (others.length === 0) return some;
  return some.length === 0 ? others : [...some, ...since(others, some)];
}

/** What holds in every one of the cases. */
export function common(cases: Guard[][]): Guard[] {
  const [first = [], ...others] = cases;
  return others.length === 0 ? first : first.filter((guard) => others.every((other) => includes(other, guard)));
}

export function negate(guard: Guard): Guard {
  const excludes = guard.excludes && { here: guard.excludes.opposite, opposite: guard.excludes.here };
  return { subject: guard.subject, equals: guard.equals, holds: !guard.holds, excludes };
}

/** Compound tests further back than this are forgotten, which can only make more seem possible. */
const RECENT = 16;

/** Whether one of the guards excludes a case that holds once `added` joins them. */
function rulesOut(guards: Guard[], added: Guard[]): boolean {
  for (let index = Math.max(0, guards.length - RECENT); index < guards.length; index++) {
    const { excludes } = guards[index]!;
    if (!excludes) continue;
    for (const excluded of excludes.here) {
      if (!excluded.some((guard) => includes(added, guard))) continue;
      if (excluded.every((guard) => includes(added, guard) || includes(guards, guard))) return true;
    }
  }
  return false;
}

/** Whether something under the guards `when` can be met on a path. */
export function isPossible(when: Guard[], path: Guard[]): boolean {
  if (when.length === 0) return true;
  return compatible(when, path) && !rulesOut(path, when) && !rulesOut(when, path) && !rulesOut(when, when);
}

const MOST_WAYS = 6;

/** The ways in which `when` can hold while `taken` does not. */
export function except(when: Guard[], taken: Guard[]): Guard[][] {
  if (!isPossible(when, taken)) return [when];
  const open = taken.filter((guard) => !guard.implied && !includes(when, guard));
  if (open.length > MOST_WAYS) return [when];
  return open
    .map((guard, index) => [...when, ...open.slice(0, index), negate(guard)])
    .filter((rest) => isPossible(rest, []));
}

export function isCatching(guards: Guard[]): boolean {
  return guards.some(({ role }) => role === "catch");
}

export function toConditions(guards: Guard[]): Condition[] {
  return guards.map(({ subject, equals, holds }) =>
    equals === undefined ? { subject, holds } : { subject, equals, holds },
  );
}
