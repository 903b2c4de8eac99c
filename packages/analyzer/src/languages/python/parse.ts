import type { Gap } from "@contract-check/core";
import type { Source } from "../../ir/places.ts";
import { fileGap } from "../../system/file-gap.ts";
import type { Parsed } from "../language.ts";
import { programOf } from "./lowering/program.ts";
import { blanked, Notebook, pythonOf } from "./notebook.ts";
import { positionsIn } from "./positions.ts";
import { repaired } from "./repairs.ts";
import { isNotebook } from "./search-words.ts";
import { type Flaw, ParsedText } from "./syntax.ts";

function read(text: string): { parsed: ParsedText; flaw?: Flaw } {
  const parsed = new ParsedText(text.replace(/\r(?!\n)/g, "\n"));
  const { flaw } = parsed;
  if (!flaw) return { parsed };
  parsed.free();
  for (let attempt: ParsedText | undefined = new ParsedText(repaired(parsed.text)); attempt;) {
    if (!attempt.flaw) return { parsed: attempt };
    const failed: ParsedText = attempt;
    attempt = failed.withPlainSubscripts();
    failed.free();
  }
  return { parsed, flaw };
}

function gapAt({ path }: Pick<Source, "path">, { line, column }: ReturnType<Source["positionOf"]>, why: string): Gap {
  const location = { file: path, line, column, endLine: line, endColumn: column + 1 };
  return { cause: "unreadable-file", reason: `the file does not parse: ${why}`, location };
}

function resultOf(source: Source, { parsed, flaw }: ReturnType<typeof read>): Parsed {
  if (!flaw) return { program: programOf(source, parsed), release: () => parsed.free() };
  return {
    gap: gapAt(source, source.positionOf(flaw.start), flaw.missing ? `'${flaw.missing}' expected` : "invalid syntax"),
  };
}

/** A cell that does not parse never runs. It is passed over, unless it may have been meant as a part of a graph. */
function runnable(code: string): string {
  if (/\b(def|class|add_\w+|set_\w+_point|compile|\w+Graph|create_\w+)\b/.test(code)) return code;
  const { parsed, flaw } = read(code);
  parsed.free();
  return flaw ? blanked(code) : code;
}

function parseNotebook(path: string, stored: string): Parsed {
  const notebook = new Notebook(stored);
  const inStored = positionsIn(stored);
  if (notebook.brokenAt !== undefined) return { gap: gapAt({ path }, inStored(notebook.brokenAt), "it is not JSON") };
  if (!/python/i.test(notebook.language))
    return { gap: fileGap(path, `only notebooks in Python are read, not in ${notebook.language}`) };
  const attempt = (cells: string[]): Parsed => {
    const text = cells.join("\n");
    return resultOf({ path, text, positionOf: (offset) => inStored(notebook.storedAt(offset)) }, read(text));
  };
  const cells = notebook.cells.map(pythonOf);
  const whole = attempt(cells);
  return whole.gap ? attempt(cells.map(runnable)) : whole;
}

export function parse(path: string, text: string): Parsed {
  return isNotebook(path)
    ? parseNotebook(path, text)
    : resultOf({ path, text, positionOf: positionsIn(text) }, read(text));
}
