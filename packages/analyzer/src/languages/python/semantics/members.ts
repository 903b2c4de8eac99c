import { entry } from "../../../collections/table.ts";
import { callMethod } from "../../../evaluator/calls.ts";
import { baseOf, lineageOf, methodOf, staticsOf } from "../../../evaluator/classes.ts";
import { getMember, propertyOf } from "../../../evaluator/members.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import { lazyCell } from "../../../values/cells.ts";
import { partOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { openPart } from "../../../values/objects.ts";
import { choose } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import {
  type ClassValue,
  constant,
  HostFunction,
  type ObjectValue,
  type Single,
  type Value,
} from "../../../values/values.ts";
import { ON_DICTS } from "../builtins/dicts.ts";
import { asMember, enumMemberOf } from "../builtins/enums.ts";
import { declares, fieldValue, shapeOf } from "../builtins/fields.ts";
import { nameOf } from "../builtins/functions.ts";
import { valueOfNative } from "../builtins/index.ts";
import { isDict, splitOnKey } from "../builtins/keys.ts";
import { CHANGING_LISTS } from "../builtins/lists.ts";
import { isMethodCall } from "../builtins/methods.ts";
import { attributesOf, isRecordClass, keepDefault, ON_MODELS } from "../builtins/models.ts";
import { libraryMember } from "../library/index.ts";

/** What the body of a class, or of one above it, assigns to a name. */
function classAttribute(m: Machine, type: ClassValue, name: string, at: Place): Value | undefined {
  for (const home of lineageOf(m, type)) {
    const statics = staticsOf(m, home);
    const member = home.node.members.findLast((one) => one.name === name && (one.kind === "function" || one.value));
    if (member?.kind === "field" && !statics.cells.has(name)) {
      const make = (): Value => {
        const value = fieldValue(m, home, member.value!);
        return shapeOf(m, home).kind === "enum" ? asMember(m, home, member, m.force(value)) : value;
      };
      statics.cells.set(name, lazyCell(m, statics.born, make, member));
    }
    if (statics.cells.has(name)) return propertyOf(m, statics, name, at);
    if (member) return undefined;
  }
  return undefined;
}

function defaultAttribute(
  m: Machine,
  instance: ObjectValue,
  type: ClassValue,
  name: string,
  at: Place,
): Value | undefined {
  const shape = shapeOf(m, type);
  const field = isRecordClass(shape) ? shape.fields.find((one) => one.name === name) : undefined;
  // Settings are filled in from the environment.
  if (field && shape.foreign.length > 0) return m.unknown(at, { subject: SUBJECTS.named(`${shape.name}.${name}`) });
  return field ? m.within(instance.born, () => field.default()) : classAttribute(m, type, name, at);
}

/** An attribute that the instance itself does not hold. */
function inherited(m: Machine, instance: ObjectValue, type: ClassValue, name: string, at: Place): Value | undefined {
  if (name === "__class__") return type;
  if (name === "__dict__") return attributesOf(m, instance, at);
  const value = defaultAttribute(m, instance, type, name, at);
  if (!value) return methodOf(m, type, instance, name, at);
  // What can be changed, here or by another run, has to be the same at the next reading.
  const mayChange = value.kind === "list" || value.kind === "object" || m.isShared(instance);
  if (!mayChange || instance.cells.has(name)) return value;
  keepDefault(m, instance, name, value);
  return propertyOf(m, instance, name, at);
}

function attributeOf(m: Machine, instance: ObjectValue, type: ClassValue, name: string, at: Place): Value {
  const { source, cells } = instance;
  if (source?.root.keys.has(name)) return propertyOf(m, instance, name, at);
  const isField = shapeOf(m, type).fields.some((field) => field.name === name);
  const otherwise = (): Value => {
    const found = inherited(m, instance, type, name, at);
    if (found) return found;
    const base = baseOf(m, instance);
    if (base) return getMember(m, base, name, at);
    if (declares(m, type, "__getattr__")) return callMethod(instance, "__getattr__", callOf(m, at, [constant(name)]));
    const isOfLibrary = entry(ON_MODELS, name) !== undefined || /^(model_|__)/.test(name);
    return source && !isOfLibrary ? propertyOf(m, instance, name, at) : m.unknown(at);
  };
  if (!cells.has(name) && (!isField || !openPart(m, instance))) return otherwise();
  return choose(m, splitOnKey(m, instance, name), () => propertyOf(m, instance, name, at), otherwise);
}

function memberOfObject(m: Machine, object: ObjectValue, name: string, at: Place): Value {
  if (object.instanceOf) return attributeOf(m, object, object.instanceOf, name, at);
  const method = isDict(object) ? entry(ON_DICTS, name) : undefined;
  if (method && (at.kind !== "call" || isMethodCall(at, name)))
    return new HostFunction((call) => method(object, call)!);
  return propertyOf(m, object, name, at);
}

export function memberOf(m: Machine, value: Single, name: string, at: Place): Value {
  const member = enumMemberOf(value);
  if (member) {
    if (name === "name" || name === "value") return name === "name" ? constant(member.name) : member.value;
    return methodOf(m, member.type, value, name, at) ?? m.unknown(at);
  }
  const ownName = name === "__name__" ? nameOf(m, value) : undefined;
  if (ownName !== undefined) return constant(ownName);
  switch (value.kind) {
    case "object":
      return memberOfObject(m, value, name, at);
    case "unknown":
      return partOf(m, value, name, at);
    case "native":
      return valueOfNative(m, { ...value, path: `${value.path}.${name}` });
    case "class":
      return classAttribute(m, value, name, at) ?? m.unknown(at);
    case "function":
      return (name === "__wrapped__" ? value.wraps : undefined) ?? m.unknown(at);
    case "list":
      // A method that is handed on, as in `map(seen.add, names)`.
      return entry(CHANGING_LISTS, name) ? new HostFunction((call) => callMethod(value, name, call)) : m.unknown(at);
    case "host":
      return libraryMember(value, name) ?? m.unknown(at);
    default:
      return m.unknown(at);
  }
}
