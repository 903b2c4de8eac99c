import { nearestName } from "@contract-check/core";

/** More names than this are of no use in a one-line message. */
const MOST_LISTED = 8;

/** Says that `name` is none of `known`, and what may have been meant. */
export function unknownChoice(what: string, name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  const start = `unknown ${what} "${name}"`;
  if (nearest !== undefined) return `${start}; did you mean "${nearest}"?`;
  return known.length > 0 && known.length <= MOST_LISTED ? `${start}; expected ${known.join(", ")}` : start;
}
