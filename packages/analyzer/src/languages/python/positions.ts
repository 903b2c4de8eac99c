import type { Source } from "../../ir/places.ts";
import { Lines } from "../../remedies/lines.ts";

/** As a `Location` counts lines, whatever its language. */
export const LINE_END = /\r\n?|[\n\u2028\u2029]/g;

export function positionsIn(text: string): Source["positionOf"] {
  let lines: Lines | undefined;
  return (offset) => {
    const line = (lines ??= new Lines(text, LINE_END)).lineAt(offset);
    return { line: line + 1, column: offset - lines.startOf(line) + 1 };
  };
}
