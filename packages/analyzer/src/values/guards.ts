import { type Condition, contradict, sameCondition } from "@contract-check/core";
import { LIMITS } from "./limits.ts";
import type { Equal, Subject } from "./subjects.ts";
import type { Cases, Guard } from "./values.ts";

/** Samples the places where subjects tend to differ, most of all their ends. */
function hashOf(subject: string): number {
  let hash = subject.length;
  for (let at = hash - 1, step = 1; at >= 0; at -= 1 + ((step++ * step) >> 4))
    hash = (Math.imul(hash, 31) + subject.charCodeAt(at)) & 0x3fffffff;
  return hash;
}

function guardOf(subject: Subject, hash: number, holds: boolean, equals?: Equal, like?: Partial<Guard>): Guard {
  const bit = 1 << (((hash + 13 * (equals?.length ?? 0)) % 15) * 2 + Number(holds));
  const implied = like?.implied ?? false;
  return { subject, equals, holds, hash, bit, implied, excludes: like?.excludes, role: like?.role };
}

/** All guards are made here, since objects of one shape are much faster to read. */
export function guardOn(subject: Subject, holds = true, equals?: Equal, like?: Partial<Guard>): Guard {
  return guardOf(subject, hashOf(subject), holds, equals, like);
}

export function withRole(
  { subject, hash, holds, equals, implied, excludes }: Guard,
  role: Guard["role"],
  isImplied = implied,
): Guard {
  return guardOf(subject, hash, holds, equals, { implied: isImplied, excludes, role });
}

function bitsOf(guards: Guard[]): number {
  let bits = 0;
  // Indexed loops, here and below: a run is over before the engine has made iterators cheap.
  for (let index = 0; index < guards.length; index++) bits |= guards[index]!.bit;
  return bits;
}

export function asCases(all: Guard[][]): Cases {
  const bitsOfEach = all.map(bitsOf);
  return { all, bitsOfEach, bits: bitsOfEach.reduce((bits, more) => bits | more, 0) };
}

export function includes(guards: Guard[], guard: Guard): boolean {
  const { hash } = guard;
  for (let index = guards.length - 1; index >= 0; index--) {
    const other = guards[index]!;
    if (other.hash === hash && (other === guard || sameCondition(other, guard))) return true;
  }
  return false;
}

/** The guards that `earlier` does not have. */
export function since(guards: Guard[], earlier: Guard[]): Guard[] {
  if (guards === earlier) return [];
  if (earlier.length === 0 || guards.length === 0) return guards;
  const added: Guard[] = [];
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index]!;
    if (earlier[index] !== guard && !includes(earlier, guard)) added.push(guard);
  }
  return added;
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
  return guardOf(guard.subject, guard.hash, !guard.holds, guard.equals, excludes && { excludes });
}

/** Whether a case holds once `added` joins the guards, and needs one of `added` for that. */
function isCompletedBy(excluded: Guard[], guards: Guard[], added: Guard[], addedBits: number): boolean {
  let needsAdded = false;
  for (let index = excluded.length - 1; index >= 0; index--) {
    const guard = excluded[index]!;
    if ((guard.bit & addedBits) !== 0 && includes(added, guard)) needsAdded = true;
    else if (!includes(guards, guard)) return false;
  }
  return needsAdded;
}

/** Whether one of the guards excludes a case that holds once `added` joins them. */
function rulesOut(guards: Guard[], added: Guard[]): boolean {
  let addedBits = 0;
  let missingBits = 0;
  for (
    let index = guards.length > LIMITS.recentTests ? guards.length - LIMITS.recentTests : 0;
    index < guards.length;
    index++
  ) {
    const cases = guards[index]!.excludes?.here;
    if (!cases || (cases.bits & (addedBits ||= bitsOf(added))) === 0) continue;
    const { all, bitsOfEach } = cases;
    missingBits ||= ~(addedBits | bitsOf(guards));
    for (let at = 0; at < all.length; at++) {
      const bits = bitsOfEach[at]!;
      if (bits & addedBits && !(bits & missingBits) && isCompletedBy(all[at]!, guards, added, addedBits)) return true;
    }
  }
  return false;
}

function clash(some: Guard[], others: Guard[]): boolean {
  for (let here = 0; here < some.length; here++) {
    const one = some[here]!;
    for (let there = 0; there < others.length; there++) {
      const other = others[there]!;
      if (one.hash === other.hash && contradict(one, other) && one.subject === other.subject) return true;
    }
  }
  return false;
}

/** Whether something under the guards `when` can be met on a path. */
export function isPossible(when: Guard[], path: Guard[]): boolean {
  if (when.length === 0) return true;
  return (
    !clash(when, path) && !rulesOut(path, when) && !rulesOut(when, path) && (when.length < 2 || !rulesOut(when, when))
  );
}

/** The ways in which `when` can hold while `taken` does not. */
export function except(when: Guard[], taken: Guard[]): Guard[][] {
  if (!isPossible(when, taken)) return [when];
  const open = taken.filter((guard) => !guard.implied && !includes(when, guard));
  if (open.length > LIMITS.ways) return [when];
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
