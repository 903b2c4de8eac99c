import type { Field, MemberLink } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { callOf } from "../values/arguments.ts";
import { cellOf, lazyCell } from "../values/cells.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { ownProperty } from "../values/objects.ts";
import { placeholder } from "../values/placeholders.ts";
import type { Scope } from "../values/scope.ts";
import { fact, subjectOf } from "../values/splits.ts";
import { SUBJECTS } from "../values/subjects.ts";
import {
  type ClassValue,
  constant,
  type ObjectValue,
  OUTSIDE_ANY_RUN,
  UNDEFINED,
  type Value,
} from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { callFunction } from "./functions.ts";
import { getMember } from "./members.ts";

export function parentOf(m: Machine, { node, scope }: ClassValue): Value | undefined {
  const [base] = node.bases;
  return base && m.force(evaluate(m, base, scope));
}

/** A class and its ancestors in the project, nearest first. Each is evaluated only when it is reached. */
export function* lineageOf(m: Machine, type: ClassValue): Generator<ClassValue> {
  let home: Value | undefined = type;
  for (let depth = 0; home?.kind === "class" && depth < LIMITS.lineage; depth++) {
    yield home;
    home = parentOf(m, home);
  }
}

/** A method of a class or its ancestors, or what a getter gives. */
export function methodOf(m: Machine, type: ClassValue, receiver: Value, name: string, at: Place): Value | undefined {
  const isStatic = receiver.kind === "class";
  for (const home of lineageOf(m, type)) {
    for (const node of home.node.members) {
      if (node.name !== name || node.kind !== "function" || node.role === "setter" || !node.isStatic === isStatic)
        continue;
      // A method that is passed on unbound is judged by what it would do with its instance.
      const method: Value = { kind: "function", node, scope: home.scope, home, self: receiver };
      return node.role === "getter" ? callFunction(method, callOf(m, at, [])) : method;
    }
  }
  return undefined;
}

/** Gives an instance, or with a class as `self` its statics, the fields that one class declares. */
export function addFields(m: Machine, type: ClassValue, target: ObjectValue, self: Value): void {
  const scope = type.scope.child();
  [scope.self, scope.home] = [self, type];
  for (const field of type.node.members) {
    if (field.kind !== "field" || field.name === undefined || !field.isStatic === (self.kind === "class")) continue;
    const { name, value } = field;
    if (value)
      target.cells.set(
        name,
        lazyCell(m, target.born, () => evaluate(m, value, scope), field),
      );
    else if (!target.cells.has(name)) target.cells.set(name, cellOf(m, unsetField(m, field, scope), target.born));
  }
}

function unsetField(m: Machine, field: Field, scope: Scope): Value {
  if (!field.isInjected) return UNDEFINED;
  const type = field.type && { node: field.type, scope };
  return { ...placeholder(m, field.nameAt, type), story: { how: "given", type, isField: true } };
}

export function staticsOf(m: Machine, type: ClassValue): ObjectValue {
  if (!type.statics) {
    type.statics = { ...m.object(type.node), born: OUTSIDE_ANY_RUN };
    addFields(m, type, type.statics, type);
  }
  return type.statics;
}

export function staticMember(m: Machine, type: ClassValue, name: string, at: Place): Value {
  const statics = staticsOf(m, type);
  if (statics.cells.has(name)) return getMember(m, statics, name, at);
  return methodOf(m, type, type, name, at) ?? m.semantics.member(m, type, name, at);
}

/** Where an instance keeps the library's own behaviour, beside the members of the subclass. No program can spell it. */
export const BASE = "#(base)";

/** The library value that an instance of a subclass is built on. */
export function baseOf(m: Machine, instance: ObjectValue): Value | undefined {
  return instance.cells.has(BASE) ? ownProperty(m, instance, BASE) : undefined;
}

export function superMember(m: Machine, link: MemberLink, { self, home }: Scope): Value {
  const parent = home && parentOf(m, home);
  return (self && parent?.kind === "class" ? methodOf(m, parent, self, link.name, link) : undefined) ?? m.unknown(link);
}

export function isInstance(m: Machine, value: Value, type: Value, at: Place): Value {
  const name = type.kind === "native" ? type.path.split(".").at(-1) : undefined;
  if (value.kind === "object" && !value.instanceOf) return constant(value.tag !== undefined && value.tag === name);
  if (value.kind === "object" && value.instanceOf && type.kind === "class")
    return constant(lineageOf(m, value.instanceOf).some(({ node }) => node === type.node));
  const subject = subjectOf(value);
  return fact(m, subject && name ? SUBJECTS.instance(subject, name) : undefined, at);
}
