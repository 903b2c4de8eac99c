import type { Use } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import { isPossible } from "./guards.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { isAbout, type Subject, SUBJECTS } from "./subjects.ts";
import { isScalar, originOf, type Unknown } from "./unknowns.ts";
import { type Origin, textOf, type Value } from "./values.ts";

/** Told what code does with a root. */
export interface Observer {
  read(key: string, at: Place): void;
  /** The key is read from the root's own object, where the code may have assigned it. */
  reread?(key: string): void;
  /** `isProbe`: the code asks whether there is such a key at all. */
  guard(key: string, isProbe?: boolean): void;
  /** The code asks what kind of value the root is. */
  testType?(): void;
  use?(use: Pick<Use, "key" | "property" | "ifUnset">, at: Place): void;
  /**
   * `property` is the one that is assigned or deleted inside the key's value, and `assigned` what is put there. `changed`
   * tells the value itself from something in it.
   */
  mutate(
    key: string,
    depth: "top" | "nested",
    operation: string,
    at: Place,
    property?: string,
    assigned?: Value,
    changed?: Origin["depth"],
  ): void;
  escape(): void;
}

/** Code that tests a state value allows for its absence. */
export function noteGuard(m: Machine, value: Value): void {
  if (value.kind === "union") m.options(value).forEach((option) => noteGuard(m, option.value));
  else if (value.kind === "unknown" && value.origin?.depth === "whole")
    value.origin.root.observer?.guard(value.origin.key);
}

export function noteTypeTest(m: Machine, value: Value): void {
  noteGuard(m, value);
  if (value.kind === "object") value.source?.root.observer?.testType?.();
}

/** Notes what would go wrong here if a state value, or its property, were unset; and the property that is taken from it. */
export function noteUse(m: Machine, value: Value, effect: Use["ifUnset"], at: Place, property?: string): void {
  if (value.kind === "union") {
    const fromState = value.options.filter((option) => originOf(option.value) && isPossible(option.when, m.path));
    return fromState.forEach((option) => m.under(option.when, () => noteUse(m, option.value, effect, at, property)));
  }
  if (value.kind !== "unknown" || !value.origin) return;
  const { root, key, depth, property: own } = value.origin;
  if (!root.observer?.use || root.isCopy || (depth !== "whole" && own === undefined)) return;
  // Any test of the value on the way here may be what allows for its absence.
  const isAllowedFor = m.attempts > 0 || m.path.some(({ subject }) => isAbout(subject, value.subject));
  const ifUnset = isAllowedFor ? undefined : effect;
  if (ifUnset) root.observer.use({ key, property: own, ifUnset }, at);
  if (property !== undefined && depth === "whole") root.observer.use({ key, property }, at);
}

let changes = 0;

/** Goes up whenever a key of some root is changed in place for the first time. */
export function liveChanges(): number {
  return changes;
}

function noteChanged({ root, key }: Origin): void {
  if (!root.changed?.has(key)) changes++;
  (root.changed ??= new Set()).add(key);
}

export function isChanged(origin: Origin | undefined): boolean {
  return origin?.root.changed?.has(origin.key) === true;
}

/** The subject of a part of a value, which is the same each time until the value is changed. */
export function subjectOfPart({ origin, subject }: Unknown, name: (whole: Subject) => Subject): Subject {
  return name(isChanged(origin) || subject.length >= LIMITS.partSubject ? SUBJECTS.fresh() : subject);
}

export function subjectOfKey(whole: Unknown, key: string): Subject {
  return subjectOfPart(whole, (own) => SUBJECTS.part(own, key));
}

/** Tells a root's observer that a live value is changed in place. */
export function noteMutation(value: Value, operation: string, at: Place, key?: Value, assigned?: Value): void {
  if (value.kind === "unknown" && value.origin && !isScalar(value)) {
    noteChanged(value.origin);
    value.origin.root.observer?.mutate(
      value.origin.key,
      "nested",
      operation,
      at,
      textOf(key),
      assigned,
      value.origin.depth,
    );
  } else if (value.kind === "object" && value.source?.isRoot && key?.kind === "constant")
    value.source.root.observer?.mutate(String(key.value), "top", operation, at, undefined, assigned);
}
