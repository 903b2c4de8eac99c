import { reorder, takeOut } from "../../../collections/changing.ts";
import { derived, type Listlike } from "../../../collections/iterating.ts";
import { positionOf, slice, withoutRepeats } from "../../../collections/reading.ts";
import { type Methods, sharedBy } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import { addElements, changeList, elementsOf, itemAt, thinned } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { noteUse } from "../../../values/observing.ts";
import { NUMBER, originOf } from "../../../values/unknowns.ts";
import { type Call, constant, isNullish, type ListValue, numberOf, type Value } from "../../../values/values.ts";
import { NONE } from "./arguments.ts";

export function tupleOf(m: Machine, values: Value[]): ListValue {
  return { ...m.listOf(values), form: "tuple" };
}

/** A new list, tuple or set with the items of a value. */
export function copiedAs(m: Machine, value: Value, form: ListValue["form"], at: Place): ListValue {
  const source = m.force(value);
  noteUse(m, source, "throws", at);
  const elements = elementsOf(m, source, at);
  const edited = m.options(source).some(({ value: one }) => one.kind === "list" && one.edited);
  return m.list(form === "set" ? withoutRepeats(elements) : elements, { form, edited });
}

/** Whether a value is a list or a set, going by the declared type for one in state. */
export function isListlike(value: Value): boolean {
  if (value.kind === "union") return value.options.some((option) => isListlike(option.value));
  const origin = originOf(value);
  const shape = origin?.depth === "whole" ? origin.root.keys.get(origin.key)?.type.shape : undefined;
  return value.kind === "list" || shape === "list" || shape === "messages";
}

function dropSome(list: ListValue, { m }: Call): Value {
  changeList(m, list, { elements: thinned(m, list), edited: true });
  return NONE;
}

export function extend(m: Machine, list: ListValue, added: Value, at: Place): Value {
  const source = m.force(added);
  noteUse(m, source, "throws", at);
  addElements(m, list, elementsOf(m, source, at));
  if (m.options(source).some(({ value }) => value.kind === "list" && value.edited))
    changeList(m, list, { edited: true });
  return NONE;
}

function pop(list: ListValue, call: Call, index: number | undefined): Value {
  if ((index === 0 || index === -1) && list.form !== "set") return takeOut(list, call, index);
  const item = itemAt(call.m, list, list.form === "set" ? undefined : index, call.at);
  dropSome(list, call);
  return item;
}

export const CHANGING_LISTS: Methods<ListValue> = {
  ...sharedBy("append add", (list: ListValue, { m, items }: Call) => (addElements(m, list, items), NONE)),
  appendleft: (list, { m, items }) => (addElements(m, list, items, "start"), NONE),
  ...sharedBy("extend update", (list: ListValue, { m, at, args }: Call) => {
    for (const added of args) extend(m, list, added, at);
    return NONE;
  }),
  insert: (list, call) => {
    const isFirst = numberOf(call.args[0]) === 0;
    addElements(call.m, list, call.items.slice(1), isFirst ? "start" : "end");
    if (!isFirst) reorder(list, call);
    return NONE;
  },
  pop: (list, call) => pop(list, call, call.args[0] ? numberOf(call.args[0]) : -1),
  popleft: (list, call) => pop(list, call, 0),
  ...sharedBy("remove discard clear difference_update intersection_update del[:]", dropSome),
  ...sharedBy("sort reverse rotate", (list: ListValue, call: Call) => (reorder(list, call), NONE)),
  "[:]=": (list, call) => {
    const added = copiedAs(call.m, argument(call, 3), undefined, call.at);
    dropSome(list, call);
    return extend(call.m, list, added, call.at);
  },
};

function sliced(list: Listlike, call: Call): Value {
  const { m, at } = call;
  const [start = NONE, end = NONE, step = NONE] = call.args.map((bound) => m.use(bound));
  if (!isNullish(step)) {
    const elements = elementsOf(m, list, at);
    const isReversal = numberOf(step) === -1 && isNullish(start) && isNullish(end);
    return isReversal ? reversedCopy(list, call) : derived(list, call, thinned(m, { elements }), true);
  }
  const bounds = [isNullish(start) ? constant(0) : start, ...(isNullish(end) ? [] : [end])];
  return slice(list, callOf(m, at, bounds));
}

export function reversedCopy(list: Listlike, call: Call): Value {
  const elements = elementsOf(call.m, list, call.at).toReversed();
  return derived(list, call, elements, elements.some(({ many }) => many) || (list.kind === "list" && list.edited));
}

export function joinedLists(m: Machine, parts: Value[], form: ListValue["form"], at: Place): ListValue {
  const list = m.list([], { form: form === "set" ? undefined : form });
  for (const part of parts) extend(m, list, part, at);
  return form === "set" ? copiedAs(m, list, form, at) : list;
}

export const READING_LISTS: Methods<Listlike> = {
  "[:]": sliced,
  copy: (list, { m, at }) => copiedAs(m, list, list.kind === "list" ? list.form : undefined, at),
  union: (list, { m, at, args }) => joinedLists(m, [list, ...args], "set", at),
  ...sharedBy("difference intersection", (list: Listlike, { m, at }: Call) =>
    m.list(thinned(m, { elements: elementsOf(m, list, at) }, "filter"), { form: "set" }),
  ),
  count: (_, { m, at }) => m.unknown(at, NUMBER),
  index: (list, call) => positionOf(list, call),
};
