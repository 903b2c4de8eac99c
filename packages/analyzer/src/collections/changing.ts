import { changeList, definiteItems, itemAt } from "../values/lists.ts";
import type { Call, Element, ListValue, Value } from "../values/values.ts";

export function takeOut(list: ListValue, { m, at }: Call, index: 0 | -1): Value {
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

export const reorder = (list: ListValue, { m }: Call): Value => (changeList(m, list, { edited: true }), list);
