import type { Functions } from "../../../collections/table.ts";
import { basesOf, lineageOf } from "../../../evaluator/classes.ts";
import { getMember } from "../../../evaluator/members.ts";
import type { Field } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import type { Machine } from "../../../values/machine.ts";
import { splitOnEquality } from "../../../values/splits.ts";
import { SOME_OBJECT } from "../../../values/unknowns.ts";
import { type ClassValue, constant, HostFunction, type Option, type Value } from "../../../values/values.ts";
import { NONE } from "./arguments.ts";
import { shapeOf } from "./fields.ts";
import { pathOf } from "./typing.ts";

// A member of an enum is the constant that it stands for, so that it compares and names nodes as that does.

export interface EnumMember {
  name: string;
  type: ClassValue;
  /** Its enum has `str` or `int` among its bases. */
  equalsValue: boolean;
  /** It is a `StrEnum`'s or an `IntEnum`'s, and so prints as its value. */
  printsValue: boolean;
  /** Its `.value`. */
  value: Value;
}

const members = new WeakMap<Value, EnumMember>();

export function enumMemberOf(value: Value): EnumMember | undefined {
  return members.get(value);
}

const AUTO = new HostFunction(() => NONE);

function memberFields({ node }: ClassValue): Field[] {
  return node.members.filter(
    (one): one is Field => one.kind === "field" && one.value !== undefined && !one.name?.startsWith("_"),
  );
}

export function asMember(m: Machine, type: ClassValue, field: Field, written: Value): Value {
  const position = memberFields(type).indexOf(field);
  if (position < 0) return written;
  const name = field.name!;
  const bases = [...lineageOf(m, type)].flatMap((one) => basesOf(m, one).map(pathOf));
  const printsValue = bases.includes("enum.StrEnum") || bases.includes("enum.IntEnum");
  const equalsValue = printsValue || shapeOf(m, type).foreign.length > 0;
  const value =
    written === AUTO ? constant(bases.includes("enum.StrEnum") ? name.toLowerCase() : position + 1) : written;
  const member = value.kind === "constant" ? constant(value.value) : m.unknown(field, SOME_OBJECT);
  members.set(member, { name, type, equalsValue, printsValue, value });
  return member;
}

export function membersOfEnum(m: Machine, type: ClassValue, at: Place): Value[] {
  return memberFields(type).map(({ name }) => getMember(m, type, name!, at));
}

/** The member with some value, or with some name. Any other raises. */
export function memberWith(m: Machine, type: ClassValue, by: "name" | "value", sought: Value, at: Place): Value {
  const options = membersOfEnum(m, type, at).flatMap((member): Option[] => {
    const known = enumMemberOf(member);
    const { yes } = splitOnEquality(m, sought, by === "name" && known ? constant(known.name) : member);
    return yes ? [{ value: member, when: yes }] : [];
  });
  return options.length > 0 ? m.union(options) : m.unknown(at);
}

export const ENUMS: Functions = { "enum.auto": () => AUTO };
