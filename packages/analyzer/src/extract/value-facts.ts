import { type Carried, compatible, type MessageKind, unique, type ValueFacts } from "@contract-check/core";
import { valueIn } from "../evaluator/cells.ts";
import { guardOn, isPossible } from "../evaluator/guards.ts";
import { elementsOf, isCertain } from "../evaluator/lists.ts";
import type { Machine } from "../evaluator/machine.ts";
import { openPart, ownProperty, propertiesOf } from "../evaluator/objects.ts";
import { NULLISH } from "../evaluator/tests.ts";
import {
  type Element,
  type Guard,
  type ListValue,
  type Origin,
  textOf,
  UNDEFINED,
  type Value,
} from "../evaluator/values.ts";
import { liveClass, liveInstance } from "./live.ts";

const DEEPEST_LOOK = 3;
const MOST_PARTS = 200;
const ENVIRONMENT = "global.process.env.";

function carried(m: Machine, origin: Origin, how: Carried["how"]): Carried {
  const { root, key } = origin;
  return {
    key,
    how: how === "same" && root.isCopy ? "extended" : how,
    call: root.call,
    isEmpty: isEmptyHere(m, origin),
  };
}

/** Whether the tests on this path have found a list in state to be empty or missing. */
function isEmptyHere(m: Machine, { root, key }: Origin): boolean {
  const signs = ["", ".length", "[0]", "[-1]"].map((part) => `${root.subject}.${key}${part}`);
  const filled = (subject: string): Guard[] => [
    guardOn(subject),
    guardOn(subject, false, NULLISH),
    guardOn(subject, false, "0"),
  ];
  return m.path.length > 0 && !isPossible(signs.flatMap(filled), m.path);
}

/** The list in state whose items an element stands for, as they are or as edited copies. */
function sourceOf(m: Machine, { value, many, cut }: Element): Origin | undefined {
  if (!many && !cut) return undefined;
  const parts = m.options(value).flatMap(({ value: one }): Value[] => (one.kind === "object" ? one.rests : [one]));
  const origin = parts
    .map((part) => (part.kind === "unknown" ? part.origin : undefined))
    .find((one) => one?.depth === "item");
  // What a filter leaves of a subgraph's result is a choice made on purpose.
  return origin?.root.call && cut === "filter" ? undefined : origin;
}

function messageKindsOf(m: Machine, values: Value[]): ValueFacts["messageKinds"] {
  const kinds = values
    .flatMap((value) => m.options(value))
    .flatMap(({ value }): MessageKind[] => {
      if (value.kind === "object")
        return value.cells.has("tool_call_id") ||
          textOf(value.source ? undefined : ownProperty(m, value, "role")) === "tool"
          ? ["tool"]
          : [];
      return value.kind === "unknown" && value.message && value.message !== "plain" ? [value.message] : [];
    });
  return kinds.length > 0 ? unique(kinds) : undefined;
}

function listFacts(m: Machine, list: ListValue): ValueFacts {
  const elements = list.elements.length === 0 ? [] : elementsOf(m, list);
  if (elements.length === 0) return { form: "empty-list", carries: [], newItems: 0 };
  const sourced = elements.map((element) => ({ element, origin: sourceOf(m, element) }));
  const added = sourced.filter(({ origin }) => !origin).map(({ element }) => element);
  const last = elements.at(-1)!;
  const isSame = elements.length === 1 && elements[0]!.value.kind === "unknown" && !list.edited;
  const carries = sourced.flatMap(({ element, origin }) =>
    origin
      ? [
          {
            ...carried(m, origin, element.cut && element.cut !== "repeats" ? "part" : isSame ? "same" : "extended"),
            isEdited: element.value.kind !== "unknown",
          },
        ]
      : [],
  );
  const isSeveral = added.some(
    (one, index) =>
      (one.many && one.cut !== "filter") || added.slice(0, index).some((other) => compatible(one.when, other.when)),
  );
  return {
    form: "other",
    carries,
    lastMessage:
      last.value.kind === "unknown" && last.value.message && last.value.message !== "revision" && isCertain(last)
        ? last.value.madeBy?.path.split(".").at(-1)
        : undefined,
    newItems: isSeveral ? 2 : added.length > 0 ? 1 : 0,
    messageKinds: messageKindsOf(
      m,
      added.map(({ value }) => value),
    ),
  };
}

