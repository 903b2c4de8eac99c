import type { Comment } from "../language.ts";
import { Kind, type Syntax, ts } from "./compiler.ts";

export function commentsWith(marker: RegExp, file: string, syntax: Syntax.SourceFile): Comment[] {
  const { text } = syntax;
  const comments = new Map<number, Comment>();
  for (const { index } of text.matchAll(marker)) {
    const token = tokenAfter(index, syntax, syntax);
    if (token.kind === Kind.JsxText) continue;
    const holdsMarker = ({ pos, end }: Syntax.CommentRange): boolean => pos <= index && index < end;
    const trailing = token.pos > 0 ? ts.getTrailingCommentRanges(text, token.pos)?.find(holdsMarker) : undefined;
    const range = trailing ?? ts.getLeadingCommentRanges(text, token.pos)?.find(holdsMarker);
    if (!range) continue;

    const isBlock = range.kind === Kind.MultiLineCommentTrivia;
    const start = syntax.getLineAndCharacterOfPosition(range.pos);
    const end = syntax.getLineAndCharacterOfPosition(range.end);
    const code = trailing ? start : syntax.getLineAndCharacterOfPosition(token.getStart(syntax));
    comments.set(range.pos, {
      body: text.slice(range.pos + 2, isBlock ? range.end - 2 : range.end).trim(),
      isBlock,
      location: {
        file,
        line: start.line + 1,
        column: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
      },
      codeLine: code.line + 1,
    });
  }
  return [...comments.values()];
}

/** The token whose text or leading trivia holds `offset`. */
function tokenAfter(offset: number, node: Syntax.Node, syntax: Syntax.SourceFile): Syntax.Node {
  const child = node.getChildren(syntax).find((other) => !ts.isJSDoc(other) && offset < other.end);
  return child ? tokenAfter(offset, child, syntax) : node;
}
