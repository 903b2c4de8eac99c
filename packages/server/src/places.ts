import { LINE_END, Lines, type Project } from "@contract-check/analyzer";
import { type Location, remember } from "@contract-check/core";
import type { Position, Range } from "vscode-languageserver";
import type { Editor } from "./editor.ts";

const EDITOR_BREAKS = /\r\n|[\r\n]/g;

const compare = (one: Position, other: Position): number => one.line - other.line || one.character - other.character;

export function overlap(one: Range, other: Range): boolean {
  return compare(one.start, other.end) <= 0 && compare(other.start, one.end) <= 0;
}

/** Turns the analyzer's places into the editor's, for a project as it stands at one moment. */
export class Places {
  private readonly lines = new Map<string, Lines>();

  constructor(
    private readonly project: Project,
    readonly editor: Editor,
  ) {}

  rangeOf({ file, line, column, endLine, endColumn }: Location): Range {
    return { start: this.positionOf(file, line, column), end: this.positionOf(file, endLine, endColumn) };
  }

  positionAt(file: string, offset: number): Position {
    const lines = remember(this.lines, file, () => new Lines(this.project.text(file) ?? "", EDITOR_BREAKS));
    const line = lines.lineAt(offset);
    return this.pastMark(file, { line, character: offset - lines.startOf(line) });
  }

  private positionOf(file: string, line: number, column: number): Position {
    const text = this.project.text(file) ?? "";
    if (/[\u2028\u2029]/.test(text))
      return this.positionAt(file, new Lines(text, LINE_END).startOf(line - 1) + column - 1);
    return this.pastMark(file, { line: line - 1, character: column - 1 });
  }

  /** The analyzer drops a byte order mark, and so do most editors. */
  private pastMark(file: string, { line, character }: Position): Position {
    const hasMark = line === 0 && this.editor.documents.get(file)?.getText().startsWith("\uFEFF");
    return { line, character: hasMark ? character + 1 : character };
  }
}
