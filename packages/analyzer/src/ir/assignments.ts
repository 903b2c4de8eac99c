import { remember } from "@contract-check/core";
import {
  boundNames,
  type Expression,
  leavesOf,
  type Node,
  ofKind,
  type Primitive,
  spelt,
  type Target,
  ungrouped,
} from "./nodes.ts";
import type { Place, Source } from "./places.ts";
import { nodesAround, occurrencesOf, walk, wholeOf } from "./walk.ts";

function targetOf(node: Node): Target | undefined {
  return node.kind === "assign" || (node.kind === "each" && !node.declares) ? node.target : undefined;
}

const assigned = new WeakMap<Node, Set<string>>();

/** The variables that some code assigns, the functions in it included. */
export function variablesAssignedIn(root: Node): Set<string> {
  return remember(assigned, root, () => {
    const names = new Set<string>();
    walk(root, (node) => {
      const target = targetOf(node);
      if (target) for (const name of boundNames(target)) names.add(name);
    });
    return names;
  });
}

const searched = new WeakMap<Place | Source, Map<string, Node[]>>();

function search(kind: "name" | "chain", name: string, owner: Place | Source, within: Place): Node[] {
  const known = remember(searched, owner, () => new Map());
  return remember(known, `${kind} ${name}`, () =>
    occurrencesOf(spelt(name), within).flatMap((word) => {
      // Most uses are calls or go on to a member, and their functions need not be lowered.
      if (".([".includes(word.file.text[word.end] ?? " ")) return [];
      const place = nodesAround(word).find(targetOf);
      const isIt = (leaf: Expression): boolean => leaf.kind === kind && leaf.end === word.end;
      return place && leavesOf(targetOf(place)).some(isIt) ? [place] : [];
    }),
  );
}

/** The places in some code that assign a variable of this name. */
export function assignmentsTo(name: string, within: Place): Node[] {
  return search("name", name, within, within);
}

/** A constructor that gives its own instance a member. That is over before anyone else can read it. */
function initializes(place: Node): boolean {
  const owner = nodesAround(place).find((node) => node.kind === "function");
  const target = ofKind(targetOf(place), "chain");
  if (owner?.role !== "constructor" || target?.links.length !== 1) return false;
  return target.head.kind === "self" || ofKind(target.head, "name")?.name === "self";
}

const reassigned = new WeakMap<Node[], boolean>();

/** Whether a file assigns a member of this name, of whatever object, once that is made. */
export function assignsMember(file: Source, name: string): boolean {
  const places = search("chain", name, file, wholeOf(file));
  return remember(reassigned, places, () => !places.every(initializes));
}

/** The value that a plain assignment gives, if it is written out. */
export function literalGivenBy(place: Node): Primitive {
  if (place.kind !== "assign" || place.operator || place.target.kind !== "name") return undefined;
  return ofKind(ungrouped(place.value), "constant")?.value ?? undefined;
}
