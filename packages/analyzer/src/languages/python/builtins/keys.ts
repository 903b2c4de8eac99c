import { lookUp, propertyOf } from "../../../evaluator/members.ts";
import type { Primitive } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { contents } from "../../../values/cells.ts";
import { guardOn, includes, isPossible, since, withRole } from "../../../values/guards.ts";
import type { Machine } from "../../../values/machine.ts";
import { booleanOf, choose, fact, type Split, splitOnTruth } from "../../../values/splits.ts";
import { EQUALS, type Subject, SUBJECTS } from "../../../values/subjects.ts";
import {
  ABSENT,
  constant,
  type ObjectValue,
  type Option,
  textOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";

// A dict is an object with no class and no tag, whose cells are its items.

export function isDict(value: Value): boolean {
  return value.kind === "object" && !value.instanceOf && !value.tag;
}

/** Whether an unknown value is there at all. One that is not is also missing for tests of `None`. */
export function splitOnPresence(m: Machine, subject: Subject): Split {
  const { yes, no } = splitOnTruth(m, fact(m, SUBJECTS.presence(subject)));
  const missing = withRole(guardOn(subject, true, EQUALS.missing), undefined, true);
  if (!yes || !no) return { yes, no };
  return isPossible([missing], m.path) && !includes(m.path, guardOn(subject))
    ? { yes, no: [...no, missing] }
    : { yes: [] };
}

/** Whether an object has a key that none of its cells gives it. */
function hasUnlisted(m: Machine, object: ObjectValue, key: string): Value {
  const { source, rests, loose, cells } = object;
  if (loose || rests.length > 1 || (source && rests.length > 0) || (!source && m.isShared(object) && cells.size === 0))
    return fact(m, undefined);
  const isDeleted = cells.has(key) && source?.root.keys.has(key);
  const whole = rests[0]?.subject ?? (isDeleted ? undefined : source?.root.subject);
  return whole ? booleanOf(m, splitOnPresence(m, SUBJECTS.part(whole, key))) : constant(false);
}

export function splitOnKey(m: Machine, object: ObjectValue, key: string): Split {
  const cell = object.cells.get(key);
  const has = ({ value, inherited }: Option): Value => {
    if (value === ABSENT) return hasUnlisted(m, object, key);
    return inherited && value.kind === "unknown" ? booleanOf(m, splitOnPresence(m, value.subject)) : constant(true);
  };
  const options = cell ? contents(m, cell) : [{ value: ABSENT, when: [] }];
  if (options.length === 1) return splitOnTruth(m, has(options[0]!));
  return splitOnTruth(m, m.union(options.map((one) => ({ value: has(one), when: since(one.when, m.path) }))));
}

/** The value under a key, or what `otherwise` gives where there is none. */
export function valueUnder(m: Machine, dict: ObjectValue, key: Value, at: Place, otherwise: () => Value): Value {
  return m.each(m.use(key), (one) => {
    if (one.kind === "constant") {
      const name = String(one.value);
      return choose(m, splitOnKey(m, dict, name), () => propertyOf(m, dict, name, at), otherwise);
    }
    return m.each(lookUp(m, dict, m.force(one), at), (found) => (found === UNDEFINED ? otherwise() : found));
  });
}

/** Cells have texts for names, so one that spells another constant may have been that. */
export function originalKey(m: Machine, key: Value): Value {
  const text = textOf(key) ?? "";
  return /^(-?\d+(\.\d+)?|true|false|null)$/.test(text) && !/^-?0\d/.test(text)
    ? m.anyOf([key, constant(JSON.parse(text) as Primitive)])
    : key;
}
