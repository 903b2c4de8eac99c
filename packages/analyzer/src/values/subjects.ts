import type { Condition } from "@contract-check/core";
import type { Primitive } from "../ir/nodes.ts";
import { LIMITS } from "./limits.ts";

/** Names a value, so that two tests of it agree. Only this file knows how a name is spelt. */
export type Subject = string & { readonly brand: "subject" };

/** What a subject is found to equal. Two different ones exclude each other. */
export type Equal = string & { readonly brand: "equal" };

type Names = Pick<ReadonlySet<string>, "has">;

/** One count for all machines, as their graphs are judged together. */
let count = 0;

const named = (text: string): Subject => text as Subject;

export const SUBJECTS = {
  fresh: (): Subject => named(`#${++count}`),
  /** A root. */
  named,
  /** Something of an installed package, which can change as unseen as a fresh value. */
  outside: (path: string): Subject => named(`#${path}`),
  constant: (value: Primitive): Subject => named(value === undefined ? "undefined" : JSON.stringify(value)),
  part: (whole: Subject, key: string): Subject => named(`${whole}.${key}`),
  item: (list: Subject, index: number): Subject => named(`${list}[${index}]`),
  length: (list: Subject): Subject => named(`${list}.length`),
  lastIndex: (length: Subject): Subject => named(`${length}-1`),
  type: (value: Subject): Subject => named(`${value}.typeof`),
  instance: (value: Subject, type: string): Subject => named(`${value} is ${type}`),
  hasKey: (object: Subject, key: string): Subject => named(`${object} has ${key}`),
  /** It is there, though it may hold a missing value. */
  presence: (value: Subject): Subject => named(`${value} exists`),
  hasItem: (list: Subject, item: Subject): Subject => named(`${list} holds ${item}`),
  same: (one: Subject, other: Subject): Subject => named(`${one}==${other}`),
  /** A length that is above zero is a length that is true. */
  less: (low: Subject, high: Subject): Subject => (low === "0" && isLength(high) ? high : named(`${low}<${high}`)),
  /** A compound test, by the cases in which it passes. */
  anyOf: (cases: Condition[][]): Subject =>
    named(
      `(${cases.map((when) => when.map((one) => `${one.holds ? "" : "!"}${one.subject}=${one.equals}`).join("&")).join("|")})`,
    ),
};

const FRESH = /#\d+/g;

/** The fresh subjects in a subject, or in any text that holds subjects. */
export function freshIn(text: string): string[] {
  return text.match(FRESH) ?? [];
}

export function renamingFresh(subject: string, rename: (fresh: string) => string): string {
  return subject.replace(FRESH, rename);
}

export function isLength(subject: Subject): boolean {
  return subject.endsWith(".length");
}

/** Whether a subject was built from another. */
export function isAbout(subject: Subject, other: Subject): boolean {
  return subject.includes(other);
}

/** Those of a root's keys that a subject was built from, unless something unnamed went into it too. */
export function keysBehind(subject: string, root: Subject, keys: Names): string[] | undefined {
  return subject.includes("#") ? undefined : keysAmong(subject, root, keys);
}

/** Those of a root's keys that went into a subject, with whatever else. */
export function keysAmong(subject: string, root: Subject, keys: Names): string[] {
  const found = new Set<string>();
  for (const rest of subject.split(`${root}.`).slice(1))
    // A key may hold any character, so it can end wherever a word does.
    for (const { index } of rest.slice(0, LIMITS.partSubject).matchAll(/\W|$/g))
      if (keys.has(rest.slice(0, index))) found.add(rest.slice(0, index));
  return [...found];
}

/** The class that a subject tests a value for. */
export function classTested(subject: Subject, value: Subject): string | undefined {
  const start = SUBJECTS.instance(value, "");
  return subject.startsWith(start) ? subject.slice(start.length) : undefined;
}

/** The key of a root that is the subject itself, or whose length is. */
export function keyTested(subject: string, root: Subject, keys: string[] | undefined): string | undefined {
  return keys?.find((key) =>
    [SUBJECTS.part(root, key), SUBJECTS.length(SUBJECTS.part(root, key))].includes(named(subject)),
  );
}

export const EQUALS = {
  constant: (value: Primitive): Equal => JSON.stringify(value) as Equal,
  /** One of several alternatives that nothing else tells apart. */
  alternative: (index: number): Equal => `${index}` as Equal,
  missing: "nullish" as Equal,
};

export function textEqualled(equals: Equal | undefined): string | undefined {
  return equals?.startsWith('"') ? (JSON.parse(equals) as string) : undefined;
}
