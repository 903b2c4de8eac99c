import { merged } from "../../../collections/copies.ts";
import { withoutRepeats } from "../../../collections/reading.ts";
import { assignInto, fromEntries, propertyList } from "../../../collections/records.ts";
import { type Functions, type Methods, sharedBy } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { propertyOf, setMember } from "../../../evaluator/members.ts";
import type { Place } from "../../../ir/places.ts";
import { argument, callOf, shifted } from "../../../values/arguments.ts";
import { LIMITS } from "../../../values/limits.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { openPart, ownProperty, propertiesOf } from "../../../values/objects.ts";
import { noteUse } from "../../../values/observing.ts";
import {
  ABSENT,
  type Call,
  constant,
  type Element,
  isNullish,
  NEVER,
  type ObjectValue,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { NONE, option } from "./arguments.ts";
import { originalKey, splitOnKey, valueUnder } from "./keys.ts";
import { tupleOf } from "./lists.ts";
import { attributesOf } from "./models.ts";

const factories = new WeakMap<ObjectValue, Value>();

/** What `dict.fromkeys` was given, and the keys that could not be read which came of it. */
const keySources = new WeakMap<ObjectValue, { elements: Element[]; loose: ObjectValue["loose"] }>();

/** `list(dict.fromkeys(items))` is how a list loses its repeats, so the keys remain those items until the dict grows. */
function keysOf(dict: Value, call: Call): Value {
  const source = dict.kind === "object" && dict.cells.size + dict.rests.length === 0 ? keySources.get(dict) : undefined;
  const keys = viewOf(call, dict, (key) => key);
  return source && source.loose === (dict as ObjectValue).loose ? call.m.list(source.elements) : keys;
}

/** What `dict(…)` makes of its arguments. */
export function dictFrom(call: Call): ObjectValue {
  const { m, at, keywords } = call;
  const parts = m.each(argument(call, 0), (one) => {
    if (one.kind === "object" && one.instanceOf) return attributesOf(m, one, at);
    return one.kind === "list" ? fromEntries(call, one) : one;
  });
  return merged(m, keywords ? [parts, keywords] : [parts], at);
}

export function updateDict({ m, at }: Pick<Call, "m" | "at">, dict: Value, added: Value, operation: string): void {
  assignInto(callOf(m, at, [dict, added]), operation);
}

function storedIfMissing(
  { m, at }: Pick<Call, "m" | "at">,
  dict: ObjectValue,
  key: Value,
  make: () => Value,
  operation: string,
): Value {
  return valueUnder(m, dict, key, at, () => {
    const value = make();
    setMember(m, dict, key, value, at, operation);
    return value;
  });
}

/** `dict[key]`. Where the key is missing, the code does not get on. */
export function itemOfDict(m: Machine, dict: ObjectValue, key: Value, at: Place): Value {
  const factory = factories.get(dict);
  if (factory) return storedIfMissing({ m, at }, dict, key, () => callValue(factory, callOf(m, at, [])), "assignment");
  const name = textOf(key);
  if (dict.source && name !== undefined) {
    const value = propertyOf(m, dict, name, at);
    noteUse(m, value, "throws", at);
    return value;
  }
  const value = valueUnder(m, dict, key, at, () => NEVER);
  return m.options(value).length > 0 ? value : m.unknown(at);
}

function get(dict: ObjectValue, call: Call): Value {
  const { m, at, args } = call;
  const [key = NONE, fallback = NONE] = args;
  return m.each(m.use(key), (one) => {
    // State has only texts for keys.
    if (dict.source?.isRoot && isNullish(one)) return fallback;
    const name = textOf(one);
    if (name !== undefined) dict.source?.root.observer?.guard(name);
    const isOpen = dict.source !== undefined && name !== undefined && isNullish(fallback);
    // A key that is unset and one that holds `None` give the same.
    if (isOpen && !dict.cells.get(name)?.options.some(({ value }) => value === ABSENT))
      return propertyOf(m, dict, name, at);
    return valueUnder(m, dict, one, at, () => fallback);
  });
}

function pop(dict: ObjectValue, call: Call): Value {
  const { m, at } = call;
  const value = m.each(
    call.args.length > 1 ? get(dict, call) : itemOfDict(m, dict, argument(call, 0), at),
    (one) => one,
  );
  m.each(argument(call, 0), (key) => {
    if (key.kind === "constant") setMember(m, dict, key, ABSENT, at, "delete");
    else removeKeys(dict, call, false);
    return NONE;
  });
  return value;
}

function removeKeys(dict: ObjectValue, { m, at }: Call, isCertain: boolean): void {
  for (const [key] of propertiesOf(m, dict))
    m.under(isCertain ? [] : [m.guard()], () => setMember(m, dict, constant(key), ABSENT, at, "delete"));
}

/** The entries of a dict, each made into an item. Those of state are the keys that hold a value. */
function viewOf(call: Call, dict: Value, item: (key: Value, value: Value) => Value): Value {
  const { m } = call;
  const root = dict.kind === "object" && !openPart(m, dict) ? dict.source?.root : undefined;
  if (dict.kind !== "object" || !root || root.keys.size > LIMITS.candidates)
    return propertyList(call, dict, (key, value) => item(originalKey(m, key), value));
  root.observer?.escape();
  const elements = propertiesOf(m, dict).flatMap(([key]): Element[] => {
    root.observer?.guard(key, true);
    const { yes } = splitOnKey(m, dict, key);
    return yes ? [{ value: m.under(yes, () => item(constant(key), ownProperty(m, dict, key)!)), when: yes }] : [];
  });
  return m.list(elements, { edited: true });
}

export const VIEWS: Methods<Value> = {
  keys: keysOf,
  values: (dict, call) => viewOf(call, dict, (_, value) => value),
  items: (dict, call) => viewOf(call, dict, (key, value) => tupleOf(call.m, [key, value])),
};

export const ON_DICTS: Methods<ObjectValue> = {
  ...VIEWS,
  get,
  pop,
  copy: (dict, { m, at }) => merged(m, [dict], at),
  update: (dict, call) => (updateDict(call, dict, dictFrom(call), "update"), NONE),
  setdefault: (dict, call) => {
    const name = textOf(call.args[0]);
    if (name !== undefined) dict.source?.root.observer?.guard(name);
    return storedIfMissing(call, dict, argument(call, 0), () => call.args[1] ?? NONE, "setdefault");
  },
  clear: (dict, call) => (removeKeys(dict, call, true), NONE),
  popitem: (dict, call) => (removeKeys(dict, call, false), call.m.unknown(call.at)),
};

export const DICTS: Functions = {
  ...sharedBy("builtins.dict collections.OrderedDict types.MappingProxyType", dictFrom),
  "builtins.dict.fromkeys": (call) => {
    const { m, at, args } = call;
    const elements = elementsOf(m, argument(call, 0), at);
    const pairs = elements.map((one) => ({ ...one, value: m.listOf([one.value, args[1] ?? NONE]) }));
    const dict = fromEntries(call, m.list(pairs));
    if (dict.loose && elements.every(({ many }) => many))
      keySources.set(dict, { elements: withoutRepeats(elements), loose: dict.loose });
    return dict;
  },
  "collections.defaultdict": (call) => {
    const dict = dictFrom(shifted(call));
    if (option(call, 0)) factories.set(dict, argument(call, 0));
    return dict;
  },
};
