import type { Finding } from "@contract-check/core";
import { languageOf } from "./languages/index.ts";
import type { Project } from "./project/project.ts";
import { LINE_END, Lines } from "./remedies/lines.ts";
import type { Suggestion } from "./remedies/suggestion.ts";

const WORD = "contract-check-ignore";
/** Such as `eslint-disable-next-line`, which has to stay next to its code. */
const WHOLE_LINE_COMMENT = /^\s*(\/\/|#(?!!)|\/\*.*\*\/\s*$)/;

/** The comment that silences a finding. There is none where it would not be a comment, as inside a long string. */
export function suppressionFor({ rule, location }: Finding, project: Project): Suggestion | undefined {
  const { file } = location;
  const [language, text] = [languageOf(file), project.text(file)];
  if (!language || text === undefined) return undefined;
  const lines = new Lines(text, LINE_END);
  const lineAt = (line: number): string => text.slice(lines.startOf(line), lines.startOf(line + 1));
  let line = location.line - 1;
  const [indent] = /^[ \t]*/.exec(lineAt(line))!;
  while (line > 0 && WHOLE_LINE_COMMENT.test(lineAt(line - 1))) line--;
  if (line > 0 && /\\\r?\n$/.test(lineAt(line - 1))) return undefined;

  const start = lines.startOf(line);
  const comment = `${indent}${language.lineComment} ${WORD} ${rule}${/\r?\n/.exec(text)?.[0] ?? "\n"}`;
  const { program, gap, release } = language.parse(file, text.slice(0, start) + comment + text.slice(start));
  const comments = program && !gap ? language.commentsWith(new RegExp(WORD, "g"), program) : [];
  release?.();
  if (!comments.some((one) => one.location.line === line + 1 && one.codeLine === location.line + 1)) return undefined;
  return { title: `Silence ${rule} on this line`, edits: [{ file, start, end: start, text: comment }] };
}
