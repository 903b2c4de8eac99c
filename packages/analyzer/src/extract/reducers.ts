import { type EmptyValue, type Reducer, type ReducerKind, remember, type StateKey } from "@contract-check/core";
import { callValue } from "../evaluator/calls.ts";
import { locateCall, locateHead, type Place } from "../ir/places.ts";
import { type ChannelFacts, KnownReducer, MERGED_MESSAGES, MESSAGES_REDUCER } from "../langgraph/channels.ts";
import { callOf } from "../values/arguments.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { rootValue } from "../values/objects.ts";
import type { Observer } from "../values/observing.ts";
import { Run } from "../values/run.ts";
import { isAbout, SUBJECTS } from "../values/subjects.ts";
import { storyOf, type Unknown } from "../values/unknowns.ts";
import { constant, type Element, type Option, type Root, UNDEFINED, type Value } from "../values/values.ts";

type Argument = "current" | "update";
/** What one way through a reducer returns. `fresh` has nothing of the old value, and is not the update as it came. */
type Result = ReducerKind | "current" | "fresh" | "messages";

const APPENDS = /^(push|append|extend|\+=)$/;

const SUBJECT = SUBJECTS.named("reducer");

function isFrom(value: Value, argument: Argument): boolean {
  if (value.kind === "union") return value.options.some((option) => isFrom(option.value, argument));
  if (value.kind === "object") return value.rests.some((rest) => isFrom(rest, argument));
  return value.kind === "unknown" && value.origin?.key === argument;
}

function listResult(elements: Element[], edited: boolean | undefined): Result {
  const old = elements.filter(({ value }) => isFrom(value, "current"));
  const added = elements.filter((element) => !old.includes(element));
  if (old.length === 0) {
    if (added.some(({ value }) => !isFrom(value, "update") && value.kind !== "constant")) return "unknown";
    return added.length > 0 ? "replace" : "fresh";
  }
  if (elements.some(({ cut }) => cut === "filter" || cut === "repeats")) return edited ? "merge-by-id" : "de-duplicate";
  if (added.length === 0) return "current";
  // A slice of the update alone may be what skips the old items.
  if (added.some(({ cut }) => cut) && !old.some(({ cut }) => cut)) return "unknown";
  return added.some(({ value }) => isFrom(value, "update")) ? "append" : "unknown";
}

/** `inPlace` is what has become of the current value, which a reducer may change and return. */
function resultOf(m: Machine, value: Value, inPlace: Result): Result {
  if (value.kind === "constant") return "fresh";
  if (value.kind === "list") return listResult(elementsOf(m, value), value.edited);
  if (value.kind === "object") {
    if (!isFrom(value, "current"))
      return isFrom(value, "update") && value.cells.size === 0
        ? "replace"
        : value.cells.size === 0 && !value.loose
          ? "fresh"
          : "unknown";
    return isFrom(value, "update") || value.loose ? "merge" : value.cells.size === 0 ? "current" : "unknown";
  }
  if (value.kind !== "unknown") return "unknown";
  if (storyOf(value, "made")?.brand === MERGED_MESSAGES) return "messages";
  const { origin } = value;
  const addends = storyOf(value, "combined")?.addends ?? [];
  if (origin?.key === "update") return origin.depth === "whole" ? "replace" : "fresh";
  if (origin) return origin.depth === "whole" ? inPlace : "unknown";
  return new Set(addends.map(({ key }) => key)).size === 2 ? "sum" : "unknown";
}

/** Whether a way through depends on a comparison of the two values, or on something that could not be read. */
function compares({ when }: Option): boolean {
  const [current, update] = [SUBJECTS.part(SUBJECT, "current"), SUBJECTS.part(SUBJECT, "update")];
  return when.some(({ subject, role }) => !role && isAbout(subject, current) === isAbout(subject, update));
}

function kindOf(results: { result: Result; option: Option }[]): Result {
  const kinds = new Set(results.map(({ result }) => result));
  const merging = [...kinds].filter((kind) => kind !== "current" && kind !== "fresh" && kind !== "replace");
  const isPicky = (kind: Result): boolean => results.some(({ result, option }) => result === kind && compares(option));
  if (merging.length === 0) return kinds.has("replace") && !isPicky("current") ? "replace" : "unknown";
  if (merging.length > 1 || isPicky("replace")) return "unknown";
  return merging[0] === "append" && isPicky("current") ? "de-duplicate" : merging[0]!;
}

/** Giving an item the id that it lacks, or the metadata to hold one, is what LangGraph's own reducer does. */
function assignsId(operation: string, property = ""): boolean {
  return operation === "assignment" && /^(id|uuid|metadata)$/.test(property);
}

interface Probed {
  m: Machine;
  fn: Value;
  at: Place;
  /** The key that it reduces, where only its type tells what an operator does. */
  key?: StateKey;
}

