import { deepCopy } from "../../../collections/copies.ts";
import { hostIn } from "../../../collections/table.ts";
import { escape } from "../../../evaluator/unknown-calls.ts";
import { argument } from "../../../values/arguments.ts";
import { valueIn } from "../../../values/cells.ts";
import { LIMITS } from "../../../values/limits.ts";
import { definiteItems } from "../../../values/lists.ts";
import { copyObject, openPart, propertiesOf, setProperty } from "../../../values/objects.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import type { Call, Value } from "../../../values/values.ts";
import { ZodType } from "./zod.ts";

/** Any value that a zod type allows: an object has the keys that the type lists. */
export function sampleOf(call: Call, { facts }: ZodType, depth = 0): Value {
  const { m, at } = call;
  if (depth > LIMITS.sampleDepth || (depth > 0 && (facts.optional || facts.nullable))) return m.unknown(at);
  const inner = (value: Value | undefined): Value => {
    const type = hostIn(m, value, ZodType);
    return type ? sampleOf(call, type, depth + 1) : m.unknown(at);
  };
  if (facts.type === "array")
    return m.list([{ value: inner(facts.args[0]), when: [], many: true }], { subject: SUBJECTS.fresh() });
  const choices = facts.type === "enum" && facts.args[0] ? definiteItems(m, m.force(facts.args[0])) : undefined;
  if (choices?.length && choices.length <= LIMITS.sampleChoices) return m.anyOf(choices);
  if (!facts.shape) {
    const scalar =
      facts.type === "string" || facts.type === "enum"
        ? "text"
        : facts.type === "number" || facts.type === "boolean"
          ? facts.type
          : undefined;
    return m.unknown(at, { shape: scalar });
  }
  const object = m.object(at);
  for (const [key, options] of propertiesOf(m, facts.shape)) {
    const field = valueIn(m, options);
    m.under(hostIn(m, field, ZodType)?.facts.optional ? [m.guard()] : [], () =>
      setProperty(m, object, key, inner(field)),
    );
    for (const option of object.cells.get(key)!.options) option.namedAt = options[0]!.at;
  }
  if (facts.isOpen || openPart(m, facts.shape)) object.rests = [m.unknown(at)];
  return object;
}

/** Parsing copies its input, without the keys that the type does not list. */
export function parsedBy(type: ZodType, call: Call): Value {
  const { m, at } = call;
  const { shape, isOpen } = type.facts;
  return m.each(call.args[0]?.kind === "unknown" ? call.args[0] : argument(call, 0), (input) => {
    if (input.kind !== "object" || !shape || openPart(m, input) || propertiesOf(m, input).length === 0)
      return (escape(input, at), sampleOf(call, type));
    const keys = propertiesOf(m, input).map(([key]) => key);
    return deepCopy(
      m,
      copyObject(m, input, isOpen || openPart(m, shape) ? [] : keys.filter((key) => !shape.cells.has(key))),
    );
  });
}
