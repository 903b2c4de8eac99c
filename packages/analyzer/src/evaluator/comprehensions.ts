import type { Comprehension } from "../ir/nodes.ts";
import { both } from "../values/guards.ts";
import { forElement, sourceListOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import { splitOnTruth } from "../values/splits.ts";
import type { Element, ListValue } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { iterate } from "./literals.ts";
import { declare } from "./patterns.ts";

/** The items that the clauses from `depth` on give. A filter leaves out some of many, and makes a single item conditional. */
function itemsOf(m: Machine, node: Comprehension, depth: number, scope: Scope): Element[] {
  const clause = node.clauses[depth];
  if (!clause) return [{ value: evaluate(m, node.item, scope), when: [], at: node.item }];
  if (clause.kind === "filter") {
    const { yes, no } = splitOnTruth(m, evaluate(m, clause.test, scope));
    const items = yes ? m.under(yes, () => itemsOf(m, node, depth + 1, scope)) : [];
    return no ? items.map((item) => ({ ...item, when: both(yes!, item.when) })) : items;
  }
  return iterate(m, clause.over, scope).flatMap((element) => {
    const items = forElement(m, element, () => {
      const inner = scope.child();
      declare(m, clause.target, element.value, inner);
      return itemsOf(m, node, depth + 1, inner);
    });
    return items.map((item): Element => {
      if (!element.many) return { ...item, when: both(element.when, item.when) };
      const cut = item.when.length > 0 ? "filter" : (item.cut ?? element.cut);
      return { ...item, when: element.when, many: true, cut, madeFrom: item.madeFrom ?? sourceListOf(element) };
    });
  });
}

export function comprehension(m: Machine, node: Comprehension, scope: Scope): ListValue {
  return m.list(itemsOf(m, node, 0, scope));
}
