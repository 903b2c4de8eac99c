import { callBack } from "../evaluator/calls.ts";
import { both, negate } from "../evaluator/guards.ts";
import {
  addElements,
  anyItem,
  casesOf,
  changeList,
  definiteItems,
  elementsOf,
  forElement,
  isCertain,
  itemAt,
} from "../evaluator/lists.ts";
import { noteMutation } from "../evaluator/members.ts";
import { fact, type Split, splitOnTruth, subjectOf } from "../evaluator/tests.ts";
import {
  type Call,
  constant,
  type Element,
  type ListValue,
  numberOf,
  textOf,
  UNDEFINED,
  type Unknown,
  type Value,
} from "../evaluator/values.ts";
import { argument, entry, type Methods, sharedBy } from "./table.ts";

type Listlike = ListValue | Unknown;

function derived(
  list: Listlike,
  { m }: Call,
  elements: Element[],
  edited = list.kind === "list" && list.edited,
): ListValue {
  return m.list(elements, { edited, subject: list.subject && m.subject() });
}

/** Runs `work` once for each element, with the arguments that a callback gets. */
function visit<T>(list: Value, call: Call, work: (element: Element, args: Value[]) => T): T[] {
  const { m, at } = call;
  let isCounted = !(list.kind === "list" && list.edited);
  return elementsOf(m, list, at).map((element, position) => {
    isCounted &&= isCertain(element);
    const index = isCounted ? constant(position) : m.unknown(at, { scalar: "number" });
    return forElement(m, element, () => work(element, [element.value, index, list]));
  });
}

export function mapElements(list: Value, call: Call, callback: Value | undefined): Element[] {
  return visit(list, call, (element, args) => ({
    ...element,
    at: undefined,
    value: callBack(call, callback, ...args),
  }));
}

function tested(list: Value, call: Call): { element: Element; test: Split }[] {
  const { m, args } = call;
  return visit(list, call, (element, given) => ({ element, test: splitOnTruth(m, callBack(call, args[0], ...given)) }));
}

/** The elements that can pass the callback's test. */
function passing(list: Value, call: Call): Element[] {
  const callback = call.args[0];
  const dropsOnlyBlanks = callback?.kind === "native" && callback.path === "global.Boolean";
  return tested(list, call).flatMap(({ element, test: { yes, no } }): Element[] => {
    if (!yes) return [];
    if (!no) return [element];
    const value = call.m.under(yes, () => call.m.each(element.value, (one) => one));
    if (element.many) return [{ ...element, value, cut: dropsOnlyBlanks ? element.cut : "filter" }];
    return [{ ...element, value, when: both(element.when, yes) }];
  });
}

export function withoutRepeats(elements: Element[]): Element[] {
  const seen = new Set<unknown>();
  return elements.flatMap((element): Element[] => {
    if (element.value.kind !== "constant")
      return [element.value.kind === "unknown" ? { ...element, cut: element.cut ?? "repeats" } : element];
    const isRepeat = seen.has(element.value.value);
    if (isCertain(element)) seen.add(element.value.value);
    return isRepeat ? [] : [element];
  });
}

/** Opens the elements that are lists. An unknown value is taken for one, unless it is known to be a single item. */
export function flattened({ m, at }: Call, elements: Element[]): Element[] {
  return elements.flatMap((outer) =>
    m.options(m.force(outer.value)).flatMap(({ value, when }): Element[] => {
      const placed = { ...outer, value, when: both(outer.when, when) };
      const opens =
        value.kind === "list" || (value.kind === "unknown" && value.origin?.depth === "whole" && !value.scalar);
      if (!opens)
        return [
          value.kind === "unknown" && !value.scalar && !value.message && !value.origin && !m.run
            ? { ...placed, many: true }
            : placed,
        ];
      return elementsOf(m, value, at).map((inner) => ({
        ...inner,
        when: both(placed.when, inner.when),
        many: inner.many || outer.many,
        cut: inner.cut ?? outer.cut,
      }));
    }),
  );
}

function slice(list: Listlike, call: Call): Value {
  const { m, at, args } = call;
  const elements = elementsOf(m, list, at);
  const isLast = args[0] && subjectOf(args[0]) === `${list.subject}.length-1`;
  const [start, end] = [isLast ? -1 : numberOf(args[0]), numberOf(args[1])];
  const isKnown = args.every((bound) => numberOf(bound) !== undefined);
  if (args.length === 0 || (start === 0 && args.length === 1)) return derived(list, call, elements);
  if (isKnown && definiteItems(m, list)) return m.list(elements.slice(start, end));
  const first = elements[0]?.value;
  const skipped =
    first?.kind === "unknown" && first.origin && `${first.origin.root.subject}.${first.origin.key}.length`;
  if (args.length === 1 && subjectOf(args[0]!) === skipped) return derived(list, call, elements.slice(1));
  if ((start === -1 && args.length === 1) || (start === 0 && end === 1)) {
    const edge = elements.at(start);
    const isOwnState = edge?.many && edge.value.kind === "unknown" && edge.value.origin && !edge.value.origin.root.call;
    return derived(list, call, [
      isOwnState ? { ...edge, many: false, cut: "slice" } : { value: itemAt(m, list, start, at), when: [] },
    ]);
  }
  const cut = (element: Element): Element =>
    element.many ? { ...element, cut: element.cut ?? "slice" } : { ...element, when: [...element.when, m.guard()] };
  return derived(list, call, elements.map(cut));
}

