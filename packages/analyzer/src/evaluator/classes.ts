import type { Field, MemberLink } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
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
  HostFunction,
  type ObjectValue,
  OUTSIDE_ANY_RUN,
  UNDEFINED,
  type Value,
} from "../values/values.ts";
import { callMethod } from "./calls.ts";
import { evaluate } from "./expressions.ts";
import { getMember } from "./members.ts";

/** The classes whose bases are being evaluated. A base can name a member of its own heir. */
const underWay = new WeakSet<Place>();

export function basesOf(m: Machine, { node, scope }: ClassValue): Value[] {
  if (underWay.has(node)) return node.bases.map((base) => m.unknown(base));
  underWay.add(node);
  try {
    return node.bases.map((base) => m.force(evaluate(m, base, scope)));
  } finally {
    underWay.delete(node);
  }
}

/** A class and its ancestors in the project, nearest first. Each is evaluated only when it is reached. */
export function* lineageOf(m: Machine, type: ClassValue): Generator<ClassValue> {
  const pending = [type];
  for (let count = 0; pending.length > 0 && count < LIMITS.lineage; count++) {
    const home = pending.shift()!;
    yield home;
    // A base that several classes share comes after all of them.
    const bases = basesOf(m, home).filter((base) => base.kind === "class");
    pending.unshift(...bases.filter((base) => !pending.some((later) => isHeirOf(m, later, base))));
  }
}

function isHeirOf(m: Machine, type: ClassValue, base: ClassValue): boolean {
  return type.node === base.node || basesOf(m, type).some((one) => one.kind === "class" && one.node === base.node);
}

function methodIn(
  m: Machine,
  classes: Iterable<ClassValue>,
  receiver: Value,
  name: string,
  at: Place,
): Value | undefined {
  for (const home of classes) {
    for (const node of home.node.members) {
      if (node.name !== name || node.kind !== "function") continue;
      const method = m.semantics.bind(
        m,
        { kind: "function", node, scope: home.scope, home, self: receiver },
        receiver,
        at,
      );
      if (method) return method;
    }
  }
  return undefined;
}

/** A method of a class or its ancestors, or what a getter gives. */
export function methodOf(m: Machine, type: ClassValue, receiver: Value, name: string, at: Place): Value | undefined {
  return methodIn(m, lineageOf(m, type), receiver, name, at);
}

/** The same, among the classes that come after `home` for this receiver. */
function methodAbove(m: Machine, home: ClassValue, self: Value, name: string, at: Place): Value | undefined {
  const own = self.kind === "class" ? self : self.kind === "object" ? self.instanceOf : undefined;
  const lineage = own ? [...lineageOf(m, own)] : [];
  const index = lineage.findIndex(({ node }) => node === home.node);
  return methodIn(m, index < 0 ? lineageOf(m, home).drop(1) : lineage.slice(index + 1), self, name, at);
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
  const inherited = home && self && methodAbove(m, home, self, link.name, link);
  const base = self?.kind === "object" ? baseOf(m, self) : undefined;
  return inherited ?? (base ? new HostFunction((call) => callMethod(base, link.name, call)) : m.unknown(link));
}

export function isInstance(m: Machine, value: Value, type: Value, at: Place): Value {
  const name = type.kind === "native" ? type.path.split(".").at(-1) : undefined;
  if (value.kind === "object" && !value.instanceOf) return constant(value.tag !== undefined && value.tag === name);
  if (value.kind === "object" && value.instanceOf && type.kind === "class")
    return constant(lineageOf(m, value.instanceOf).some(({ node }) => node === type.node));
  const subject = subjectOf(value);
  const tested = type.kind === "class" ? `class at ${type.node.file.path}:${type.node.start}` : name;
  return fact(m, subject && tested ? SUBJECTS.instance(subject, tested) : undefined, at);
}
