import { posix } from "node:path";
import type { Gap, Graph, Location } from "@contract-check/core";
import { unreadGraph } from "../extract/unread-graph.ts";
import { readerOf } from "../languages/index.ts";
import { unreadKindOf } from "../languages/unread-kinds.ts";
import { isLineComment } from "./line-comments.ts";

const ASSIGNED = /([\p{L}\d_$]+)\s*(?::[^=]*)?=\s*(?:await\s+)?\(?\s*$/u;
/** A minified line is not searched further back for a name. */
const LONGEST_LEAD = 200;

/** Stands for what a file or folder that cannot be opened may hold. */
export function graphBehind(gap: Gap): Graph {
  return unreadGraph(posix.parse(gap.location.file).name, gap.location, gap, readerOf(gap.location.file).clues.dialect);
}

/** The graphs that a file seems to make, going by its text. `gap` says why it was not parsed, unless its kind does. */
export function graphsInText(file: string, text: string, furtherNames: string[], gap?: Gap): Graph[] {
  const kind = unreadKindOf(file);
  const breaks = text.matchAll(/\r\n?|[\n\u2028\u2029]/g);
  let [line, lineStart, next] = [1, 0, breaks.next().value];
  return (kind?.graphsIn(text, furtherNames) ?? readerOf(file).clues.seemingGraphs(text, furtherNames)).flatMap(
    (offset) => {
      for (; next && next.index < offset; next = breaks.next().value)
        [line, lineStart] = [line + 1, next.index + next[0].length];
      const lead = text.slice(Math.max(lineStart, offset - LONGEST_LEAD), offset);
      if (isLineComment(lead)) return [];
      const column = offset - lineStart + 1;
      const length = /^[^(<[]*/.exec(text.slice(offset, offset + LONGEST_LEAD))![0].length;
      const location: Location = { file, line, column, endLine: line, endColumn: column + length };
      const name = ASSIGNED.exec(lead)?.[1] ?? posix.parse(file).name;
      const reason = `only TypeScript, JavaScript and Python are read, not ${kind?.name}`;
      return [
        unreadGraph(
          name,
          location,
          gap ?? { cause: "unreadable-file", reason, location },
          readerOf(file).clues.dialect,
        ),
      ];
    },
  );
}
