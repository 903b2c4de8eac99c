import type { Location } from "@contract-check/core";
import { LINE_END, Lines } from "../../remedies/lines.ts";
import type { InCell } from "../language.ts";
import { Notebook } from "./notebook.ts";
import { positionsIn } from "./positions.ts";
import { isNotebook } from "./search-words.ts";

export function cellsOf(file: string, text: string): ((location: Location) => InCell | undefined) | undefined {
  if (!isNotebook(file)) return undefined;
  const [notebook, stored] = [new Notebook(text), new Lines(text, LINE_END)];
  return ({ file: name, line, column, endLine, endColumn }) => {
    const start = notebook.cellAt(stored.startOf(line - 1) + column - 1);
    if (!start) return undefined;
    const { code, number } = start.cell;
    const end = notebook.cellAt(stored.startOf(endLine - 1) + endColumn - 1);
    const positionOf = positionsIn(code);
    const last = positionOf(end?.cell === start.cell ? end.offset : code.length);
    const location = { file: name, ...positionOf(start.offset), endLine: last.line, endColumn: last.column };
    return { number, lines: code.split(LINE_END), location };
  };
}
