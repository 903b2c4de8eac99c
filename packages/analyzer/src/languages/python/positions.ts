import type { Source } from "../../ir/places.ts";
import { LINE_END, Lines } from "../../remedies/lines.ts";

export function positionsIn(text: string): Source["positionOf"] {
  let lines: Lines | undefined;
  return (offset) => {
    const line = (lines ??= new Lines(text, LINE_END)).lineAt(offset);
    return { line: line + 1, column: offset - lines.startOf(line) + 1 };
  };
}
