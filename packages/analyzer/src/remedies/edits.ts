import { groupBy } from "@contract-check/core";

/** Replaces the text between two offsets into a file's text, which has no BOM. */
export interface Edit {
  file: string;
  start: number;
  end: number;
  text: string;
}

const byPlace = (a: Edit, b: Edit): number => a.start - b.start || a.end - b.end;

/** Each file's edits in order. Two findings may ask for the same edit, and two deletions for the same comma. */
export function editsByFile(edits: Edit[]): Map<string, Edit[]> {
  const byFile = groupBy(edits, ({ file }) => file);
  for (const [file, all] of byFile) {
    const joined: Edit[] = [];
    for (const edit of all.sort(byPlace)) {
      const last = joined.at(-1);
      if (last && byPlace(last, edit) === 0 && last.text === edit.text) continue;
      if (!last || last.end <= edit.start) joined.push(edit);
      else if (last.text + edit.text === "") joined[joined.length - 1] = { ...last, end: Math.max(last.end, edit.end) };
      else throw new Error(`two edits overlap in ${file}`);
    }
    byFile.set(file, joined);
  }
  return byFile;
}

/** A stretch of a text after `edits`, which are in order and lie within it. */
export function editedText(text: string, edits: Edit[], from = 0, to = text.length): string {
  const parts = edits.flatMap((edit, index) => [text.slice(edits[index - 1]?.end ?? from, edit.start), edit.text]);
  return parts.join("") + text.slice(edits.at(-1)?.end ?? from, to);
}

/** The edits that do the work of `first` and then `second`. `between` is the text that the one leaves to the other. */
export function composed(first: Edit[], between: string, second: Edit[]): Edit[] {
  let shift = 0;
  const earlier = first.map((edit) => {
    const [start, growth] = [edit.start + shift, edit.text.length - (edit.end - edit.start)];
    shift += growth;
    return { ...edit, start, end: start + edit.text.length, growth };
  });
  const groups: { file: string; start: number; end: number; growth: number; later: Edit[] }[] = [];
  for (const edit of [...earlier, ...second].sort(byPlace)) {
    if (edit.start > (groups.at(-1)?.end ?? -1)) groups.push({ ...edit, growth: 0, later: [] });
    const group = groups.at(-1)!;
    group.end = Math.max(group.end, edit.end);
    if ("growth" in edit) group.growth += edit.growth as number;
    else group.later.push(edit);
  }
  shift = 0;
  return groups.map(({ file, start, end, growth, later }) => {
    const oldStart = start - shift;
    shift += growth;
    return { file, start: oldStart, end: end - shift, text: editedText(between, later, start, end) };
  });
}
