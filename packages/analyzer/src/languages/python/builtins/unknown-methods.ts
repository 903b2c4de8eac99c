import { isText } from "../../../collections/arithmetic.ts";
import { deepCopy, merged, shallowCopyOf } from "../../../collections/copies.ts";
import { entry } from "../../../collections/table.ts";
import { isWatched } from "../../../evaluator/unknown-calls.ts";
import { ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { itemAt, partOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { noteMutation } from "../../../values/observing.ts";
import { choose, subjectOf } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import type { Unknown } from "../../../values/unknowns.ts";
import { type Call, isNullish, type Value } from "../../../values/values.ts";
import { NONE } from "./arguments.ts";
import { VIEWS } from "./dicts.ts";
import { splitOnPresence } from "./keys.ts";
import { copiedAs, isListlike, READING_LISTS } from "./lists.ts";

// Methods of values whose type is not known. The name has to tell what they do.

/** Only lists, dicts and sets have these. */
const CHANGES = /^(append(left)?|extend(left)?|pop(left|item)?|setdefault|clear|\[:\]=|del\[:\])$/;
/** A client may have these too, but a collection's give nothing, so they are called as statements. */
const CHANGES_AS_STATEMENT = /^(insert|remove|discard|add|update|sort|reverse|(difference|intersection)_update)$/;

function changesCollection({ origin }: Unknown, name: string, { at }: Call): boolean {
  const call = ofKind(at, "call");
  if (!origin || call?.isAwaited) return false;
  if (origin.depth === "whole" && origin.root.keys.get(origin.key)?.type.live) return false;
  return CHANGES.test(name) || (CHANGES_AS_STATEMENT.test(name) && call?.result !== undefined);
}

function get(value: Unknown, call: Call): Value {
  const { m, at, args } = call;
  const [key = NONE, fallback = NONE] = args;
  return m.each(m.use(key), (one) => {
    const name = one.kind === "constant" ? String(one.value) : `[${subjectOf(one) ?? SUBJECTS.fresh()}]`;
    const part = partOf(m, value, name, at);
    if (isNullish(fallback) || part.kind !== "unknown") return part;
    return choose(
      m,
      splitOnPresence(m, part.subject),
      () => part,
      () => fallback,
    );
  });
}

function change(value: Unknown, name: string, call: Call): Value {
  const { m, at, args } = call;
  const isSlice = name.includes("[:]");
  noteMutation(
    value,
    isSlice ? (name === "del[:]" ? "delete" : "assignment") : name,
    at,
    name === "setdefault" ? args[0] : undefined,
  );
  if (name === "setdefault" || (name === "pop" && args[0] && isText(args[0]))) return get(value, call);
  return name.startsWith("pop") ? itemAt(m, value, undefined, at) : NONE;
}

export function copyOfUnknown(m: Machine, value: Unknown, at: Place): Value {
  if (isListlike(value)) return copiedAs(m, value, undefined, at);
  const { origin } = value;
  const isRecord = origin?.depth === "whole" && origin.root.keys.get(origin.key)?.type.shape === "record";
  return isRecord ? merged(m, [value], at) : shallowCopyOf(value);
}

export function unknownMethod(value: Unknown, name: string, call: Call): Value | undefined {
  const { m, at, args, keywords } = call;
  if (changesCollection(value, name, call)) return change(value, name, call);
  if (name === "get" && !keywords && args.length > 0 && !isWatched(m, args[0]!)) return get(value, call);
  if (name === "get" && value.origin) return get(value, call);
  if (name === "[:]") return READING_LISTS[name]!(value, call);
  if (value.origin && /^(union|difference|intersection)$/.test(name)) return READING_LISTS[name]!(value, call);
  if (value.origin && /^(copy|model_copy|model_dump|dict)$/.test(name)) {
    if (keywords?.cells.has("update")) return undefined;
    return name.endsWith("copy") && !keywords ? copyOfUnknown(m, value, at) : deepCopy(m, value);
  }
  return args.length === 0 ? entry(VIEWS, name)?.(value, call) : undefined;
}
