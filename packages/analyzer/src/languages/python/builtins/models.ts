import { deepCopy, merged } from "../../../collections/copies.ts";
import { type Functions, type Methods, sharedBy } from "../../../collections/table.ts";
import { BASE } from "../../../evaluator/classes.ts";
import { callUnknown } from "../../../evaluator/unknown-calls.ts";
import { codeAt, type Place } from "../../../ir/places.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import { cellOf } from "../../../values/cells.ts";
import { LIMITS } from "../../../values/limits.ts";
import { definiteItems } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { copyObject, openPart, propertiesOf, setProperty, spreadInto } from "../../../values/objects.ts";
import { placeholder } from "../../../values/placeholders.ts";
import {
  type Call,
  type Cell,
  type ClassValue,
  isNullish,
  type ObjectValue,
  type Option,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { given, NONE, option, passed } from "./arguments.ts";
import { type ClassShape, type DeclaredField, shapeOf } from "./fields.ts";
import { serialized } from "./texts.ts";

// Instances of pydantic models, dataclasses and named tuples. One has cells only for the fields that it was given.

export function isRecordClass({ kind }: ClassShape): boolean {
  return kind === "model" || kind === "dataclass" || kind === "named-tuple";
}

function isInstanceField({ typeAt }: DeclaredField): boolean {
  return !/^["']?(\w+\.)?(ClassVar|KW_ONLY)\b/.test(codeAt(typeAt));
}

/** The fields that an instance is made of. pydantic keeps private ones aside. */
function dataFieldsOf({ kind, fields }: ClassShape): DeclaredField[] {
  return fields.filter((field) => isInstanceField(field) && !(kind === "model" && field.name.startsWith("_")));
}

/** The defaults that LangGraph writes when it is given the instance as an update. */
export function defaultsOf(m: Machine, instance: ObjectValue): { name: string; value: Value }[] {
  const shape = shapeOf(m, instance.instanceOf!);
  if (!isRecordClass(shape) || openPart(m, instance)) return [];
  return dataFieldsOf(shape).flatMap((field) => {
    const value = instance.cells.has(field.name) ? undefined : field.default();
    return value && !(shape.kind === "model" && isNullish(value)) ? [{ name: field.name, value }] : [];
  });
}

const keptDefaults = new WeakMap<Cell, Option[]>();

/** Gives an instance a cell for a default, which still does not count as given. */
export function keepDefault(m: Machine, instance: ObjectValue, name: string, value: Value): void {
  const cell = m.within(instance.born, () => cellOf(m, value));
  instance.cells.set(name, cell);
  keptDefaults.set(cell, cell.options);
  if (m.isShared(instance)) m.run?.onEnd(() => instance.cells.delete(name));
}

function isKeptDefault(cell: Cell | undefined): boolean {
  return cell !== undefined && keptDefaults.get(cell) === cell.options;
}

/** Every field of an instance, in a dict. */
function withDefaults(m: Machine, instance: ObjectValue, at: Place): ObjectValue {
  const shape = shapeOf(m, instance.instanceOf!);
  const all = m.object(at);
  for (const field of instance.source ? [] : dataFieldsOf(shape)) {
    const value = field.default();
    if (value) setProperty(m, all, field.name, value, at);
  }
  spreadInto(m, all, instance, at);
  if (shape.foreign.length > 0 && !instance.source) spreadInto(m, all, m.unknown(at), at);
  return all;
}

/** Does what the constructor that a model or a dataclass is given does. */
export function fillFields(shape: ClassShape, instance: ObjectValue, call: Call): void {
  const { m, at, args, keywords } = call;
  const fields = dataFieldsOf(shape);
  const hasNoCaller = args.length === LIMITS.unknownArguments;
  fields.forEach((field, index) => {
    const value = hasNoCaller ? placeholder(m, field.nameAt, field.reference) : args[index];
    if (value) setProperty(m, instance, field.name, value, call.items[index]?.at ?? at);
  });
  if (keywords) spreadInto(m, instance, keywords, at);
}

/** The values in a dump are copies, and a model among them has become a dict. */
function dumped(instance: ObjectValue, call: Call): Value {
  const { m, at, keywords } = call;
  const names = (setting: string): (string | undefined)[] | undefined => {
    const value = option(call, -1, setting);
    return value && (definiteItems(m, value)?.map(textOf) ?? [undefined]);
  };
  const [included, excluded] = [names("include"), names("exclude")];
  if (included?.includes(undefined) || excluded?.includes(undefined) || keywords?.cells.has("by_alias"))
    return callUnknown(callOf(m, at, [instance]));
  const onlyGiven = keywords?.cells.has("exclude_unset") || keywords?.cells.has("exclude_defaults");
  const all = onlyGiven ? merged(m, [instance], at) : withDefaults(m, instance, at);
  const isLeftOut = ([key, options]: [string, Option[]]): boolean =>
    (onlyGiven === true && isKeptDefault(instance.cells.get(key))) ||
    included?.includes(key) === false ||
    excluded?.includes(key) === true ||
    (keywords?.cells.has("exclude_none") === true && options.every(({ value }) => isNullish(value)));
  const leftOut = propertiesOf(m, all).filter(isLeftOut);
  return deepCopy(
    m,
    copyObject(
      m,
      all,
      leftOut.map(([key]) => key),
    ),
  );
}

function changedCopy(instance: ObjectValue, { m, at }: Call, changes: Value | undefined, isDeep = false): Value {
  const copy = { ...merged(m, [isDeep ? deepCopy(m, instance) : instance], at), instanceOf: instance.instanceOf };
  if (changes) spreadInto(m, copy, changes, at);
  return copy;
}

export const ON_MODELS: Methods<ObjectValue> = {
  ...sharedBy("model_dump dict _asdict", dumped),
  ...sharedBy("model_copy copy", (instance: ObjectValue, call: Call) =>
    changedCopy(instance, call, option(call, -1, "update"), option(call, -1, "deep") !== undefined),
  ),
  _replace: (instance, call) => changedCopy(instance, call, call.keywords),
  ...sharedBy("model_dump_json json", (instance: ObjectValue, call: Call) => serialized(call, instance)),
};

function validated(type: ClassValue, { m, at }: Call, data: Value): Value {
  return m.each(m.force(data), (one) =>
    one.kind === "object" && one.instanceOf?.node === type.node
      ? one
      : m.semantics.instantiate(type, { ...callOf(m, at, []), keywords: merged(m, [one], at) }),
  );
}

export const ON_MODEL_CLASSES: Methods<ClassValue> = {
  ...sharedBy("model_validate parse_obj", (type: ClassValue, call: Call) =>
    validated(type, call, given(call, 0, "obj") ?? NONE),
  ),
  ...sharedBy("model_validate_json parse_raw", (type: ClassValue, call: Call) =>
    validated(type, call, call.m.unknown(call.at)),
  ),
  ...sharedBy("model_construct construct", (type: ClassValue, call: Call) => call.m.semantics.instantiate(type, call)),
};

function onInstance(work: (instance: ObjectValue, call: Call) => Value): (call: Call) => Value {
  return (call) =>
    call.m.each(argument(call, 0), (one) =>
      one.kind === "object" && one.instanceOf ? work(one, call) : callUnknown(call),
    );
}

export const MODELS: Functions = {
  ...sharedBy(
    "dataclasses.replace copy.replace",
    onInstance(ON_MODELS._replace as (instance: ObjectValue, call: Call) => Value),
  ),
  "dataclasses.asdict": onInstance(dumped),
  "builtins.vars": onInstance((instance, { m, at }) => attributesOf(m, instance, at)),
  // It is stored as the text that it holds.
  "pydantic.SecretStr": (call) => passed(call, 0, "secret_value"),
};

/** `__dict__`, for reading. */
export function attributesOf(m: Machine, instance: ObjectValue, at: Place): Value {
  return instance.cells.has(BASE) ? m.unknown(at) : withDefaults(m, instance, at);
}