function probe(
  { m, fn, at, key }: Probed,
  update?: (unknown: Unknown) => Value,
): { results: { result: Result; option: Option }[]; mutations: Reducer["mutations"] } {
  const mutations: Reducer["mutations"] = [];
  let inPlace: Result = "current";
  const ignore = (): void => undefined;
  const observer: Observer = {
    read: ignore,
    guard: ignore,
    escape: ignore,
    mutate: (argument, _, operation, place, property) => {
      const appends = inPlace === "current" && APPENDS.test(operation) && m.path.every(({ role }) => role === "loop");
      if (argument === "current") inPlace = appends ? "append" : "unknown";
      if (!assignsId(operation, property))
        mutations.push({ argument: argument as Argument, operation, location: locateHead(place) });
    },
  };
  const keys = new Map(key ? ["current", "update"].map((name) => [name, key]) : []);
  const root: Root = { subject: SUBJECT, keys, complete: true, observer };
  const given = (argument: Argument): Unknown => ({ ...rootValue(root, argument), shape: "object" });
  return m.inRun(new Run(), [], () => {
    const options = m.options(
      m.force(callValue(fn, callOf(m, at, [given("current"), update?.(given("update")) ?? given("update")]))),
    );
    return { results: options.map((option) => ({ option, result: resultOf(m, option.value, inPlace) })), mutations };
  });
}

/** Tells a reducer's kind from what it returns for two symbolic values, and for empty updates. */
function classify(m: Machine, declared: NonNullable<ChannelFacts["reducer"]>, at: Place, key?: StateKey): Reducer {
  const plain = (kind: ReducerKind): Reducer => ({
    kind,
    location: locateCall(at),
    isMessagesReducer: false,
    ignores: [],
    mutations: [],
  });
  const ofMessages: Reducer = { ...plain("merge-by-id"), isMessagesReducer: true, ignores: ["empty-list"] };
  if (typeof declared === "string")
    return plain(declared === "last" ? "replace" : declared === "append" ? declared : "unknown");
  const fn = m.force(declared);
  if (fn === MESSAGES_REDUCER) return ofMessages;
  if (fn instanceof KnownReducer) {
    const { facts, changes: operation } = fn;
    const mutations = operation ? [{ argument: "current" as const, operation, location: locateHead(at) }] : [];
    return { ...plain(facts.kind), ...facts, mutations };
  }

  const probed: Probed = { m, fn, at, key };
  const { results, mutations } = probe(probed);
  const kind = kindOf(results);
  if (kind === "messages") return { ...ofMessages, ignores: results.length === 1 ? ofMessages.ignores : [], mutations };
  const empties: [EmptyValue, () => Value][] = [
    ["empty-list", () => m.list([])],
    ["null", () => constant(null)],
    ["undefined", () => UNDEFINED],
  ];
  const keepsOld = (empty: () => Value): boolean => {
    const outcomes = probe(probed, empty).results;
    const isOld = ({ result }: { result: Result }): boolean =>
      result === "current" || (result === kind && (kind === "de-duplicate" || kind === "merge-by-id"));
    return outcomes.length > 0 && outcomes.every(isOld);
  };
  const ignores = kind === "unknown" ? [] : empties.filter(([, empty]) => keepsOld(empty)).map(([name]) => name);
  return {
    ...plain(kind === "replace" && ignores.length > 0 ? "replace-unless-empty" : (kind as ReducerKind)),
    ignores,
    resetsOnZero: kind === "sum" && probe(probed, () => constant(0)).results.some(({ result }) => result === "fresh"),
    onList: kind === "append" ? onList(probed) : undefined,
    mutations,
  };
}

function onList(probed: Probed): Reducer["onList"] {
  const { m } = probed;
  let given: Value | undefined;
  const { results } = probe(probed, (update) => (given = m.list(elementsOf(m, update))));
  if (results.length > 0 && results.every(({ result }) => result === "replace")) return "replaces";
  const nests = ({ value }: Option): boolean =>
    value.kind === "list" && value.elements.some((one) => one.value === given);
  return results.some(({ option }) => nests(option)) ? "nests" : undefined;
}

const known = new WeakMap<Value, Map<unknown, Reducer>>();

export function reducerOf(
  m: Machine,
  declared: NonNullable<ChannelFacts["reducer"]>,
  at: Place,
  key?: StateKey,
): Reducer {
  const isOwnCode = typeof declared === "object" && declared.kind === "function";
  const byShape = isOwnCode ? remember(known, declared, () => new Map()) : new Map<unknown, Reducer>();
  const reducer = remember(byShape, key?.type.shape, () => classify(m, declared, at, key));
  return { ...reducer, location: locateCall(at) };
}
