import { remember, unique } from "@contract-check/core";
import type { Changeable, Journal } from "./journal.ts";
import { LIMITS } from "./limits.ts";
import { SUBJECTS } from "./subjects.ts";
import { isScalar, type Unknown } from "./unknowns.ts";
import { ABSENT, type Element, type Origin, type Value } from "./values.ts";

const numbers = new WeakMap<object, number>();
let count = 0;

function numberFor(thing: object | undefined): number {
  return thing ? remember(numbers, thing, () => ++count) : 0;
}

function originKey(origin: Origin): string {
  return `${origin.root.call ? "result" : "own"}.${origin.key}.${origin.depth}`;
}

function ofUnknown(value: Unknown): string {
  const { shape, origin, story, cause } = value;
  const told =
    story?.how === "combined"
      ? unique(story.addends.map(originKey)).sort().join()
      : story?.how === "made"
        ? story.brand
        : "";
  const place = origin || isScalar(value) || !cause || "reason" in cause ? 0 : numberFor(cause);
  return `?${shape} ${origin ? originKey(origin) : ""} ${told} ${place}`;
}

function setOf(texts: string[]): string {
  return unique(texts).sort().join("|");
}

/** Tells values apart as far as different laps of a loop can: a thing that is older than `journal` is itself, a newer one is what it holds. */
export function likenessOf(value: Value, journal: Journal, depth = 0): string {
  switch (value.kind) {
    case "constant":
      return value === ABSENT ? "absent" : SUBJECTS.constant(value.value);
    case "unknown":
      return ofUnknown(value);
    case "union":
      return `(${setOf(value.options.map((option) => likenessOf(option.value, journal, depth)))})`;
    case "function":
    case "class":
      return `code ${numberFor(value.node)}`;
    case "native":
      return value.path;
    case "host":
      return value.isWired ? `host ${numberFor(value)}` : value.constructor.name;
    default:
      if (journal.isOlder(value)) return `the ${numberFor(value)}`;
      return depth < LIMITS.lookDepth ? contentOf(value, journal, depth) : value.kind;
  }
}

export function elementLikeness({ value, at }: Element, journal: Journal, depth = 0): string {
  return `${numberFor(at)} ${likenessOf(value, journal, depth)}`;
}

export function contentOf(thing: Changeable, journal: Journal, depth = 0): string {
  const inner = (value: Value): string => likenessOf(value, journal, depth + 1);
  if (!("kind" in thing)) return setOf(thing.options.map(({ value }) => likenessOf(value, journal, depth)));
  if (thing.kind === "list") {
    const mark = (element: Element): string => (element.many ? "*" : element.when.length > 0 ? "?" : "");
    return `[${thing.edited ? "~" : ""}${setOf(thing.elements.map((element) => mark(element) + elementLikeness(element, journal, depth + 1)))}]`;
  }
  const cells = [...thing.cells].map(([key, cell]) => `${key}:${contentOf(cell, journal, depth + 1)}`);
  const loose = (thing.loose ?? []).map(({ value }) => `*:${inner(value)}`);
  return `${numberFor(thing.at)}{${setOf([...cells, ...loose, ...thing.rests.map(inner)])}}`;
}
