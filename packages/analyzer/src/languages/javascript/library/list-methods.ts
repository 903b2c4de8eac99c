import { reorder, takeOut } from "../../../collections/changing.ts";
import {
  derived,
  find,
  type Listlike,
  mapElements,
  passing,
  quantify,
  reduce,
  tested,
  visit,
} from "../../../collections/iterating.ts";
import { flattened, hasItem, joinedText, positionOf, slice } from "../../../collections/reading.ts";
import { entry, type Methods, sharedBy } from "../../../collections/table.ts";
import { argument } from "../../../values/arguments.ts";
import { since } from "../../../values/guards.ts";
import { addElements, casesOf, changeList, elementsOf, itemAt, thinned } from "../../../values/lists.ts";
import { noteMutation } from "../../../values/observing.ts";
import { fact } from "../../../values/splits.ts";
import { NUMBER, type Unknown } from "../../../values/unknowns.ts";
import {
  type Call,
  type Element,
  type ListValue,
  numberOf,
  textOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";

function reversed(list: Listlike, call: Call): ListValue {
  return derived(list, call, elementsOf(call.m, list, call.at).reverse(), true);
}

/** Methods that take a callback first. With anything else the receiver is no list, as in `collection.find({})`. */
const ITERATING: Methods<Listlike> = {
  map: (list, call) => derived(list, call, mapElements(list, call, call.args[0])),
  flatMap: (list, call) => {
    const results = mapElements(list, call, call.args[0]);
    const mayDrop = (element: Element): Element =>
      element.many && element.value.kind === "union" ? { ...element, cut: "filter" } : element;
    return derived(list, call, flattened(call, results.map(mayDrop)));
  },
  forEach: (list, call) => {
    // Wiring by position needs to know which items are there.
    const cases = call.m.isWiring && list.kind === "list" ? casesOf(call.m, list) : undefined;
    for (const when of cases ?? [[]]) call.m.under(when, () => mapElements(list, call, call.args[0]));
    return UNDEFINED;
  },
  filter: (list, call) =>
    derived(list, call, passing(list, call, call.args[0]?.kind === "native" && call.args[0].path === "global.Boolean")),
  find,
  findLast: (list, call) => find(reversed(list, call), call),
  reduce,
  reduceRight: (list, call) => reduce(reversed(list, call), call),
  some: (list, call) => quantify(list, call, "yes"),
  every: (list, call) => quantify(list, call, "no"),
  ...sharedBy(
    "findIndex findLastIndex",
    (list: Listlike, call: Call) => (tested(list, call), call.m.unknown(call.at, NUMBER)),
  ),
};

const READING: Methods<Listlike> = {
  slice,
  ...sharedBy("includes has", hasItem),
  concat: (list, call) => derived(list, call, [...elementsOf(call.m, list, call.at), ...flattened(call, call.items)]),
  flat: (list, call) => derived(list, call, flattened(call, elementsOf(call.m, list, call.at))),
  at: (list, call) => itemAt(call.m, list, numberOf(call.args[0]), call.at),
  values: (list, call) => derived(list, call, elementsOf(call.m, list, call.at)),
  entries: (list, call) =>
    call.m.list(visit(list, call, (element, [item, index]) => ({ ...element, value: call.m.listOf([index!, item!]) }))),
  toSpliced: (list, call) => {
    const copy = derived(list, call, elementsOf(call.m, list, call.at));
    CHANGING.splice!(copy, call);
    return copy;
  },
  with: (list, call) =>
    derived(
      list,
      call,
      [...elementsOf(call.m, list, call.at), ...call.items.slice(1)].map((one) =>
        one.many ? one : { ...one, when: [call.m.guard()] },
      ),
      true,
    ),
  ...sharedBy("toSorted toReversed", (list: Listlike, call: Call) =>
    derived(list, call, elementsOf(call.m, list, call.at), true),
  ),
  indexOf: positionOf,
  join: (list, call) => joinedText(call, list, call.args[0] ? textOf(call.args[0]) : ","),
};

const CHANGING: Methods<ListValue> = {
  ...sharedBy(
    "push add",
    (list: ListValue, { m, at, items }: Call) => (
      addElements(m, list, items),
      list.form === "set" ? list : m.unknown(at, NUMBER)
    ),
  ),
  unshift: (list, { m, at, items }) => (addElements(m, list, items, "start"), m.unknown(at, NUMBER)),
  pop: (list, call) => takeOut(list, call, -1),
  shift: (list, call) => takeOut(list, call, 0),
  splice: (list, call) => {
    const { m, items } = call;
    const removed = m.list(thinned(m, list), { edited: true });
    if (numberOf(call.args[1]) !== 0) changeList(m, list, { elements: thinned(m, list) });
    addElements(m, list, items.slice(2));
    reorder(list, call);
    return removed;
  },
  ...sharedBy("sort copyWithin", reorder),
  ...sharedBy("delete clear", (list: ListValue, { m, at }: Call) => {
    changeList(m, list, { elements: thinned(m, list), edited: true });
    return fact(m, undefined, at);
  }),
  reverse: (list, call) => {
    const isExact = since(call.m.path, list.born.path).length === 0;
    changeList(call.m, list, isExact ? { elements: list.elements.toReversed() } : { edited: true });
    return list;
  },
  fill: (list, { m, args }) => (
    changeList(m, list, { elements: list.elements.map((element) => ({ ...element, value: args[0] ?? UNDEFINED })) }),
    list
  ),
};

const OF_SETS = new Set(["add", "delete", "clear"]);

function changeUnknown(list: Unknown, name: string, call: Call): Value | undefined {
  if (OF_SETS.has(name) || !list.origin) return undefined;
  noteMutation(list, name, call.at);
  if (name === "pop" || name === "shift") return itemAt(call.m, list, undefined, call.at);
  return name === "push" || name === "unshift" || name === "splice" ? call.m.unknown(call.at) : list;
}

export function listMethod(list: Listlike, name: string, call: Call): Value | undefined {
  const change = entry(CHANGING, name);
  if (change) return list.kind === "list" ? change(list, call) : changeUnknown(list, name, call);
  const iterate = entry(ITERATING, name);
  if (!iterate) return entry(READING, name)?.(list, call);
  const callback = argument(call, 0);
  return callback.kind === "object" || callback.kind === "constant" ? undefined : iterate(list, call);
}
