import type { Location } from "@contract-check/core";
import { ofKind } from "./nodes.ts";

/** A file's text as a front end reads it. */
export interface Source {
  path: string;
  text: string;
  /** Where an offset of `text` stands in the stored file, counting from 1. */
  positionOf(offset: number): { line: number; column: number };
}

/** A stretch of code. Each is made once, so two places are the same code only if they are the same object. */
export interface Place {
  kind: string;
  file: Source;
  start: number;
  end: number;
}

export function codeAt({ file, start, end }: Place): string {
  return file.text.slice(start, end);
}

export function contains(outer: Place, inner: Place): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

function between(file: Source, start: number, end: number): Location {
  const { line, column } = file.positionOf(start);
  const last = file.positionOf(end);
  return { file: file.path, line, column, endLine: last.line, endColumn: last.column };
}

export function locate({ file, start, end }: Place): Location {
  return between(file, start, end);
}

function firstLineOf(file: Source, start: number, end: number): Location {
  const text = file.text.slice(start, end);
  const length = text.search(/[\n\r\u2028\u2029]/);
  return between(file, start, length < 0 ? end : start + text.slice(0, length).trimEnd().length);
}

/** A long expression is marked by its first line. */
export function locateHead({ file, start, end }: Place): Location {
  return firstLineOf(file, start, end);
}

/** One link of a chain of calls, from its method's name on. */
export function locateCall(call: Place): Location {
  const link = ofKind(call, "chain")?.links.at(-1) ?? call;
  return firstLineOf(call.file, ofKind(link, "call")?.nameStart ?? call.start, call.end);
}

const LONGEST_QUOTE = 40;

/** A short quotation of code, for the reason of a gap. */
export function excerpt({ file, start, end }: Place): string {
  const text = file.text.slice(start, Math.min(end, start + 4 * LONGEST_QUOTE)).replace(/\s+/g, " ");
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1)}…` : text}\``;
}
