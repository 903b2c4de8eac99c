/** Replaces the text between two offsets. */
export interface Edit {
  file: string;
  start: number;
  end: number;
  text: string;
}

const isSame = (a: Edit, b: Edit): boolean =>
  a.file === b.file && a.start === b.start && a.end === b.end && a.text === b.text;

/** Edits that only touch clash too: each was made without knowing what the other puts beside it. */
const clash = (a: Edit, b: Edit): boolean => a.file === b.file && a.start <= b.end && b.start <= a.end;

/** Adds all of `more` to `accepted`, or none if one clashes. Two findings may ask for the same edit. */
export function addEdits(accepted: Edit[], more: Edit[]): boolean {
  const fresh = more.filter((edit) => !accepted.some((other) => isSame(edit, other)));
  if (fresh.some((edit) => accepted.some((other) => clash(edit, other)))) return false;
  accepted.push(...fresh);
  return true;
}

/** The new text of each edited file. New lines end as the file's first line does. */
export function editedTexts(edits: Edit[], textOf: (file: string) => string): Map<string, string> {
  const texts = new Map<string, string>();
  // From the last to the first, so that offsets stay valid.
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end).reverse()) {
    const text = texts.get(edit.file) ?? textOf(edit.file);
    const lineEnd = /\r?\n/.exec(textOf(edit.file))?.[0] ?? "\n";
    texts.set(edit.file, text.slice(0, edit.start) + edit.text.replace(/\r?\n/g, lineEnd) + text.slice(edit.end));
  }
  return texts;
}
