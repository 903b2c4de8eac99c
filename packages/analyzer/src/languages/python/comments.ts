import type { Program } from "../../ir/nodes.ts";
import { locate } from "../../ir/places.ts";
import type { Comment } from "../language.ts";
import { parsedTextOf } from "./lowering/program.ts";

const NO_CODE = /(?:\s|#[^\r\n]*)*/y;

export function commentsWith(marker: RegExp, program: Program): Comment[] {
  const { text } = program;
  const starts = text.matchAll(marker).flatMap(({ index }) => {
    // A comment in brackets may have been blanked out.
    const parsed = parsedTextOf(program);
    const start = parsed.text[index] === " " ? text.lastIndexOf("#", index) : parsed.commentAround(index);
    return start === undefined ? [] : [start];
  });
  return [...new Set(starts)].map((start) => {
    const body = /^[^\r\n]*/.exec(text.slice(start + 1))![0];
    const followsCode = /\S[ \t\f]*$/.test(text.slice(text.lastIndexOf("\n", start) + 1, start));
    NO_CODE.lastIndex = start;
    NO_CODE.test(text);
    // Several tools can share a line, as in `# noqa: E501  # contract-check-ignore`.
    const own = body.split("#").findIndex((part) => part.trimStart().search(marker) === 0);
    const mine = body.split("#").slice(Math.max(own, 0)).join("#");
    const end = start + 1 + body.length;
    return {
      body: mine.replace(/\s#\s*(noqa|type:|pragma:|pylint:|pyright:|fmt:|nosec).*/, "").trim(),
      isBlock: false,
      location: locate({ kind: "comment", file: program, start: end - mine.length - 1, end }),
      codeLine: program.positionOf(followsCode ? start : NO_CODE.lastIndex).line,
    };
  });
}
