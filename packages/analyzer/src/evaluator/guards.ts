import { compatible, type Condition, sameCondition } from "@contract-check/core";
import type { Guard } from "./values.ts";

export function includes(guards: Guard[], guard: Guard): boolean {
  // Indexed loops, here and below: a run is over before the engine has made iterators cheap.
  for (let index = 0; index < guards.length; index++) {
    const other = guards[index]!;
    if (other.subject === guard.subject && sameCondition(other, guard)) return true;
  }
  return false;
}

/** The guards that `earlier` does not have. */
export function since(guards: Guard[], earlier: Guard[]): Guard[] {
  if (guards === earlier) return [];
  return earlier.length === 0
    ? guards
    : guards.filter((guard, index) => earlier[index] !== guard && !includes(earlier, guard));
}

export function both(some: Guard[], others: Guard[]): Guard[] {
  if (others.length === 0) return some;
  return some.length === 0 ? others : some.concat(since(others, some));
}

/** What holds in every one of the cases. */
export function common(cases: Guard[][]): Guard[] {
  const first = cases[0] ?? [];
  if (cases.length < 2) return first;
  // Paths mostly start with the very same guards.
  return first.filter((guard, index) => cases.every((other) => other[index] === guard || includes(other, guard)));
}

export function negate(guard: Guard): Guard {
  const excludes = guard.excludes && { here: guard.excludes.opposite, opposite: guard.excludes.here };
  return { subject: guard.subject, equals: guard.equals, holds: !guard.holds, excludes };
}

function sharesOne(some: Guard[], others: Guard[]): boolean {
  for (let index = 0; index < some.length; index++) if (includes(others, some[index]!)) return true;
  return false;
}

/** Compound tests further back than this are forgotten, which can only make more seem possible. */
const RECENT = 16;

/** Whether one of the guards excludes a case that holds once `added` joins them. */
function rulesOut(guards: Guard[], added: Guard[]): boolean {
  for (let index = Math.max(0, guards.length - RECENT); index < guards.length; index++) {
    const { excludes } = guards[index]!;
    if (!excludes) continue;
    for (const excluded of excludes.here) {
      if (sharesOne(excluded, added) && excluded.every((guard) => includes(added, guard) || includes(guards, guard)))
        return true;
    }
  }
  return false;
}

/** Whether something under the guards `when` can be met on a path. */
export function isPossible(when: Guard[], path: Guard[]): boolean {
  if (when.length === 0) return true;
  return (
    compatible(when, path) &&
    !rulesOut(path, when) &&
    !rulesOut(when, path) &&
    (when.length < 2 || !rulesOut(when, when))
  );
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
