import { isNode, placeKey } from "../behavior.ts";
import { unique } from "../collections.ts";
import type { Fault, RelatedPlace } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";
import { END, ROOT_KEY, START } from "../model.ts";
import type { GraphNode, Location, Read, Router, Schema, StateKey, Write } from "../model.ts";
import { hasAttributes } from "../schemas.ts";

const MOST_NAMES = 6;
const OWN_WORDS = new Map([
  [START, "START"],
  [END, "END"],
  [ROOT_KEY, "the whole state"],
]);

export function quote(name: string): string {
  return OWN_WORDS.get(name) ?? `"${name}"`;
}

/** `"a"`, `"a" and "b"`, `"a", "b" and "c"`. */
export function list(names: Iterable<string>): string {
  const all = unique(names).map(quote);
  const shown =
    all.length > MOST_NAMES ? [...all.slice(0, MOST_NAMES - 1), `${all.length - MOST_NAMES + 1} more`] : all;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** `node "a"`, `tool "a"` or `the router after "a"`. */
export function actor(behavior: GraphNode | Router): string {
  if (!isNode(behavior)) return `the router after ${quote(behavior.source)}`;
  const { name, part, isHook } = behavior;
  return `${part?.role === "tool" ? "tool" : part || isHook ? "hook" : "node"} ${quote(name)}`;
}

export function actorName(behavior: GraphNode | Router): string {
  return isNode(behavior) ? behavior.name : behavior.source;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `START → a + b → c`, with the middle of a long path left out. */
export function describeSteps(path: string[][]): string {
  const names = (step: string[]): string => (step.length > MOST_NAMES ? `${step.length} nodes` : step.join(" + "));
  const steps = path.map(names);
  return ["START", ...(steps.length > MOST_NAMES ? [steps[0], "…", ...steps.slice(-3)] : steps)].join(" → ");
}

/** Whether reads of one key throw while it has no value. One that cannot may be the test that guards the others. */
export function allThrow(reads: Read[]): boolean {
  return reads.every((read) => read.throws);
}

/** `the run raises KeyError`, for a read that cannot give an unset value. */
export function failedLookup({ dialect }: Contract, view?: Schema): string {
  return `the run ${dialect.words.throws} ${view && hasAttributes(view) ? "AttributeError" : "KeyError"}`;
}

export function place(message: string, location: Location): RelatedPlace {
  return { message, location };
}

export function declaration(key: StateKey): RelatedPlace {
  const how: Record<string, string> = {
    append: "has a reducer that appends",
    sum: "has a reducer that adds up",
    replace: "has a reducer that keeps only the last value",
    "replace-unless-empty": "has a reducer that keeps the last value and skips empty ones",
  };
  const reducer = key.reducer ? (how[key.reducer.kind] ?? "is declared here") : "has no reducer";
  return place(`${quote(key.name)} ${reducer}`, key.location);
}

export function writersAmong(writes: { node: GraphNode; write: Write }[]): Fault["writers"] {
  return writes.map(({ node, write }) => ({ node: node.name, key: write.key }));
}

/** Each place once, and none that the finding itself points at. */
export function otherPlaces(places: RelatedPlace[], own: Location): RelatedPlace[] {
  const seen = new Set([placeKey(own)]);
  return places.filter(({ location }) => !seen.has(placeKey(location)) && seen.add(placeKey(location)));
}
