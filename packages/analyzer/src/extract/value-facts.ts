import { type Carried, compatible, type MessageKind, unique, type ValueFacts } from "@contract-check/core";
import { fixedIdOf, messageKindOf } from "../langgraph/messages.ts";
import { OVERWRITE } from "../langgraph/signals.ts";
import { valueIn } from "../values/cells.ts";
import { guardOn, isPossible } from "../values/guards.ts";
import { LIMITS } from "../values/limits.ts";
import { elementsOf, isCertain } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { openPart, ownProperty, propertiesOf } from "../values/objects.ts";
import { EQUALS, type Subject, SUBJECTS } from "../values/subjects.ts";
import { isScalar, makerOf, storyOf } from "../values/unknowns.ts";
import {
  type Element,
  type Guard,
  type ListValue,
  type Origin,
  textOf,
  UNDEFINED,
  type Value,
} from "../values/values.ts";
import { shapeFactsOf } from "./value-shape.ts";

function carried(m: Machine, origin: Origin, how: Carried["how"]): Carried {
  const { root, key } = origin;
  return {
    key,
    how: how === "same" && root.isCopy ? "extended" : how,
    call: root.call,
    caller: root.caller,
    isEmpty: isEmptyHere(m, origin),
  };
}

/** Whether the tests on this path have found a list in state to be empty or missing. */
function isEmptyHere(m: Machine, { root, key }: Origin): boolean {
  const list = SUBJECTS.part(root.subject, key);
  const signs = [list, SUBJECTS.length(list), SUBJECTS.item(list, 0), SUBJECTS.item(list, -1)];
  const filled = (subject: Subject): Guard[] => [
    guardOn(subject),
    guardOn(subject, false, EQUALS.missing),
    guardOn(subject, false, EQUALS.constant(0)),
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
      const kind = messageKindOf(value);
      return kind && kind !== "plain" ? [kind] : [];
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
      (messageKindOf(last.value) ?? "revision") !== "revision" && isCertain(last)
        ? makerOf(last.value)?.path.split(".").at(-1)
        : undefined,
    fixedId: added.length === 1 ? fixedIdOf(m, added[0]!.value) : undefined,
    newItems: isSeveral ? 2 : added.length > 0 ? 1 : 0,
    messageKinds: messageKindsOf(
      m,
      added.map(({ value }) => value),
    ),
  };
}

function mayBeText(value: Value): boolean {
  if (value.kind !== "unknown") return Boolean(textOf(value));
  const made = storyOf(value, "made");
  return !(made?.isNew && made.by) && (!isScalar(value) || value.shape === "text");
}

/** What a checkpoint would make of a value. Calls that were put off stay so. */
function storedFacts(m: Machine, whole: Value): Pick<ValueFacts, "live" | "textFields"> {
  let live: string | undefined;
  const textFields: NonNullable<ValueFacts["textFields"]> = [];
  let budget = LIMITS.lookWidth;
  const visit = (part: Value, path: string[], depth: number): void => {
    if (depth > LIMITS.lookDepth || budget-- < 0) return;
    for (const { value } of m.options(part.kind === "unknown" && part.shape === "object" ? m.force(part) : part)) {
      const variable = m.semantics.environmentVariable(value);
      const unstorable = m.semantics.unstorable(m, value);
      if (unstorable) live ??= unstorable;
      else if (variable !== undefined) textFields.push({ path, variable });
      else if (value.kind === "list") for (const element of value.elements) visit(element.value, path, depth + 1);
      else if (value.kind === "object" && !value.source && !value.instanceOf)
        for (const [key, options] of propertiesOf(m, value)) visit(valueIn(m, options), [...path, key], depth + 1);
      else if (path.length > 0 && mayBeText(value)) textFields.push({ path });
    }
  };
  visit(whole, [], 0);
  return { live, textFields: textFields.length > 0 ? textFields : undefined };
}

function isEmpty(m: Machine, value: Value, depth: number): boolean {
  if (value.kind !== "object")
    return value.kind === "list" ? value.elements.length === 0 : value.kind === "constant" && !value.value;
  if (depth > LIMITS.lookDepth || value.source || value.instanceOf || openPart(m, value)) return false;
  return propertiesOf(m, value).every(([, options]) => options.every((option) => isEmpty(m, option.value, depth + 1)));
}

function contentFacts(m: Machine, value: Value): ValueFacts {
  const single: ValueFacts = {
    form: "other",
    carries: [],
    newItems: 1,
    fixedId: fixedIdOf(m, value),
    messageKinds: messageKindsOf(m, [value]),
  };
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
        isFilled:
          m.path.length > 0 &&
          [value.subject, SUBJECTS.length(value.subject)].some(
            (one) =>
              !isPossible([guardOn(one, false)], m.path) ||
              !isPossible([guardOn(one, true, EQUALS.constant(0))], m.path),
          ),
        rendered: storyOf(value, "combined")?.isRendered,
        carries: (storyOf(value, "combined")?.addends ?? []).map((origin) => carried(m, origin, "extended")),
      };
    case "object": {
      const isOverwrite = value.tag === OVERWRITE || value.cells.has("__overwrite__");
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
  return {
    ...contentFacts(m, value),
    ...shapeFactsOf(m, value),
    ...storedFacts(m, value),
    isItem: m.semantics.isItem?.(value),
  };
}
