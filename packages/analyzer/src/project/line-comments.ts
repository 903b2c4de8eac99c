import type { Comment } from "../languages/language.ts";

const OPENER = String.raw`(?:#|//|/\*+|<!--)`;
/** A notebook's lines stand in quotes. */
const COMMENT_LINE = new RegExp(String.raw`^[\s"]*(?:${OPENER}|\*\s)`);

export function isLineComment(line: string): boolean {
  return COMMENT_LINE.test(line);
}

/** The comments that start with `marker`, in a text that has no syntax tree to go by. */
export function lineCommentsWith(marker: RegExp, file: string, text: string): Comment[] {
  const comment = new RegExp(String.raw`(${OPENER})\s*((?:${marker.source}).*?)\s*(?:\*/.*|-->.*|$)`);
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/);
  return lines.flatMap((content, index) => {
    const match = comment.exec(content);
    if (!match) return [];
    const isCode = (other: string, at: number): boolean => at >= index && /\S/.test(other) && !isLineComment(other);
    const [line, column] = [index + 1, match.index + 1];
    return {
      body: match[2]!,
      isBlock: match[1]!.startsWith("/*"),
      location: { file, line, column, endLine: line, endColumn: column + match[0].length },
      codeLine: lines.findIndex(isCode) + 1,
    };
  });
}
