import { visit } from "jsonc-parser";
import { Overwritten, tokensOf } from "./tokens.ts";

export interface Cell {
  /** Among all the notebook's cells, from 1. */
  number: number;
  /** Where it starts in the notebook's code. */
  start: number;
  code: string;
}

/** One of the JSON strings that a cell's code is stored in. */
interface Piece {
  start: number;
  storedAt: number;
  length: number;
}

/** The code cells of a Jupyter notebook, one after the other. */
export class Notebook {
  readonly cells: Cell[] = [];
  /** The offset at which it stops being JSON. */
  brokenAt?: number;
  language = "python";
  private readonly pieces: Piece[] = [];

  constructor(private readonly stored: string) {
    const sources: [value: string, offset: number][][] = [];
    const kinds: unknown[] = [];
    visit(stored, {
      onError: (_, offset) => void (this.brokenAt ??= offset),
      onLiteralValue: (value: unknown, offset, _length, _line, _column, path) => {
        const [top, index, key, ...rest] = path();
        if (typeof value !== "string" || rest.length > 1) return;
        if (top === "metadata" && /^(kernelspec language|language_info name)$/.test(`${index} ${key}`))
          this.language = value;
        if (top !== "cells" || typeof index !== "number") return;
        if (key === "cell_type") kinds[index] = value;
        if (key === "source") (sources[index] ??= []).push([value, offset + 1]);
      },
    });
    let length = 0;
    sources.forEach((strings, index) => {
      if (kinds[index] !== "code") return;
      this.cells.push({ number: index + 1, start: length, code: strings.map(([value]) => value).join("") });
      for (const [value, storedAt] of strings) {
        this.pieces.push({ start: length, storedAt, length: value.length });
        length += value.length;
      }
      length++;
    });
  }

  /** The offset in the stored file of an offset in the code. */
  storedAt(offset: number): number {
    const piece = this.pieces.findLast(({ start }) => start <= offset);
    if (!piece) return 0;
    let at = piece.storedAt;
    for (let left = Math.min(offset - piece.start, piece.length); left > 0; left--) at += this.widthAt(at);
    return at;
  }

  /** The cell that holds an offset of the stored file, and how far into its code that is. */
  cellAt(storedAt: number): { cell: Cell; offset: number } | undefined {
    const piece = this.pieces.findLast((one) => one.storedAt <= storedAt);
    if (!piece) return undefined;
    let [at, count] = [piece.storedAt, 0];
    for (; at < storedAt && count < piece.length; count++) at += this.widthAt(at);
    const cell = this.cells.findLast(({ start }) => start <= piece.start)!;
    return at < storedAt ? undefined : { cell, offset: piece.start - cell.start + count };
  }

  private widthAt(at: number): number {
    return this.stored[at] !== "\\" ? 1 : this.stored[at + 1] === "u" ? 6 : 2;
  }
}

/** The cell magics whose body is run as Python. */
const RUNS_BODY = /^\s*%%(time|timeit|capture|prun|debug)\b/;
const COMMAND =
  /([ \t]*(?:[\w, ]+=[ \t]*(?=[%!]))?)((?:[%!?]|(?:pip|conda|uv) +\w+ |[\w.*]+\?\??[ \t]*$)(?:\\\r?\n|.)*)/my;

/** A cell without what only IPython reads: `%` and `!` lines, and cells in other languages. Offsets are kept. */
export function pythonOf({ code }: Cell): string {
  if (/^\s*%%/.test(code) && !RUNS_BODY.test(code)) return blanked(code);
  const result = new Overwritten(code);
  const skipCommand = (start: number): number => {
    COMMAND.lastIndex = start;
    const [line, lead] = COMMAND.exec(code) ?? [];
    // Something has to stand there, as it may be all of a block.
    if (line) result.put(start + lead!.length, start + line.length, "_");
    return start + (line?.length ?? 0);
  };
  tokensOf(code, skipCommand).forEach(() => {});
  return result.toString();
}

export function blanked(code: string): string {
  return code.replace(/[^\n]/g, " ");
}
