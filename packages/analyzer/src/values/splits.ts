import type { Primitive } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { asCases, both, common, guardOn, includes, isPossible, negate, since, withRole } from "./guards.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { noteGuard, subjectOfPart } from "./observing.ts";
import { EQUALS, type Subject, SUBJECTS } from "./subjects.ts";
import { isScalar, storyOf, type Unknown } from "./unknowns.ts";
import { type Cases, constant, type Guard, isNullish, type Value } from "./values.ts";

/** The guards under which a test passes and fails. A side that cannot happen is absent. */
export interface Split {
  yes?: Guard[];
  no?: Guard[];
}

type Test = (value: Value) => boolean | Guard;

export function subjectOf(value: Value): Subject | undefined {
  if (value.kind === "native") return SUBJECTS.outside(value.path);
  if (value.kind === "constant") return SUBJECTS.constant(value.value);
  return value.kind === "unknown" || value.kind === "list" ? value.subject : undefined;
}

/** The subject of a fact about what a value holds, which is the same each time until the value is changed. */
export function subjectOfContent(value: Value, name: (whole: Subject) => Subject): Subject | undefined {
  if (value.kind === "unknown") return subjectOfPart(value, name);
  const subject = subjectOf(value);
  return subject && name(subject);
}

/** It could be missing, or equal to a constant. */
export function isUndecided(value: Value): boolean {
  return value.kind === "unknown"
    ? value.shape !== "object"
    : value.kind === "native" || (value.kind === "list" && value.subject !== undefined);
}

/** The guard under which an undecided value is true. */
export function truthGuard(value: Value): Guard {
  return storyOf(value, "tested")?.guard ?? guardOn(subjectOf(value)!);
}

function split(m: Machine, given: Value, test: Test): Split {
  const value = m.use(given);
  const only = value.kind === "union" ? undefined : test(value);
  if (typeof only === "boolean") return only ? { yes: [] } : { no: [] };
  if (only) {
    const yes = [only];
    const no = [negate(only)];
    return !isPossible(no, m.path) ? { yes: [] } : !isPossible(yes, m.path) ? { no: [] } : { yes, no };
  }
  const passes: Guard[][] = [];
  const fails: Guard[][] = [];
  for (const option of m.options(value)) {
    const when = since(option.when, m.path);
    const result = test(option.value);
    if (typeof result === "boolean") (result ? passes : fails).push(when);
    else {
      const path = both(m.path, when);
      if (isPossible([result], path)) passes.push(both(when, since([result], m.path)));
      if (isPossible([negate(result)], path)) fails.push(both(when, since([negate(result)], m.path)));
    }
  }
  if (fails.length === 0) return { yes: [] };
  if (passes.length === 0) return { no: [] };

  const [yes, no] = [common(passes), common(fails)];
  const isExact = passes.length === 1 && fails.length === 1 && yes.length === 1 && no.length === 1;
  if (isExact && includes(no, negate(yes[0]!))) return { yes, no };

  // A compound test gets a guard of its own, named after its cases so that the same test elsewhere agrees with it.
  const isSmall = passes.length + fails.length <= LIMITS.testCases;
  const name = SUBJECTS.anyOf(isSmall ? passes : []);
  const isNamed = isSmall && name.length < LIMITS.testSubject && passes.every((when) => when.length > 0);
  const distinct = (cases: Guard[][], others: Guard[][]): Cases =>
    asCases(cases.filter((when) => when.length > 0 && others.every((other) => !isPossible(when, other))));
  const excludes = isSmall ? { here: distinct(fails, passes), opposite: distinct(passes, fails) } : undefined;
  const guard = guardOn(isNamed ? name : SUBJECTS.fresh(), true, undefined, { excludes });
  const implied = (guards: Guard[]): Guard[] => guards.map((one) => withRole(one, undefined, true));
  return { yes: [guard, ...implied(yes)], no: [negate(guard), ...implied(no)] };
}

/** False where the tests on this path leave only primitives, as at the bottom of a deep copy. */
export function mayBeObject(m: Machine, { subject }: Unknown): boolean {
  const others = [EQUALS.missing, EQUALS.constant(null)].map((equals) => guardOn(subject, false, equals));
  return isPossible(
    [guardOn(subject), guardOn(SUBJECTS.type(subject), true, EQUALS.constant("object")), ...others],
    m.path,
  );
}

export function splitOnTruth(m: Machine, value: Value): Split {
  // The result of a test, tested in turn, as in `if (!(a === b))`.
  if (value.kind === "union" && value.testedOn === m.path)
    return { yes: value.options[0]!.when, no: value.options[1]!.when };
  noteGuard(m, value);
  return split(m, value, (one) => m.semantics.truth(m, one));
}

function nullish(m: Machine): Test {
  return (value) => {
    if (!isUndecided(value) || value.kind === "list") return isNullish(value);
    if (value.kind === "unknown" && isScalar(value) && !value.origin) return false;
    const subject = subjectOf(value)!;
    return !includes(m.path, guardOn(subject)) && guardOn(subject, true, EQUALS.missing);
  };
}

export function splitOnNullish(m: Machine, value: Value): Split {
  noteGuard(m, value);
  return split(m, value, nullish(m));
}

/** The value of whichever side is taken. */
export function choose(m: Machine, { yes, no }: Split, whenYes: () => Value, whenNo: () => Value): Value {
  if (!no) return whenYes();
  if (!yes) return whenNo();
  return m.union([
    { value: m.under(yes, whenYes), when: yes },
    { value: m.under(no, whenNo), when: no },
  ]);
}

export function booleanOf(m: Machine, { yes, no }: Split): Value {
  if (!yes || !no) return constant(!no);
  return {
    kind: "union",
    options: [
      { value: constant(true), when: yes },
      { value: constant(false), when: no },
    ],
    testedOn: m.path,
  };
}

export function inverted({ yes, no }: Split): Split {
  return { yes: no, no: yes };
}

/** A boolean that is true when a named fact holds. */
export function fact(m: Machine, subject: Subject | undefined, at?: Place): Value {
  return m.unknown(at, { shape: "boolean", story: { how: "tested", guard: guardOn(subject ?? SUBJECTS.fresh()) } });
}

export function splitOnConstant(m: Machine, value: Value, other: Primitive, loose = false): Split {
  const isEmpty = other === undefined || other === null;
  if (isEmpty && loose) return splitOnNullish(m, value);
  noteGuard(m, value);
  return split(m, value, (one) => {
    if (one.kind === "constant") return one.value === other;
    if (other === undefined) return nullish(m)(one);
    if (other === null && nullish(m)(one) === false) return false;
    if (!isUndecided(one)) return false;
    const test = storyOf(one, "tested")?.guard;
    if (test && typeof other === "boolean") return other ? test : negate(test);
    return guardOn(subjectOf(one)!, true, EQUALS.constant(other));
  });
}

export function splitOnEquality(m: Machine, left: Value, right: Value, loose = false): Split {
  [left, right] = [m.use(left), m.use(right)];
  if (right.kind === "constant") return splitOnConstant(m, left, right.value, loose);
  if (left.kind === "constant") return splitOnConstant(m, right, left.value, loose);
  if (left === right && left.kind !== "union") return { yes: [] };
  const [one, other] = [subjectOf(left), subjectOf(right)];
  return splitOnTruth(m, fact(m, one && other && SUBJECTS.same(one, other)));
}
