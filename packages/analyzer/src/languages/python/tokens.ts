/** A comment, a text, a bracket or a line end. */
export interface Token {
  kind: "comment" | "text" | "bracket" | "break";
  start: number;
  end: number;
  /** How many brackets are open around it. */
  depth: number;
}

const quoted = (quote: string): string =>
  String.raw`${quote}{3}(?:[^\\]|\\[^])*?${quote}{3}|${quote}(?:[^\\\n${quote}]|\\\r?[^])*${quote}`;
const TOKEN = new RegExp(String.raw`#[^\r\n]*|${quoted('"')}|${quoted("'")}|[()[\]{}\n]|\\\r?\n`, "y");
const NEXT = /[#"'()[\]{}\n\\]/g;

/** A rough reading of code that does not parse. `skip` may move on from the start of a line of its own. */
export function* tokensOf(text: string, skip = (start: number): number => start): Generator<Token> {
  let depth = 0;
  for (let from = skip(0); ;) {
    NEXT.lastIndex = from;
    const start = NEXT.exec(text)?.index;
    if (start === undefined) return;
    TOKEN.lastIndex = start;
    const isToken = TOKEN.test(text);
    const mark = text[start]!;
    from = isToken ? TOKEN.lastIndex : start + 1;
    if (!isToken || mark === "\\") continue;
    if (")]}".includes(mark)) depth = Math.max(0, depth - 1);
    const kind = mark === "#" ? "comment" : mark === "\n" ? "break" : `"'`.includes(mark) ? "text" : "bracket";
    yield { kind, start, end: from, depth };
    if ("([{".includes(mark)) depth++;
    if (kind === "break" && depth === 0) from = skip(from);
  }
}

/** A text in which some stretches are replaced, in order, and every offset keeps its meaning. */
export class Overwritten {
  private readonly parts: string[] = [];
  private done = 0;

  constructor(private readonly text: string) {}

  put(start: number, end: number, replacement = ""): void {
    if (start < this.done) return;
    this.parts.push(this.text.slice(this.done, start), replacement.padEnd(end - start));
    this.done = end;
  }

  toString(): string {
    return this.parts.join("") + this.text.slice(this.done);
  }
}
