import { callBack } from "../evaluator/calls.ts";
import { cellOf, contents, placed, store, valueIn } from "../values/cells.ts";
import { both } from "../values/guards.ts";
import { anyItem, elementsOf, forElement, isCertain, itemAt, sourceListOf } from "../values/lists.ts";
import { fact, type Split, splitOnTruth } from "../values/splits.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { NUMBER, type Unknown } from "../values/unknowns.ts";
import { type Call, constant, type Element, type ListValue, type Value } from "../values/values.ts";

export type Listlike = ListValue | Unknown;

export function derived(
  list: Listlike,
  { m }: Call,
  elements: Element[],
  edited = list.kind === "list" && list.edited,
): ListValue {
  return m.list(elements, { edited, subject: list.subject && SUBJECTS.fresh() });
}

/** Runs `work` once for each element, with the arguments that a callback gets. */
export function visit<T>(list: Value, call: Call, work: (element: Element, args: Value[]) => T): T[] {
  const { m, at } = call;
  let isCounted = !(list.kind === "list" && list.edited);
  return elementsOf(m, list, at).map((element, position) => {
    isCounted &&= isCertain(element);
    const index = isCounted ? constant(position) : m.unknown(at, NUMBER);
    return forElement(m, element, () => work(element, [element.value, index, list]));
  });
}

export function mapElements(list: Value, call: Call, callback: Value | undefined): Element[] {
  return visit(list, call, (element, args) => ({
    ...element,
    at: undefined,
    madeFrom: sourceListOf(element),
    value: callBack(call, callback, ...args),
  }));
}

export function tested(list: Value, call: Call): { element: Element; test: Split }[] {
  const { m, args } = call;
  return visit(list, call, (element, given) => ({ element, test: splitOnTruth(m, callBack(call, args[0], ...given)) }));
}

/** The elements that can pass the callback's test. */
export function passing(list: Value, call: Call, dropsOnlyBlanks = false): Element[] {
  return tested(list, call).flatMap(({ element, test: { yes, no } }): Element[] => {
    if (!yes) return [];
    if (!no) return [element];
    const value = call.m.under(yes, () => call.m.each(element.value, (one) => one));
    if (element.many) return [{ ...element, value, cut: dropsOnlyBlanks ? element.cut : "filter" }];
    return [{ ...element, value, when: both(element.when, yes) }];
  });
}

export function reduce(list: Listlike, call: Call): Value {
  const { m, at, args } = call;
  const total = cellOf(m, args[1] ?? itemAt(m, list, 0, at));
  visit(list, call, (_, given) =>
    store(m, total, placed(m, callBack(call, args[0], valueIn(m, contents(m, total)), ...given))),
  );
  return valueIn(m, contents(m, total));
}

export function find(list: Listlike, call: Call): Value {
  const found = passing(list, call);
  return found[0] && isCertain(found[0]) ? found[0].value : anyItem(call.m, found, call.at, true);
}

export function quantify(list: Listlike, call: Call, settles: keyof Split): Value {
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
