import type { Condition } from "./model.ts";

/** For two conditions on one subject. */
export function contradict(one: Condition, other: Condition): boolean {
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

function opposite(condition: Condition): Condition {
  return { ...condition, holds: !condition.holds };
}

/** Whether the wanted conditions hold wherever the known ones do. */
export function implies(known: readonly Condition[], wanted: readonly Condition[]): boolean {
  return wanted.every((condition) => !compatible([opposite(condition)], known));
}

const MOST_SAMPLES = 64;

/** The extremes and their neighbours. */
function sampled(conditions: readonly Condition[]): Condition[][] {
  const tests = [...new Map(conditions.map((test) => [`${test.subject}\0${test.equals}`, test])).values()];
  const patterns: ((index: number) => boolean)[] = [
    () => true,
    () => false,
    ...tests.slice(0, MOST_SAMPLES).map((_, only) => (index: number) => index === only),
  ];
  return patterns
    .map((holds) => tests.map((test, index) => ({ ...test, holds: holds(index) })))
    .filter((scenario) => compatible(scenario, scenario));
}

/**
 * Ways in which tests can come out, each of which settles for every part whether it is there.
 * Past `most`, only a sample.
 */
export function scenarios(
  parts: readonly { when: Condition[] }[],
  most = 64,
): { all: Condition[][]; complete: boolean } {
  const all: Condition[][] = [];
  const pending = [{ scenario: [] as Condition[], unsettled: parts.filter(({ when }) => when.length > 0) }];
  while (pending.length > 0) {
    if (all.length + pending.length > most) return { all: sampled(parts.flatMap(({ when }) => when)), complete: false };
    const { scenario, unsettled } = pending.pop()!;
    const open = unsettled.filter(({ when }) => compatible(when, scenario) && !implies(scenario, when));
    const test = open[0]?.when.find((condition) => !implies(scenario, [condition]));
    if (!test) all.push(scenario);
    else
      for (const holds of [false, true]) pending.push({ scenario: [...scenario, { ...test, holds }], unsettled: open });
  }
  return { all, complete: true };
}
