import type { Syntax } from "../languages/javascript/compiler.ts";
import { asCases, both, common, guardOn, includes, isPossible, negate, since, withRole } from "./guards.ts";
import type { Machine } from "./machine.ts";
import { type Cases, constant, type Guard, isNullish, type Primitive, type Unknown, type Value } from "./values.ts";

/** The guards under which a test passes and fails. A side that cannot happen is absent. */
export interface Split {
  yes?: Guard[];
  no?: Guard[];
}

type Test = (value: Value) => boolean | Guard;

export const NULLISH = "nullish";

export function subjectOf(value: Value): string | undefined {
  if (value.kind === "native") return value.path;
  if (value.kind === "constant") return value.value === undefined ? "undefined" : JSON.stringify(value.value);
  return value.kind === "unknown" || value.kind === "list" ? value.subject : undefined;
}

/** Code that tests a state value allows for its absence. */
export function noteGuard(m: Machine, value: Value): void {
  if (value.kind === "union") m.options(value).forEach((option) => noteGuard(m, option.value));
  else if (value.kind === "unknown" && value.origin?.depth === "whole")
    value.origin.root.observer?.guard(value.origin.key);
}

function isUndecided(value: Value): boolean {
  return value.kind === "unknown"
    ? !value.present
    : value.kind === "native" || (value.kind === "list" && value.subject !== undefined);
}

const truthy: Test = (value) => {
  if (value.kind === "constant") return Boolean(value.value);
  if (!isUndecided(value)) return true;
  return (value.kind === "unknown" && value.test) || guardOn(subjectOf(value)!);
};

const LONGEST_SUBJECT = 300;
const MOST_CASES = 10;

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
  const isSmall = passes.length + fails.length <= MOST_CASES;
  const name = (isSmall ? passes : [])
    .map((when) => when.map((one) => `${one.holds ? "" : "!"}${one.subject}=${one.equals}`).join("&"))
    .join("|");
  const isNamed = isSmall && name.length < LONGEST_SUBJECT && passes.every((when) => when.length > 0);
  const distinct = (cases: Guard[][], others: Guard[][]): Cases =>
    asCases(cases.filter((when) => when.length > 0 && others.every((other) => !isPossible(when, other))));
  const excludes = isSmall ? { here: distinct(fails, passes), opposite: distinct(passes, fails) } : undefined;
  const guard = guardOn(isNamed ? `(${name})` : m.subject(), true, undefined, { excludes });
  const implied = (guards: Guard[]): Guard[] => guards.map((one) => withRole(one, undefined, true));
  return { yes: [guard, ...implied(yes)], no: [negate(guard), ...implied(no)] };
}

/** False where the tests on this path leave only primitives, as at the bottom of a deep copy. */
export function mayBeObject(m: Machine, { subject }: Unknown): boolean {
  const others = [NULLISH, "null"].map((equals) => guardOn(subject, false, equals));
  return isPossible([guardOn(subject), guardOn(`${subject}.typeof`, true, '"object"'), ...others], m.path);
}

export function splitOnTruth(m: Machine, value: Value): Split {
  // The result of a test, tested in turn, as in `if (!(a === b))`.
  if (value.kind === "union" && value.testedOn === m.path)
    return { yes: value.options[0]!.when, no: value.options[1]!.when };
  noteGuard(m, value);
  return split(m, value, truthy);
}

function nullish(m: Machine): Test {
  return (value) => {
    if (!isUndecided(value) || value.kind === "list") return isNullish(value);
    if (value.kind === "unknown" && value.scalar && !value.origin) return false;
    const subject = subjectOf(value)!;
    return !includes(m.path, guardOn(subject)) && guardOn(subject, true, NULLISH);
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
export function fact(m: Machine, subject: string | undefined, at?: Syntax.Node): Value {
  return m.unknown(at, { scalar: "boolean", test: guardOn(subject ?? m.subject()) });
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
    if (one.kind === "unknown" && one.test && typeof other === "boolean") return other ? one.test : negate(one.test);
    return guardOn(subjectOf(one)!, true, JSON.stringify(other));
  });
}

export function splitOnEquality(m: Machine, left: Value, right: Value, loose = false): Split {
  [left, right] = [m.use(left), m.use(right)];
  if (right.kind === "constant") return splitOnConstant(m, left, right.value, loose);
  if (left.kind === "constant") return splitOnConstant(m, right, left.value, loose);
  if (left === right && left.kind !== "union") return { yes: [] };
  const [one, other] = [subjectOf(left), subjectOf(right)];
  return splitOnTruth(m, fact(m, one && other && `${one}==${other}`));
}
