import { derived, mapElements, passing, quantify, reduce, visit } from "../../../collections/iterating.ts";
import { range } from "../../../collections/reading.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import { callBack } from "../../../evaluator/calls.ts";
import { ofKind, ungrouped } from "../../../ir/nodes.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import { LIMITS } from "../../../values/limits.ts";
import {
  anyItem,
  definiteItems,
  drawnAgain,
  elementsOf,
  forElement,
  isCertain,
  sourceListOf,
  thinned,
} from "../../../values/lists.ts";
import type { Split } from "../../../values/splits.ts";
import { NUMBER } from "../../../values/unknowns.ts";
import {
  type Call,
  constant,
  HostFunction,
  type ListValue,
  numberOf,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { given, option, passed } from "./arguments.ts";
import { UNCHANGED } from "./functions.ts";
import { copiedAs, extend, isListlike, joinedLists, reversedCopy, tupleOf } from "./lists.ts";

function source(call: Call, index = 0): ListValue {
  return copiedAs(call.m, argument(call, index), undefined, call.at);
}

/** A callback that is given only the item. */
function unary(call: Call, callback: Value): Value {
  return new HostFunction(({ args }) => callBack(call, callback, args[0]!));
}

function enumerate(call: Call): Value {
  const { m, at } = call;
  const start = numberOf(given(call, 1, "start") ?? constant(0));
  const counted = (index: Value): Value => {
    const position = numberOf(index);
    return position === undefined || start === undefined ? m.unknown(at, NUMBER) : constant(start + position);
  };
  return m.list(
    visit(source(call), call, (element, [item, index]) => ({
      ...element,
      madeFrom: sourceListOf(element),
      value: tupleOf(m, [counted(index!), item!]),
    })),
  );
}

function zipped({ m, at }: Call, lists: Value[]): Value {
  const columns = lists.map((list) => definiteItems(m, list));
  if (columns.every((items) => items !== undefined)) {
    const length = columns.length > 0 ? Math.min(...columns.map((items) => items.length)) : 0;
    return m.listOf(
      Array.from({ length }, (_, index) =>
        tupleOf(
          m,
          columns.map((items) => items[index]!),
        ),
      ),
    );
  }
  // Wiring is never guessed at.
  if (m.isWiring) return m.unknown(at);
  const row = lists.map((list) => anyItem(m, elementsOf(m, list, at), at));
  return m.list([{ value: tupleOf(m, row), when: [], many: true }]);
}

function zip(call: Call): Value | undefined {
  return call.items.every(isCertain)
    ? zipped(
        call,
        call.args.map((_, index) => source(call, index)),
      )
    : undefined;
}

function rangeOf(call: Call): Value {
  const { m, at } = call;
  const bounds = call.args.map((bound) => numberOf(m.use(bound)) ?? NaN);
  const [start = NaN, end = NaN, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  const length = Math.max(0, Math.ceil((end - start) / step));
  // In a node, one lap tells what all of them can do.
  const isCounted = length <= (m.isWiring ? LIMITS.laps : LIMITS.uncertainItems);
  const counted = isCounted ? range(call, length, (index) => constant(start + index * step)) : undefined;
  return counted ?? m.list([{ value: m.unknown(at, NUMBER), when: [], many: true }]);
}

function runKey(call: Call, list: ListValue): void {
  const key = option(call, -1, "key");
  if (key?.kind === "function") mapElements(list, call, unary(call, key));
}

function sorted(call: Call): Value {
  const list = source(call);
  runKey(call, list);
  const texts = call.keywords ? undefined : definiteItems(call.m, list)?.map(textOf);
  if (texts?.every((text) => text !== undefined)) return call.m.listOf(texts.toSorted().map(constant));
  return { ...list, edited: true };
}

function extreme(call: Call, pick: (...numbers: number[]) => number): Value {
  const { m, at, args, items, keywords } = call;
  const list = args.length === 1 ? source(call) : m.list(items);
  runKey(call, list);
  const numbers = keywords ? undefined : definiteItems(m, list)?.map((item) => numberOf(m.use(item)));
  if (numbers?.length && numbers.every((one) => one !== undefined)) return constant(pick(...numbers));
  if (!keywords && (args.length > 1 || m.isWiring))
    return m.unknown(at, args.some((one) => numberOf(one) !== undefined) ? NUMBER : undefined);
  const fallback = passed(call, -1, "default");
  return anyItem(m, fallback ? [...list.elements, { value: fallback, when: [] }] : list.elements, at);
}

/** The first item. An iterator that has a name may have been advanced already. */
function next(call: Call): Value {
  const { m, at, args, items } = call;
  const list = source(call);
  const isFresh =
    ungrouped(items[0]?.at)?.kind === "comprehension" ||
    ofKind(ofKind(items[0]?.at, "chain")?.links.at(-1), "call") !== undefined;
  const elements = args[1] ? [...list.elements, { value: args[1], when: [] }] : list.elements;
  if (elements.length === 0) return m.unknown(at);
  return isFresh && !list.edited && isCertain(elements[0]!) ? elements[0]!.value : anyItem(m, elements, at);
}

function sum(call: Call): Value {
  const { m, at } = call;
  const [list, start] = [source(call), given(call, 1, "start")];
  if (!start || !isListlike(start)) return m.unknown(at, NUMBER);
  return joinedLists(m, [start, chained(call, list)], undefined, at);
}

function chained({ m, at }: Call, lists: Value): ListValue {
  const all = m.list([]);
  for (const element of elementsOf(m, lists, at)) forElement(m, element, () => extend(m, all, element.value, at));
  return all;
}

function quantified(call: Call, settles: keyof Split): Value {
  return quantify(source(call), callOf(call.m, call.at, [UNCHANGED]), settles);
}

/** An iterator takes its items from its arguments only as it goes, so it sees those that a loop over it adds. */
function lazy(make: (call: Call) => Value | undefined): (call: Call) => Value | undefined {
  return (call) => {
    const made = make(call);
    const on = call.args.filter(({ kind }) => kind === "list" || kind === "union");
    if (made?.kind === "list" && on.length > 0)
      made.draws = {
        on,
        again: () => make({ ...call, args: call.args.map((one) => drawnAgain(call.m, one)) }) ?? made,
      };
    return made;
  };
}

export const ITERATION: Functions = {
  "builtins.list": (call) => source(call),
  "builtins.iter": lazy((call) => (call.args.length === 1 ? source(call) : undefined)),
  "collections.deque": (call) =>
    option(call, 1, "maxlen") ? call.m.list(thinned(call.m, source(call)), { edited: true }) : source(call),
  "builtins.tuple": (call) => copiedAs(call.m, argument(call, 0), "tuple", call.at),
  ...sharedBy("builtins.set builtins.frozenset", (call: Call) => copiedAs(call.m, argument(call, 0), "set", call.at)),
  "builtins.enumerate": lazy(enumerate),
  "builtins.zip": lazy(zip),
  "builtins.range": rangeOf,
  "builtins.sorted": sorted,
  "builtins.reversed": (call) => reversedCopy(source(call), call),
  "builtins.map": lazy((call) =>
    call.args.length === 2
      ? call.m.list(mapElements(source(call, 1), call, unary(call, call.args[0]!)), { edited: source(call, 1).edited })
      : undefined,
  ),
  "builtins.filter": lazy((call) => {
    const [list, test] = [source(call, 1), option(call, 0)];
    const asked = callOf(call.m, call.at, [test ? unary(call, test) : UNCHANGED]);
    return derived(list, call, passing(list, asked, !test));
  }),
  "builtins.any": (call) => quantified(call, "yes"),
  "builtins.all": (call) => quantified(call, "no"),
  "builtins.sum": sum,
  "builtins.min": (call) => extreme(call, Math.min),
  "builtins.max": (call) => extreme(call, Math.max),
  ...sharedBy("builtins.next builtins.anext", next),
  "functools.reduce": (call) => {
    const step = new HostFunction(({ args }) => callBack(call, call.args[0], args[0]!, args[1]!));
    return call.args[2] && reduce(source(call, 1), callOf(call.m, call.at, [step, call.args[2]]));
  },
  "itertools.chain": (call) => chained(call, call.m.list(call.items)),
  "itertools.chain.from_iterable": (call) => chained(call, argument(call, 0)),
  "itertools.islice": (call) => call.m.list(thinned(call.m, source(call)), { edited: true }),
  "itertools.pairwise": (call) => {
    const items = definiteItems(call.m, source(call));
    return items && zipped(call, [call.m.listOf(items), call.m.listOf(items.slice(1))]);
  },
};
