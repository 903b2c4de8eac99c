import { callBack } from "../evaluator/calls.ts";
import { valueIn } from "../evaluator/cells.ts";
import { load } from "../evaluator/expressions.ts";
import { since } from "../evaluator/guards.ts";
import { anyItem, elementsOf, forElement, itemAt, partOf } from "../evaluator/lists.ts";
import { keyElements } from "../evaluator/loops.ts";
import { getMember, noteMutation, setMember } from "../evaluator/members.ts";
import { objectOf, openPart, propertiesOf, setComputed, spreadInto } from "../evaluator/objects.ts";
import { booleanOf, fact, noteGuard, splitOnTruth } from "../evaluator/tests.ts";
import { escape } from "../evaluator/unknown-calls.ts";
import {
  ABSENT,
  type Call,
  constant,
  type Element,
  HostFunction,
  numberOf,
  type ObjectValue,
  type Option,
  UNDEFINED,
  type Value,
} from "../evaluator/values.ts";
import { deepCopy, merged } from "./copies.ts";
import { mapElements, withoutRepeats } from "./list-methods.ts";
import { argument, type Functions, sharedBy } from "./table.ts";

const LONGEST_RANGE = 10_000;

/** The properties of a value, each turned into an item. */
export function propertyList({ m, at }: Call, whole: Value, item: (key: Value, value: Value) => Value): Value {
  return m.each(whole, (one) => {
    const unlisted = (value: Value): Element => ({
      value: item(m.unknown(at, { scalar: "text" }), value),
      when: [],
      many: true,
    });
    if (one.kind === "unknown") return m.list([unlisted(partOf(m, one, m.subject(), at))]);
    escape(one, at);
    if (one.kind !== "object" || one.source) return m.list([unlisted(m.unknown(at))]);
    const elements = propertiesOf(m, one).map(([key, options]): Element => {
      const present = options.filter((option) => option.value !== ABSENT);
      const when =
        present.length === options.length ? [] : present.length === 1 ? since(present[0]!.when, m.path) : [m.guard()];
      return { value: item(constant(key), valueIn(m, present)), when, at: present[0]!.at };
    });
    const open = openPart(m, one) ?? (elements.length === 0 && m.isShared(one) ? m.unknown(at) : undefined);
    return m.list(open ? [...elements, unlisted(one.loose?.[0]?.value ?? partOf(m, open, m.subject(), at))] : elements);
  });
}

export function fromEntries({ m, at }: Call, entries: Value): ObjectValue {
  const object = m.object(at);
  for (const element of elementsOf(m, entries, at)) {
    const [key, value] = [0, 1].map((index) => m.each(m.force(element.value), (pair) => itemAt(m, pair, index, at)));
    forElement(m, element, () => setComputed(m, object, key!, value!, element.at ?? at));
  }
  return object;
}

export function assignInto(call: Call, operation: string): Value {
  const { m, at } = call;
  return m.each(argument(call, 0), (target) => {
    noteMutation(target, operation, at);
    if (target.kind !== "object") return target;
    const added = merged(m, call.args.slice(1), at);
    for (const [key] of propertiesOf(m, added)) noteMutation(target, operation, at, constant(key));
    spreadInto(m, target, added, at);
    return target;
  });
}

export function range({ m }: Call, length: number | undefined, item: (index: number) => Value): Value | undefined {
  return length === undefined || length > LONGEST_RANGE
    ? undefined
    : m.listOf(Array.from({ length }, (_, index) => item(index)));
}

function arrayFrom(call: Call): Value {
  const { m, at, args } = call;
  const source = argument(call, 0);
  const length = source.kind === "object" && !source.tag ? numberOf(getMember(m, source, "length", at)) : undefined;
  const list = m.list(elementsOf(m, range(call, length, () => UNDEFINED) ?? source, at), {
    edited: source.kind === "list" && source.edited,
  });
  return args[1] ? m.list(mapElements(list, call, args[1])) : list;
}

function promised(call: Call): Value {
  const { m, at } = call;
  const results: Option[] = [];
  const entry = m.path;
  const resolve = new HostFunction(({ args }) => {
    results.push({ value: args[0] ?? UNDEFINED, when: since(m.path, entry) });
    return UNDEFINED;
  });
  m.under([], () => callBack(call, call.args[0], resolve, m.unknown(at)));
  return results.length > 0 ? m.union(results) : m.unknown(at);
}

