import { compatible, type Condition, groupBy, remember, sameCondition } from "@contract-check/core";
import type { Guard } from "./values.ts";

const INDEX_FROM = 8;
const indexes = new WeakMap<Guard[], Map<string, Guard[]>>();

/** The guards that can bear on a subject. Lists of guards never change, so a long one is indexed once. */
function about(guards: Guard[], subject: string): Guard[] {
  if (guards.length < INDEX_FROM) return guards;
  return remember(indexes, guards, () => groupBy(guards, (guard) => guard.subject)).get(subject) ?? [];
}

export function includes(guards: Guard[], guard: Guard): boolean {
  return about(guards, guard.subject).some((other) => sameCondition(other, guard));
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

/** Whether something under the guards `when` can be met on a path. */
export function isPossible(when: Guard[], path: Guard[]): boolean {
  if (when.length === 0) return true;
  if (when.some((guard) => !compatible([guard], about(path, guard.subject)))) return false;
  const isCertain = (guards: Guard[]): boolean =>
    guards.every((guard) => includes(when, guard) || includes(path, guard));
  const rulesOut = (guard: Guard): boolean => guard.excludes?.here.some(isCertain) ?? false;
  return !when.some(rulesOut) && !path.some(rulesOut);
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

export function toConditions(guards: Guard[]): Condition[] {
  return guards.map(({ subject, equals, holds }) =>
    equals === undefined ? { subject, holds } : { subject, equals, holds },
  );
}
