import type { Location } from "@contract-check/core";
import { printable, type Style, widthOf } from "../terminal.ts";
import type { FormatContext } from "./format.ts";

export interface Mark {
  location: Location;
  label: string;
  character: "^" | "-";
  colour: Style;
}

/** Of a longer line, such as a minified one, only the part around each mark is shown. */
const LONGEST_LINE = 160;
const LEAD_IN = 40;
const CUT = "...";

const display = (source: string): string => printable(source.replaceAll("\t", "    "));

/** The visible part of a line, and the columns of it to underline. A mark of several lines is underlined on its first. */
function excerpt(
  source: string,
  { line, column, endLine, endColumn }: Location,
): { text: string; from: number; width: number } {
  const start = column - 1;
  const first = source.length > LONGEST_LINE ? Math.max(0, start - LEAD_IN) : 0;
  const last = Math.min(source.trimEnd().length, first + LONGEST_LINE);
  const end = endLine === line ? Math.min(endColumn - 1, last) : last;
  const lead = first > 0 ? CUT : "";
  return {
    text: lead + display(source.slice(first, last)) + (last < source.trimEnd().length ? CUT : ""),
    from: widthOf(lead + display(source.slice(first, start))),
    width: Math.max(1, widthOf(display(source.slice(start, end)))),
  };
}

/** The marked lines of one file, with each mark's underline and label. `gutter` is the width of the line numbers. */
export function codeFrame(marks: Mark[], source: string[], gutter: number, { paint }: FormatContext): string[] {
  const row = (number: number | "", text: string): string =>
    `${paint("blue", `${String(number).padStart(gutter)} |`)} ${text}`.trimEnd();
  const rows = [row("", "")];
  let shown: { line: number; text: string } | undefined;

  for (const mark of marks.toSorted(
    (a, b) => a.location.line - b.location.line || a.location.column - b.location.column,
  )) {
    const { line } = mark.location;
    const { text, from, width } = excerpt(source[line - 1] ?? "", mark.location);
    const between = source[line - 2] ?? "";
    if (shown && line === shown.line + 2 && between.length <= LONGEST_LINE) rows.push(row(line - 1, display(between)));
    else if (shown && line > shown.line + 1) rows.push(paint("blue", CUT));
    if (shown?.line !== line || shown.text !== text) rows.push(row(line, text));
    shown = { line, text };

    const underline = `${mark.character.repeat(width)} ${printable(mark.label)}`.trimEnd();
    rows.push(row("", " ".repeat(from) + paint(["bold", mark.colour], underline)));
  }
  return [...rows, row("", "")];
}
