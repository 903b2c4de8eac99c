import { entry } from "../../../collections/table.ts";
import { LIMITS } from "../../../values/limits.ts";
import { setProperty } from "../../../values/objects.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import type { Unknown } from "../../../values/unknowns.ts";
import type { Call, ObjectValue, Value } from "../../../values/values.ts";
import { shapeOf } from "../builtins/fields.ts";
import { pathOf, Subscripted, unsubscripted } from "../builtins/typing.ts";
import { argumentsOf, bareType, containerOf } from "./annotations.ts";

const SCALARS: Record<string, Unknown["shape"]> = {
  "builtins.str": "text",
  "builtins.int": "number",
  "builtins.float": "number",
  "builtins.bool": "boolean",
};

/** Any value that a model can give for a type: an instance or a dict has the fields that the type lists. */
export function sampleOf(call: Call, written: Value, depth = 0): Value {
  const { m, at } = call;
  const type = bareType(m.force(written));
  if (depth > LIMITS.sampleDepth) return m.unknown(at);
  const choices = argumentsOf(type, "Literal")?.map(({ value }) => m.force(value));
  if (choices?.length && choices.length <= LIMITS.sampleChoices && choices.every(({ kind }) => kind === "constant"))
    return m.anyOf(choices);
  if (containerOf(type) === "list") {
    const item = type instanceof Subscripted ? type.args[0]?.value : undefined;
    const value = item ? sampleOf(call, item, depth + 1) : m.unknown(at);
    return m.list([{ value, when: [], many: true }], { subject: SUBJECTS.fresh() });
  }
  const shape = shapeOf(m, type);
  if (!shape || shape.kind === "enum" || shape.kind === "other")
    return m.unknown(at, { shape: entry(SCALARS, pathOf(type) ?? "") });
  const owner = unsubscripted(type);
  const isDict = shape.kind === "typed-dict";
  const object: ObjectValue = { ...m.object(at), instanceOf: !isDict && owner.kind === "class" ? owner : undefined };
  for (const field of shape.fields) {
    const mayLack = isDict && argumentsOf(field.type(), "NotRequired");
    m.under(mayLack ? [m.guard()] : [], () =>
      setProperty(m, object, field.name, sampleOf(call, field.type(), depth + 1)),
    );
  }
  if (shape.foreign.length > 0) object.rests = [m.unknown(at)];
  return object;
}
