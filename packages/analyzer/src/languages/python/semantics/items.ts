import { isText } from "../../../collections/arithmetic.ts";
import type { Listlike } from "../../../collections/iterating.ts";
import { callMethod } from "../../../evaluator/calls.ts";
import { getItem, getMember, propertyOf } from "../../../evaluator/members.ts";
import { escape } from "../../../evaluator/unknown-calls.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import { elementsOf, itemAt, partOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { TEXT } from "../../../values/unknowns.ts";
import {
  type ClassValue,
  type Element,
  Host,
  isNullish,
  NEVER,
  numberOf,
  type ObjectValue,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { itemOfDict, VIEWS } from "../builtins/dicts.ts";
import { memberWith } from "../builtins/enums.ts";
import { declares, shapeOf } from "../builtins/fields.ts";
import { environmentItem } from "../builtins/standard-library.ts";
import { subscript } from "../builtins/typing.ts";

function itemOfInstance(m: Machine, instance: ObjectValue, type: ClassValue, key: Value, at: Place): Value {
  if (declares(m, type, "__getitem__")) return callMethod(instance, "__getitem__", callOf(m, at, [key]));
  const name = textOf(key);
  // It raises. The read is noted so that this can be reported.
  if (instance.source && name !== undefined) return propertyOf(m, instance, name, at);
  const items = elementsOfObject(m, instance, at);
  return items && shapeOf(m, type).kind === "named-tuple" ? itemAt(m, m.list(items), numberOf(key), at) : m.unknown(at);
}

function itemOfSequence(m: Machine, sequence: Listlike, key: Value, at: Place): Value {
  if (sequence.kind === "unknown" && sequence.pending) {
    const part = key.kind === "constant" ? { subject: SUBJECTS.part(sequence.subject, String(key.value)) } : undefined;
    return m.defer(sequence.cause, () => itemOf(m, m.force(sequence), key, at), [sequence, key], part);
  }
  if (isText(sequence)) return m.unknown(at, TEXT);
  return getItem(m, sequence, key, at, (known) =>
    sequence.kind === "list" || typeof known === "number"
      ? itemAt(m, sequence, Number(known), at)
      : partOf(m, sequence, String(known), at),
  );
}

/** The key in `items[start:stop:step]`. */
export class Slice extends Host {
  constructor(readonly bounds: Value[]) {
    super();
  }
}

export function itemOf(m: Machine, target: Value, key: Value, at: Place): Value {
  if (key instanceof Slice) return callMethod(target, "[:]", callOf(m, at, key.bounds));
  return m.each(m.use(target), (value): Value => {
    switch (value.kind) {
      case "object":
        if (value.instanceOf) return itemOfInstance(m, value, value.instanceOf, key, at);
        return m.each(m.use(key), (one) => itemOfDict(m, value, one, at));
      case "list":
      case "unknown":
        return itemOfSequence(m, value, key, at);
      case "native":
        if (value.missing) return m.unknown(value.missing);
        return (
          environmentItem(m, value.path, key, at) ??
          (/(^builtins\.\w+|\.[A-Z]\w*[a-z]\w*|^collections\.\w+)$/.test(value.path)
            ? subscript(m, value, m.force(key), at)
            : m.unknown(at))
        );
      case "class":
        return shapeOf(m, value).kind === "enum"
          ? memberWith(m, value, "name", key, at)
          : subscript(m, value, m.force(key), at);
      case "host":
        return subscript(m, value, m.force(key), at);
      case "constant":
        if (isNullish(value)) return target.kind === "union" ? NEVER : m.unknown(at);
        return m.unknown(at, TEXT);
      case "function":
        return m.unknown(at);
    }
  });
}

/** A dict gives its keys. */
export function elementsOfObject(m: Machine, object: ObjectValue, near?: Place): Element[] | undefined {
  const at = near ?? object.at;
  if (!at || object.tag) return undefined;
  const call = callOf(m, at, []);
  const { instanceOf } = object;
  if (!instanceOf) return elementsOf(m, VIEWS.keys!(object, call)!, at);
  const shape = shapeOf(m, instanceOf);
  if (shape.kind === "named-tuple")
    return shape.fields.map(({ name }) => ({ value: getMember(m, object, name, at), when: [] }));
  const items = declares(m, instanceOf, "__iter__") ? m.force(callMethod(object, "__iter__", call)) : undefined;
  if (items?.kind === "list") return elementsOf(m, items, at);
  escape(object, at);
  return undefined;
}
