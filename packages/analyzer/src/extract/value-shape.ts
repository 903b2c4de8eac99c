import type { ValueFacts } from "@contract-check/core";
import { LIMITS } from "../values/limits.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { openPart, propertiesOf } from "../values/objects.ts";
import { originOf } from "../values/unknowns.ts";
import type { Origin, Value } from "../values/values.ts";
import { STATE } from "./state-watch.ts";

function isOwnState({ root }: Origin): boolean {
  return root.subject === STATE && !root.isCopy;
}

/** The node's own state keys of which a value holds a live part. A new item that only quotes an old one is none. */
function keysContainedIn(m: Machine, whole: Value): string[] {
  const keys = new Set<string>();
  let budget = LIMITS.lookWidth;
  const visit = (value: Value, depth: number, isItem: boolean): void => {
    if (depth > LIMITS.lookDepth || budget-- < 0) return;
    if (value.kind === "union") for (const option of m.options(value)) visit(option.value, depth, isItem);
    else if (value.kind === "unknown" && value.origin && isOwnState(value.origin)) keys.add(value.origin.key);
    else if (value.kind === "list") for (const element of value.elements) visit(element.value, depth + 1, true);
    else if (value.kind === "object") {
      for (const rest of value.rests) visit(rest, depth, isItem);
      // An item with the id of an old one stands for that one.
      const cells = [...value.cells].filter(([name]) => !isItem || name === "id");
      for (const [, { options }] of cells) for (const option of options) visit(option.value, depth + 1, false);
    }
  };
  visit(whole, 0, false);
  return [...keys];
}

/** How a value is built, as far as rules ask. */
export function shapeFactsOf(
  m: Machine,
  value: Value,
): Pick<ValueFacts, "length" | "properties" | "contains" | "mapsOver"> {
  const contained = keysContainedIn(m, value);
  const contains = contained.length > 0 ? contained : undefined;
  if (value.kind === "object" && !value.tag && !value.instanceOf) {
    const names = propertiesOf(m, value).map(([name]) => name);
    return { contains, properties: { names, complete: !value.source && !openPart(m, value) } };
  }
  if (value.kind !== "list") return { contains };
  const elements = value.elements.length === 0 ? [] : elementsOf(m, value);
  // What is picked out of each item, such as its children, is no new version of that item.
  const isPicked = (item: Value): boolean => originOf(item)?.depth === "part";
  const mapped = elements.find(
    ({ madeFrom, cut, value: item }) => madeFrom && !cut && isOwnState(madeFrom) && !isPicked(item),
  );
  return {
    contains,
    length: elements.some(({ many }) => many) ? undefined : elements.length,
    mapsOver: mapped?.madeFrom?.key,
  };
}
