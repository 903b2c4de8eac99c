import { since } from "../values/guards.ts";
import { changeList, definiteItems, itemAt, thinned } from "../values/lists.ts";
import type { Call, ListValue, Value } from "../values/values.ts";

export function takeOut(list: ListValue, { m, at }: Call, index: 0 | -1): Value {
  const item = itemAt(m, list, index, at);
  const isExact =
    definiteItems(m, list) !== undefined && since(m.path, list.born.path).length === 0 && !m.isShared(list);
  const shortened = thinned(m, list);
  changeList(
    m,
    list,
    isExact
      ? { elements: index === 0 ? list.elements.slice(1) : list.elements.slice(0, -1) }
      : { elements: shortened, edited: true },
  );
  return item;
}

export const reorder = (list: ListValue, { m }: Call): Value => (changeList(m, list, { edited: true }), list);
