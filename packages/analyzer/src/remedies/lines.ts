/** What ends a line in a `Location`, in every language. */
export const LINE_END = /\r\n?|[\n\u2028\u2029]/g;

/** Where the lines of a text start. Lines are counted from 0. */
export class Lines {
  private readonly starts: number[];

  constructor(
    readonly text: string,
    lineEnd: RegExp,
  ) {
    this.starts = [0, ...text.matchAll(lineEnd).map((found) => found.index + found[0].length)];
  }

  /** Past the last line, the end of the text. */
  startOf(line: number): number {
    return this.starts[line] ?? this.text.length;
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
