import { isText } from "../../../collections/arithmetic.ts";
import { joinedText } from "../../../collections/reading.ts";
import { entry } from "../../../collections/table.ts";
import { combinedFrom } from "../../../evaluator/literals.ts";
import { escape } from "../../../evaluator/unknown-calls.ts";
import type { Primitive } from "../../../ir/nodes.ts";
import { argument } from "../../../values/arguments.ts";
import { LIMITS } from "../../../values/limits.ts";
import { fact, subjectOf } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { NUMBER, RENDERED, storyOf, TEXT, type Unknown } from "../../../values/unknowns.ts";
import {
  type Call,
  constant,
  type Constant,
  isNullish,
  type Native,
  NEVER,
  numberOf,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { NONE, passed } from "./arguments.ts";
import { enumMemberOf } from "./enums.ts";

/** A constant as `str` gives it. A whole number may have been a float, but names are seldom made of those. */
export function spelling(value: Value): string | undefined {
  if (value.kind !== "constant") return undefined;
  const member = enumMemberOf(value);
  // With `str` among its bases, it depends on Python's release.
  if (member && !member.printsValue) return member.equalsValue ? undefined : `${member.type.node.name}.${member.name}`;
  if (isNullish(value)) return "None";
  return typeof value.value === "boolean" ? (value.value ? "True" : "False") : String(value.value);
}

export function rendered({ m, at }: Pick<Call, "m" | "at">, parts: Value[]): Value {
  for (const part of parts) escape(part, at);
  return m.unknown(at, { shape: "text", story: combinedFrom(m, parts, true) });
}

export function serialized({ m, at }: Call, value: Value): Value {
  escape(value, at);
  return m.unknown(at, { shape: "text", story: { how: "serialized", value } });
}

/** Fills the fields of a template, if each is plain and its value is known. */
export function filledIn(
  template: string,
  field: RegExp,
  valueOf: (field: string) => Value | undefined,
): Value | undefined {
  const fields = template.match(field) ?? [];
  const texts = fields.map((one) => spelling(valueOf(one) ?? NEVER));
  return texts.includes(undefined) ? undefined : constant(template.replace(field, () => texts.shift()!));
}

function format(text: Value, call: Call): Value {
  const template = textOf(text);
  let next = 0;
  const valueOf = (field: string): Value | undefined => {
    const name = /^\{(\w*)\}$/.exec(field)?.[1];
    const value =
      name === undefined
        ? undefined
        : passed(call, name === "" ? next++ : /^\d+$/.test(name) ? Number(name) : -1, name);
    return value && call.m.use(value);
  };
  const known = template === undefined ? undefined : filledIn(template, /\{[^{}]*\}|[{}]/g, valueOf);
  return known ?? rendered(call, [...call.args, ...(call.keywords ? [call.keywords] : [])]);
}

type Exact = (text: string, ...args: string[]) => Primitive | string[];

/** What they give for known texts. With more arguments than a function here takes, the result is unknown. */
const EXACT: Record<string, Exact> = {
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  strip: (text) => text.trim(),
  lstrip: (text) => text.trimStart(),
  rstrip: (text) => text.trimEnd(),
  capitalize: (text) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase(),
  title: (text) => text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase()),
  replace: (text, old, by) => text.replaceAll(old, () => by),
  removeprefix: (text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text),
  removesuffix: (text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text),
  startswith: (text, prefix) => text.startsWith(prefix),
  endswith: (text, suffix) => text.endsWith(suffix),
  split: (text, separator) => text.split(separator),
};

const MAKES_TEXT =
  /^(lower|upper|casefold|[lr]?strip|capitalize|title|replace|remove(pre|suf)fix|zfill|[lr]just|center|decode|isoformat|strftime|hexdigest)$/;
const TESTS_TEXT = /^((starts|ends)with|is(digit|alpha|alnum|space|upper|lower|numeric))$/;
const SPLITS_TEXT = /^(r?split|splitlines|r?partition)$/;

function exactly(text: string, name: string, { m, args, keywords }: Call): Value | undefined {
  const exact = entry(EXACT, name);
  const texts = args.map((value) => textOf(m.use(value))).filter((one) => one !== undefined);
  if (!exact || keywords || args.length !== exact.length - 1 || texts.length < args.length) return undefined;
  const result = exact(text, ...texts);
  if (Array.isArray(result)) return m.listOf(result.map(constant));
  return String(result).length < LIMITS.text ? constant(result) : undefined;
}

function sliceOfText(text: string | undefined, { m, args }: Call): Value | undefined {
  const [start, end, step] = args.map((bound) => (isNullish(bound) ? undefined : (numberOf(m.use(bound)) ?? NaN)));
  if (text === undefined || step !== undefined || Number.isNaN(start) || Number.isNaN(end)) return undefined;
  return constant(Array.from(text).slice(start, end).join(""));
}

/** A method that only texts have, or one that is called on a text. */
export function textMethod(receiver: Constant | Unknown | Native, name: string, call: Call): Value | undefined {
  const { m, at, args } = call;
  const text = textOf(receiver);
  const known = text === undefined ? undefined : exactly(text, name, call);
  if (known) return known;
  if (MAKES_TEXT.test(name) && (isText(receiver) || name !== "replace" || args.length > 1))
    return m.unknown(at, text !== undefined || storyOf(receiver, "combined")?.isRendered ? RENDERED : TEXT);
  if (TESTS_TEXT.test(name)) {
    const [subject, sought] = [subjectOf(receiver), subjectOf(args[0] ?? NONE)];
    return fact(m, subject && sought && SUBJECTS.instance(subject, `${name} ${sought}`), at);
  }
  if (SPLITS_TEXT.test(name)) return m.list([{ value: m.unknown(at, TEXT), when: [], many: true }]);
  if (!isText(receiver)) return undefined;
  if (name === "format" || name === "format_map") return format(receiver, call);
  if (name === "join") return joinedText(call, argument(call, 0), text);
  if (name === "[:]") return sliceOfText(text, call) ?? m.unknown(at, TEXT);
  return /^(r?find|r?index|count)$/.test(name) ? m.unknown(at, NUMBER) : undefined;
}
