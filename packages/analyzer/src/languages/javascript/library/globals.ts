import { deepCopy } from "../../../collections/copies.ts";
import { mapElements } from "../../../collections/iterating.ts";
import { range, withoutRepeats } from "../../../collections/reading.ts";
import { assignInto, fromEntries, propertyList } from "../../../collections/records.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import { load } from "../../../evaluator/expressions.ts";
import { getMember, setMember } from "../../../evaluator/members.ts";
import { escape } from "../../../evaluator/unknown-calls.ts";
import { argument } from "../../../values/arguments.ts";
import { anyItem, elementsOf } from "../../../values/lists.ts";
import { keyElements, objectOf } from "../../../values/objects.ts";
import { noteTypeTest } from "../../../values/observing.ts";
import { booleanOf, fact, splitOnTruth } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { NUMBER, storyOf, TEXT } from "../../../values/unknowns.ts";
import {
  ABSENT,
  type Call,
  constant,
  HostFunction,
  MAP,
  numberOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";
import { promised } from "./promises.ts";

function arrayFrom(call: Call): Value {
  const { m, at, args } = call;
  const source = argument(call, 0);
  const length = source.kind === "object" && !source.tag ? numberOf(getMember(m, source, "length", at)) : undefined;
  const list = m.list(elementsOf(m, range(call, length, () => UNDEFINED) ?? source, at), {
    edited: source.kind === "list" && source.edited,
  });
  return args[1] ? m.list(mapElements(list, call, args[1])) : list;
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
    noteTypeTest(m, value);
    return m.each(m.use(value), (one) =>
      one.kind === "unknown" ? fact(m, SUBJECTS.instance(one.subject, "Array"), at) : constant(one.kind === "list"),
    );
  },
  Set: (call) => call.m.list(withoutRepeats(elementsOf(call.m, argument(call, 0), call.at)), { form: "set" }),
  Map: (call) => ({ ...fromEntries(call, argument(call, 0)), tag: MAP }),
  Boolean: ({ m, args }) => booleanOf(m, splitOnTruth(m, args[0] ?? UNDEFINED)),
  String: ({ m, at, args }) =>
    m.each(m.use(args[0] ?? UNDEFINED), (one) =>
      one.kind === "constant" ? constant(String(one.value)) : m.unknown(at, TEXT),
    ),
  ...sharedBy(
    "Number parseInt parseFloat Date.now Math.max Math.min Math.round Math.floor Math.ceil Math.abs Math.random",
    ({ m, at }: Call) => m.unknown(at, NUMBER),
  ),
  createRequire: () =>
    new HostFunction((call) =>
      call.scope ? load(call.m, argument(call, 0), call.at, call.scope) : call.m.unknown(call.at),
    ),
  structuredClone: (call) => deepCopy(call.m, argument(call, 0)),
  "JSON.stringify": ({ m, at, args: [value = UNDEFINED] }) => (
    escape(value, at),
    m.unknown(at, { shape: "text", story: { how: "serialized", value } })
  ),
  "JSON.parse": ({ m, args: [text] }) => {
    const original = storyOf(text, "serialized")?.value;
    return original && deepCopy(m, original);
  },
  Promise: promised,
  "Promise.reject": (call) => {
    for (const { value } of call.m.options(argument(call, 0))) call.m.run?.thrown.add(value);
    return undefined;
  },
  "Promise.all": (call) => argument(call, 0),
  "Promise.allSettled": (call) => {
    const { m, at } = call;
    const settled = (value: Value): Value =>
      objectOf(m, [
        ["status", m.unknown(at, TEXT)],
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