export const GLOBALS: Functions = {
  "Object.keys": (call) => call.m.each(argument(call, 0), (value) => call.m.list(keyElements(call.m, value, call.at))),
  "Object.values": (call) => propertyList(call, argument(call, 0), (_, value) => value),
  "Object.entries": (call) => propertyList(call, argument(call, 0), (key, value) => call.m.listOf([key, value])),
  "Object.fromEntries": (call) => fromEntries(call, argument(call, 0)),
  "Object.assign": (call) => assignInto(call, "Object.assign"),
  "Object.create": ({ m, at, args }) => (args[0]?.kind === "constant" ? m.object(at) : undefined),
  "Object.hasOwn": ({ m, at }) => fact(m, undefined, at),
  ...sharedBy("Object.freeze Object.seal Promise.resolve", ({ args }: Call) => args[0] ?? UNDEFINED),
  "Reflect.set": ({ m, at, args: [target, key, value] }) => (
    setMember(m, target ?? UNDEFINED, key ?? UNDEFINED, value ?? UNDEFINED, at),
    constant(true)
  ),
  "Object.defineProperty": ({ m, at, args: [target = UNDEFINED, key = UNDEFINED] }) => (
    setMember(m, target, key, m.unknown(at), at),
    target
  ),
  "Reflect.deleteProperty": ({ m, at, args: [target, key] }) => (
    setMember(m, target ?? UNDEFINED, key ?? UNDEFINED, ABSENT, at, "delete"),
    constant(true)
  ),
  Array: (call) => range(call, numberOf(call.args[0]), () => UNDEFINED),
  "Array.from": arrayFrom,
  "Array.of": ({ m, items }) => m.list(items),
  "Array.isArray": ({ m, at, args: [value = UNDEFINED] }) => {
    noteGuard(m, value);
    return m.each(m.use(value), (one) =>
      one.kind === "unknown" ? fact(m, `${one.subject} is Array`, at) : constant(one.kind === "list"),
    );
  },
  Set: (call) => call.m.list(withoutRepeats(elementsOf(call.m, argument(call, 0), call.at)), { isSet: true }),
  Map: (call) => ({ ...fromEntries(call, argument(call, 0)), tag: "Map" }),
  Boolean: ({ m, args }) => booleanOf(m, splitOnTruth(m, args[0] ?? UNDEFINED)),
  String: ({ m, at, args }) =>
    m.each(m.use(args[0] ?? UNDEFINED), (one) =>
      one.kind === "constant" ? constant(String(one.value)) : m.unknown(at, { scalar: "text" }),
    ),
  ...sharedBy(
    "Number parseInt parseFloat Date.now Math.max Math.min Math.round Math.floor Math.ceil Math.abs Math.random",
    ({ m, at }: Call) => m.unknown(at, { scalar: "number" }),
  ),
  createRequire: () =>
    new HostFunction((call) => (call.scope ? load(call.m, call, call.scope) : call.m.unknown(call.at))),
  structuredClone: (call) => deepCopy(call.m, argument(call, 0)),
  "JSON.stringify": ({ m, at, args: [value = UNDEFINED] }) => (
    escape(value, at),
    m.unknown(at, { scalar: "text", serializes: value })
  ),
  "JSON.parse": ({ m, args: [text] }) =>
    text?.kind === "unknown" && text.serializes ? deepCopy(m, text.serializes) : undefined,
  Promise: promised,
  "Promise.all": (call) => argument(call, 0),
  "Promise.allSettled": (call) => {
    const { m, at } = call;
    const settled = (value: Value): Value =>
      objectOf(m, [
        ["status", m.unknown(at, { scalar: "text" })],
        ["value", value],
        ["reason", m.unknown(at)],
      ]);
    return m.list(
      elementsOf(m, argument(call, 0), at).map((element) => ({ ...element, value: settled(element.value) })),
    );
  },
  ...sharedBy("Promise.race Promise.any", (call: Call) => {
    const elements = elementsOf(call.m, argument(call, 0), call.at);
    // A promise that is only ever rejected, such as a timeout, gives no result.
    const resolving = elements.filter(({ value }) => call.m.force(value).kind !== "unknown");
    return anyItem(call.m, resolving.length > 0 ? resolving : elements, call.at);
  }),
};
