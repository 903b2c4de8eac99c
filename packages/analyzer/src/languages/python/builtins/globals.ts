import { isText } from "../../../collections/arithmetic.ts";
import { entry, type Functions, sharedBy } from "../../../collections/table.ts";
import { getMember, setMember } from "../../../evaluator/members.ts";
import { callUnknown, escape } from "../../../evaluator/unknown-calls.ts";
import type { Place } from "../../../ir/places.ts";
import { argument } from "../../../values/arguments.ts";
import { elementsOf, lengthOf, unknownLength } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { noteGuard, noteTypeTest, noteUse, subjectOfKey } from "../../../values/observing.ts";
import { booleanOf, choose, fact, type Split, splitOnTruth } from "../../../values/splits.ts";
import { NUMBER, TEXT } from "../../../values/unknowns.ts";
import {
  ABSENT,
  type Call,
  constant,
  isCallable,
  isNullish,
  type Single,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { NONE } from "./arguments.ts";
import { ON_DICTS } from "./dicts.ts";
import { declares, shapeOf } from "./fields.ts";
import { Partial } from "./functions.ts";
import { isDict, splitOnKey, splitOnPresence } from "./keys.ts";
import { isRecordClass } from "./models.ts";
import { rendered, spelling } from "./texts.ts";
import { isInstanceOf } from "./type-tests.ts";

function length(m: Machine, value: Single, at: Place): Value {
  const text = textOf(value);
  if (text !== undefined) return constant(Array.from(text).length);
  if (value.kind === "unknown") return unknownLength(m, value, at);
  if (value.kind === "object" && isDict(value) && !value.source && !m.isShared(value))
    return lengthOf(m, m.list(elementsOf(m, value, at)), at);
  return value.kind === "list" ? lengthOf(m, value, at) : m.unknown(at, NUMBER);
}

/** Whether an attribute is there. State that is a dict has none of its keys as attributes. */
function splitOnAttribute(m: Machine, owner: Single, name: string, at: Place): Split {
  if (owner.kind === "unknown") return splitOnPresence(m, subjectOfKey(owner, name));
  if (isNullish(owner)) return { no: [] };
  if (owner.kind === "object" && isDict(owner)) return entry(ON_DICTS, name) ? { yes: [] } : { no: [] };
  if (owner.kind === "object" && owner.instanceOf) {
    owner.source?.root.observer?.guard(name, true);
    const shape = shapeOf(m, owner.instanceOf);
    const isDeclared = declares(m, owner.instanceOf, name);
    if (isDeclared && (isRecordClass(shape) || !shape.fields.some((field) => field.name === name))) return { yes: [] };
    const own = owner.source ? undefined : splitOnKey(m, owner, name);
    const mayHaveMore =
      isDeclared ||
      shape.kind === "model" ||
      shape.foreign.length > 0 ||
      m.isShared(owner) ||
      declares(m, owner.instanceOf, "__getattr__");
    if (own && (!own.no || !mayHaveMore)) return own;
  }
  return splitOnTruth(m, fact(m, undefined, at));
}

function onAttribute(call: Call, work: (owner: Single, name: string) => Value): Value {
  const { m } = call;
  return m.each(argument(call, 1), (key) => {
    const name = textOf(key);
    return name === undefined ? callUnknown(call) : m.each(argument(call, 0), (owner) => work(owner, name));
  });
}

function getattr(call: Call): Value {
  const { m, at, args } = call;
  return onAttribute(call, (owner, name) => {
    const read = (): Value => getMember(m, owner, name, at);
    const fallback = args[2];
    if (!fallback) return read();
    noteGuard(m, owner);
    return owner.kind === "unknown" && isNullish(fallback)
      ? read()
      : choose(m, splitOnAttribute(m, owner, name, at), read, () => fallback);
  });
}

function typeOf(call: Call): Value {
  const { m, at } = call;
  noteTypeTest(m, argument(call, 0));
  return m.each(
    argument(call, 0),
    (value) => (value.kind === "object" ? value.instanceOf : undefined) ?? m.unknown(at),
  );
}

export const GLOBALS: Functions = {
  len: (call) => {
    const {
      m,
      at,
      args: [value = NONE],
    } = call;
    noteUse(m, value, "throws", at);
    return m.each(m.glance(value), (one) => length(m, one, at));
  },
  bool: ({ m, args }) => booleanOf(m, splitOnTruth(m, args[0] ?? NONE)),
  str: (call) =>
    call.m.each(call.m.glance(call.args[0] ?? constant("")), (one) => {
      const text = spelling(one);
      if (text !== undefined) return constant(text);
      escape(one, call.at);
      return isText(one) && one.kind === "unknown" ? one : call.m.unknown(call.at, TEXT);
    }),
  ...sharedBy("repr format ascii chr", (call: Call) => rendered(call, call.args)),
  ...sharedBy("int float round abs hash id ord", ({ m, at }: Call) => m.unknown(at, NUMBER)),
  print: () => NONE,
  isinstance: ({ m, at, args: [value = NONE, types = NONE] }) => isInstanceOf(m, value, types, at),
  callable: (call) =>
    call.m.each(argument(call, 0), (one) => {
      if (isCallable(one) || one.kind === "class" || one instanceof Partial) return constant(true);
      return one.kind === "constant" || one.kind === "list" || isDict(one)
        ? constant(false)
        : fact(call.m, undefined, call.at);
    }),
  type: (call) => (call.args.length === 1 ? typeOf(call) : undefined),
  getattr,
  hasattr: (call) => {
    noteTypeTest(call.m, argument(call, 0));
    return onAttribute(call, (owner, name) => booleanOf(call.m, splitOnAttribute(call.m, owner, name, call.at)));
  },
  ...sharedBy(
    "setattr object.__setattr__",
    ({ m, at, args: [owner = NONE, name = NONE, value = NONE] }: Call) => (setMember(m, owner, name, value, at), NONE),
  ),
  delattr: ({ m, at, args: [owner = NONE, name = NONE] }) => (setMember(m, owner, name, ABSENT, at, "delete"), NONE),
};
