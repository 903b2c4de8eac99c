/** Tells from values alone whether a write holds what its node was given. */
import { isDeepStrictEqual } from "node:util";
import type { Carried } from "@contract-check/core";
import { isObject } from "../engine/signals.ts";

export interface Carrying {
  how: Carried["how"];
  /** The items of a list that are not carried. */
  added: unknown[];
}

export function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** What `written` holds of `old`, where the code is known to have had `old` in hand. */
export function carrying(old: unknown, written: unknown): Carrying | undefined {
  if (Object.is(old, written)) return { how: "same", added: [] };
  if (isEmpty(old) || isEmpty(written)) return undefined;
  if (typeof old === "string" && typeof written === "string") {
    return written.startsWith(old) ? { how: "extended", added: [] } : undefined;
  }
  if (!Array.isArray(old) || !Array.isArray(written)) return undefined;

  const added = without(written, old);
  if (added) return { how: added.length > 0 ? "extended" : "same", added };
  return without(old, written) ? { how: "part", added: [] } : undefined;
}

/** The rest of `list`, if it holds all of `items` in their order. */
function without(list: unknown[], items: unknown[]): unknown[] | undefined {
  let found = 0;
  const rest = list.filter((item) => {
    const matches = found < items.length && isDeepStrictEqual(item, items[found]);
    if (matches) found++;
    return !matches;
  });
  return found === items.length ? rest : undefined;
}

/**
 * Like `carrying`, for a node's own code, where equal values may be a coincidence. `others` are the other values
 * that it read.
 */
export function carryingInNode(old: unknown, written: unknown, others: unknown[]): Carrying | undefined {
  if (typeof old === "number" && typeof written === "number") {
    // A number has no identity. Only a step of one, or of another number in hand, is taken for a running total.
    const isTotal =
      old !== 0 && [1, ...others].some((step) => typeof step === "number" && step && old + step === written);
    return isTotal ? { how: "extended", added: [] } : undefined;
  }
  const found = carrying(old, written);
  if (!found || !Array.isArray(old) || !Array.isArray(written)) return found;
  const sharesObjects = written.some((item) => isObject(item) && old.includes(item));
  return old === written || sharesObjects || found.how === "extended" ? found : undefined;
}

/** How a node's write was made from one value of a subgraph's result. Under another key, only identity counts. */
export function takenFrom(result: unknown, written: unknown, isSameKey: boolean): Carrying["how"] | undefined {
  if (Object.is(result, written)) return isSameKey || isObject(written) ? "same" : undefined;
  if (!Array.isArray(result) || !Array.isArray(written)) return undefined;
  if (!isSameKey && !written.some((item) => isObject(item) && result.includes(item))) return undefined;
  const how = carrying(result, written)?.how;
  // A single item is a pick, such as the final reply.
  return how === "part" && written.length === 1 ? undefined : how;
}
