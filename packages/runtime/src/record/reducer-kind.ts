import type { ReducerKind } from "@contract-check/core";
import type { ReducerFunction } from "../engine/definition.ts";
import { isObject } from "../engine/signals.ts";
import { copyOf, isMessage } from "./copy.ts";

/** Finds out what a reducer does by trying it on copies of a value that was written to its key. */
export function reducerKindOf(reducer: ReducerFunction, sample: unknown): ReducerKind {
  const attempt = (current: unknown, update: unknown): unknown => {
    try {
      return reducer(current, update);
    } catch {
      return undefined;
    }
  };
  const replaces = (one: unknown, other: unknown): boolean =>
    attempt(one, other) === other && attempt(other, one) === one;

  if (typeof sample === "number") {
    if (attempt(3, 4) === 7) return "sum";
    return replaces(3, 4) ? "replace" : "unknown";
  }
  if (typeof sample === "string") {
    if (/one.*two/s.test(String(attempt("one", "two")))) return "append";
    return replaces("one", "two") ? "replace" : "unknown";
  }
  if (typeof sample === "boolean") return replaces(true, false) ? "replace" : "unknown";
  if (replaces(copyOf(sample), copyOf(sample)) && isObject(sample)) return "replace";

  if (Array.isArray(sample) || isMessage(sample)) {
    // An appending reducer keeps both copies of one item; with an id, as a stored message has, others keep one.
    const item = copyOf([sample].flat().at(-1) as unknown);
    if (isObject(item) && "content" in item) item.id ??= "sample";
    const twice = attempt([item], [item]);
    if (!Array.isArray(twice)) return "unknown";
    if (twice.length > 1) return "append";
    if (isMessage(twice[0])) return "merge-by-id";
    const kept = attempt([item], []);
    return Array.isArray(kept) && kept.length > 0 ? "de-duplicate" : "replace";
  }
  const merged = attempt({ one: 1 }, { two: 2 });
  return isObject(merged) && "one" in merged && "two" in merged ? "merge" : "unknown";
}