/** What a checkpoint would make of a value. Calls that were put off stay so. */
function storedFacts(m: Machine, whole: Value): Pick<ValueFacts, "live" | "textFields"> {
  let live: string | undefined;
  const textFields: NonNullable<ValueFacts["textFields"]> = [];
  let budget = MOST_PARTS;
  const visit = (part: Value, path: string[], depth: number): void => {
    if (depth > DEEPEST_LOOK || budget-- < 0) return;
    for (const { value } of m.options(part.kind === "unknown" && part.present ? m.force(part) : part)) {
      if (value.kind === "function") live ??= "a function";
      else if (value.kind === "list") for (const element of value.elements) visit(element.value, path, depth + 1);
      else if (value.kind === "native" && value.path.startsWith(ENVIRONMENT))
        textFields.push({ path, variable: value.path.slice(ENVIRONMENT.length) });
      else if (value.kind === "object" && value.instanceOf) live ??= liveClass(value.instanceOf.node);
      else if (value.kind === "object" && !value.source)
        for (const [key, options] of propertiesOf(m, value)) visit(valueIn(m, options), [...path, key], depth + 1);
      else if (value.kind === "unknown" && value.constructed && value.madeBy) live ??= liveInstance(value.madeBy);
      else if (path.length > 0 && (value.kind === "unknown" ? (value.scalar ?? "text") === "text" : textOf(value)))
        textFields.push({ path });
    }
  };
  visit(whole, [], 0);
  return { live, textFields: textFields.length > 0 ? textFields : undefined };
}

function isEmpty(m: Machine, value: Value, depth: number): boolean {
  if (value.kind !== "object")
    return value.kind === "list" ? value.elements.length === 0 : value.kind === "constant" && !value.value;
  if (depth > DEEPEST_LOOK || value.source || value.instanceOf || openPart(m, value)) return false;
  return propertiesOf(m, value).every(([, options]) => options.every((option) => isEmpty(m, option.value, depth + 1)));
}

function contentFacts(m: Machine, value: Value): ValueFacts {
  const single: ValueFacts = { form: "other", carries: [], newItems: 1, messageKinds: messageKindsOf(m, [value]) };
  switch (value.kind) {
    case "constant":
      if (value.value === null || value.value === undefined)
        return { form: value.value === null ? "null" : "undefined", carries: [], newItems: 0 };
      return { ...single, form: "constant", constant: value.value };
    case "list":
      return listFacts(m, value);
    case "unknown":
      if (value.origin?.depth === "whole")
        return { form: "other", carries: [carried(m, value.origin, "same")], newItems: 0 };
      return {
        ...single,
        rendered: value.rendered,
        carries: (value.addends ?? []).map((origin) => carried(m, origin, "extended")),
      };
    case "object": {
      const isOverwrite = value.tag === "Overwrite" || value.cells.has("__overwrite__");
      if (!isOverwrite) return { ...single, isSkeleton: isEmpty(m, value, 0) };
      const inner = m
        .options(m.force(ownProperty(m, value, value.tag ? "value" : "__overwrite__") ?? UNDEFINED))
        .map((option) => contentFacts(m, option.value));
      return {
        ...(inner[0] ?? single),
        form: "overwrite",
        constant: undefined,
        carries: inner.flatMap(({ carries }) => carries),
      };
    }
    default:
      return single;
  }
}

/** What the rules need to know about one alternative of a written value. */
export function valueFactsOf(m: Machine, value: Value): ValueFacts {
  return { ...contentFacts(m, value), ...storedFacts(m, value) };
}
