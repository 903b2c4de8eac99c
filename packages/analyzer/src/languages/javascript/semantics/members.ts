import { propertyOf } from "../../../evaluator/members.ts";
import type { Place } from "../../../ir/places.ts";
import { Compiled } from "../../../langgraph/builder.ts";
import { itemAt, lengthOf, partOf, unknownLength } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { NUMBER } from "../../../values/unknowns.ts";
import { constant, MAP, type Single, UNDEFINED, type Value } from "../../../values/values.ts";
import { valueOfNative } from "../library/index.ts";

const isLengthName = (name: string): boolean => name === "length" || name === "size";

export function memberOf(m: Machine, value: Single, name: string, at: Place): Value {
  switch (value.kind) {
    case "object":
      return value.tag === MAP ? m.unknown(at, NUMBER) : propertyOf(m, value, name, at);
    case "unknown":
      if (/^\d+$/.test(name)) return itemAt(m, value, Number(name), at);
      return isLengthName(name) ? unknownLength(m, value, at) : partOf(m, value, name, at);
    case "list":
      if (/^-?\d+$/.test(name)) return name.startsWith("-") ? UNDEFINED : itemAt(m, value, Number(name), at);
      return isLengthName(name) ? lengthOf(m, value, at) : m.unknown(at);
    case "native":
      return valueOfNative(m, { ...value, path: name === "default" ? value.path : `${value.path}.${name}` });
    case "class":
      return name === "name" ? constant(value.node.name ?? "") : m.unknown(at);
    case "function":
      return name === "name" && value.node.name !== undefined ? constant(value.node.name) : m.unknown(at);
    case "host":
      return value instanceof Compiled && name === "graph" ? value : m.unknown(at);
    case "constant":
      return typeof value.value === "string" && name === "length" ? constant(value.value.length) : m.unknown(at);
  }
}
