import { type Edit, editedText, Lines } from "@contract-check/analyzer";
import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk } from "diff";

/** The lines from `from` up to `to` give way to `lines`. */
interface Change {
  from: number;
  to: number;
  lines: string[];
}

/** As git counts them. */
export function patchLines(text: string): Lines {
  return new Lines(text, /\n/g);
}

function split(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function between(source: Lines, from: number, to: number): string[] {
  return split(source.text.slice(source.startOf(from), source.startOf(to)));
}

function changesOf(source: Lines, edits: Edit[]): Change[] {
  const groups: { from: number; to: number; edits: Edit[] }[] = [];
  for (const edit of edits) {
    const [from, to] = [source.lineAt(edit.start), source.lineAt(edit.end) + 1];
    if (from >= (groups.at(-1)?.to ?? 0)) groups.push({ from, to, edits: [] });
    groups.at(-1)!.to = to;
    groups.at(-1)!.edits.push(edit);
  }
  return groups.map(({ from, to, edits }) => {
    const old = between(source, from, to);
    const lines = split(editedText(source.text, edits, source.startOf(from), source.startOf(to)));
    const most = Math.min(old.length, lines.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === lines[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    return { from: from + head, to: from + old.length - tail, lines: lines.slice(head, lines.length - tail) };
  });
}

function addLines(hunk: StructuredPatchHunk, sign: " " | "-" | "+", lines: string[]): void {
  if (sign !== "+") hunk.oldLines += lines.length;
  if (sign !== "-") hunk.newLines += lines.length;
  for (const line of lines) {
    if (line.endsWith("\n")) hunk.lines.push(sign + line.slice(0, -1));
    else hunk.lines.push(sign + line, "\\ No newline at end of file");
  }
}

/** Made from the edits, which are in order. Comparing the two texts would take quadratic time. */
export function patchOf(name: string, source: Lines, edits: Edit[], context: number): string {
  const hunks: StructuredPatchHunk[] = [];
  const changes = changesOf(source, edits);
  let shift = 0;
  changes.forEach(({ from, to, lines }, index) => {
    const [previous, next] = [changes[index - 1], changes[index + 1]];
    const isFirst = !previous || from - previous.to > 2 * context;
    const start = isFirst ? Math.max(0, from - context) : previous.to;
    if (isFirst) hunks.push({ oldStart: start + 1, newStart: start + shift + 1, oldLines: 0, newLines: 0, lines: [] });
    const hunk = hunks.at(-1)!;
    addLines(hunk, " ", between(source, start, from));
    addLines(hunk, "-", between(source, from, to));
    addLines(hunk, "+", lines);
    if (!next || next.from - to > 2 * context) addLines(hunk, " ", between(source, to, to + context));
    shift += lines.length - (to - from);
  });
  const names = { oldFileName: `a/${name}`, newFileName: `b/${name}`, oldHeader: undefined, newHeader: undefined };
  return formatPatch({ ...names, hunks }, FILE_HEADERS_ONLY);
}