function reduce(list: Listlike, call: Call): Value {
  const { m, at, args } = call;
  let total = args[1] ?? itemAt(m, list, 0, at);
  visit(list, call, (element, given) => {
    const next = callBack(call, args[0], total, ...given);
    const taken = m.guard();
    total =
      isCertain(element) || next.kind === "object" || next.kind === "list"
        ? next
        : m.union([
            { value: next, when: [taken] },
            { value: total, when: [negate(taken)] },
          ]);
  });
  return total;
}

function find(list: Listlike, call: Call): Value {
  const found = passing(list, call);
  return found[0] && isCertain(found[0]) ? found[0].value : anyItem(call.m, found, call.at, true);
}

function includes(list: Listlike, call: Call): Value {
  const { m, at } = call;
  const [items, sought] = [definiteItems(m, list), m.use(call.args[0] ?? UNDEFINED)];
  const isKnown = items?.every((item) => item.kind === "constant");
  return m.each(sought, (one) => {
    if (isKnown && one.kind === "constant")
      return constant(items.some((item) => item.kind === "constant" && item.value === one.value));
    return fact(m, list.subject && subjectOf(one) && `${list.subject} holds ${subjectOf(one)}`, at);
  });
}

function quantify(list: Listlike, call: Call, settles: keyof Split): Value {
  const { m, at } = call;
  // In a node, one call tells what the callback does with each item of a table.
  const isTable = list.kind === "list" && m.isShared(list) && list.elements.length > 1;
  const tests = tested(isTable ? m.unknown(at) : list, call);
  const isSome = settles === "yes";
  if (tests.every(({ test }) => !test[settles])) return constant(!isSome);
  return tests.some(({ element, test }) => isCertain(element) && !test[isSome ? "no" : "yes"])
    ? constant(isSome)
    : fact(call.m, undefined, call.at);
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
    const cases = !call.m.run && list.kind === "list" ? casesOf(call.m, list) : undefined;
    for (const when of cases ?? [[]]) call.m.under(when, () => mapElements(list, call, call.args[0]));
    return UNDEFINED;
  },
  filter: (list, call) => derived(list, call, passing(list, call)),
  ...sharedBy("find findLast", find),
  ...sharedBy("reduce reduceRight", reduce),
  some: (list, call) => quantify(list, call, "yes"),
  every: (list, call) => quantify(list, call, "no"),
  ...sharedBy(
    "findIndex findLastIndex",
    (list: Listlike, call: Call) => (tested(list, call), call.m.unknown(call.at, { scalar: "number" })),
  ),
};

const READING: Methods<Listlike> = {
  slice,
  ...sharedBy("includes has", includes),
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
  ...sharedBy("toSorted toReversed with", (list: Listlike, call: Call) =>
    derived(list, call, elementsOf(call.m, list, call.at), true),
  ),
  indexOf: (list, call) => {
    const items = definiteItems(call.m, list)?.map(textOf);
    const sought = textOf(argument(call, 0));
    return items && sought !== undefined && !items.includes(undefined)
      ? constant(items.indexOf(sought))
      : call.m.unknown(call.at, { scalar: "number" });
  },
  join: (list, { m, at, args }) => {
    const texts = definiteItems(m, list)?.map(textOf);
    const separator = args[0] ? textOf(args[0]) : ",";
    const isKnown = texts && separator !== undefined && texts.length < 32 && !texts.includes(undefined);
    return isKnown ? constant(texts.join(separator)) : m.unknown(at, { scalar: "text", rendered: true });
  },
};

function takeOut(list: ListValue, { m, at }: Call, index: 0 | -1): Value {
  const item = itemAt(m, list, index, at);
  const isExact = definiteItems(m, list) !== undefined && m.path.length === list.born.path.length;
  const shortened = list.elements.map((element): Element =>
    element.many ? { ...element, cut: element.cut ?? "slice" } : element,
  );
  changeList(
    m,
    list,
    isExact
      ? { elements: index === 0 ? list.elements.slice(1) : list.elements.slice(0, -1) }
      : { elements: shortened, edited: true },
  );
  return item;
}

const reorder = (list: ListValue, { m }: Call): Value => (changeList(m, list, { edited: true }), list);

const CHANGING: Methods<ListValue> = {
  ...sharedBy(
    "push add",
    (list: ListValue, { m, at, items }: Call) => (
      addElements(m, list, items),
      list.isSet ? list : m.unknown(at, { scalar: "number" })
    ),
  ),
  unshift: (list, { m, at, items }) => (addElements(m, list, items, "start"), m.unknown(at, { scalar: "number" })),
  pop: (list, call) => takeOut(list, call, -1),
  shift: (list, call) => takeOut(list, call, 0),
  splice: (list, call) => {
    const { m, items } = call;
    const isUncertain = (element: Element): Element =>
      element.many ? { ...element, cut: element.cut ?? "slice" } : { ...element, when: [...element.when, m.guard()] };
    if (numberOf(call.args[1]) !== 0) changeList(m, list, { elements: list.elements.map(isUncertain) });
    addElements(m, list, items.slice(2));
    reorder(list, call);
    return m.list(list.elements);
  },
  ...sharedBy("sort copyWithin delete clear", reorder),
  reverse: (list, call) => {
    const isExact = call.m.path.length === list.born.path.length;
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
