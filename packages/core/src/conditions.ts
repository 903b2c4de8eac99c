import type { Condition } from "./model.ts";

/** For two conditions on one subject. */
function contradict(one: Condition, other: Condition): boolean {
  if (one.equals === other.equals) return one.holds !== other.holds;
  return one.equals !== undefined && other.equals !== undefined && one.holds && other.holds;
}

/** Whether both sets of conditions can hold at once. */
export function compatible(some: readonly Condition[], others: readonly Condition[]): boolean {
  for (let here = 0; here < some.length; here++) {
    const one = some[here]!;
    for (let there = 0; there < others.length; there++) {
      if (one.subject === others[there]!.subject && contradict(one, others[there]!)) return false;
    }
  }
  return true;
}

export function sameCondition(one: Condition, other: Condition): boolean {
  return one.subject === other.subject && one.equals === other.equals && one.holds === other.holds;
}

const EXHAUSTIVE_TESTS = 6;

/** Ways in which the tests behind some conditions can come out: all of them, or past a limit the extremes and their neighbours. */
export function scenarios(conditions: readonly Condition[]): { all: Condition[][]; complete: boolean } {
  const tests = [...new Map(conditions.map((test) => [`${test.subject}\0${test.equals}`, test])).values()];
  const complete = tests.length <= EXHAUSTIVE_TESTS;
  const patterns: ((index: number) => boolean)[] = complete
    ? Array.from({ length: 2 ** tests.length }, (_, bits) => (index) => (bits & (1 << index)) === 0)
    : [() => true, () => false, ...tests.slice(0, 64).map((_, only) => (index: number) => index === only)];
  const all = patterns
    .map((holds) => tests.map((test, index) => ({ ...test, holds: holds(index) })))
    .filter((scenario) => compatible(scenario, scenario));
  return { all, complete };
}
