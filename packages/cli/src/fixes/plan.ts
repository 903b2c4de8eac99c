import { readFileSync } from "node:fs";
import {
  automaticFixes,
  causeOf,
  composed,
  type Edit,
  editedText,
  InputError,
  type Inspection,
  inspectScope,
  relativePath,
  type Suggestion,
  suggestionsFor,
} from "@contract-check/analyzer";
import type { Finding } from "@contract-check/core";
import { placeOf } from "../formats/format.ts";
import { printable } from "../terminal.ts";

const BOM = "\uFEFF";

export interface FixPlan {
  /** A line for each edit: its finding's place and rule, and what it does. */
  fixes: string[];
  /** Whole files as they are on disk, BOM included, and the edits to those texts. */
  files: Map<string, { text: string; edits: Edit[] }>;
  /** The project with the edits in its buffers. */
  remaining: Inspection;
}

export function describeFix({ location, rule }: Finding, title: string): string {
  return `${placeOf({ ...location, file: relativePath(".", location.file) })}: ${rule}: ${printable(title)}`;
}

/** The findings whose edits are left to the user. */
export function choicesIn({ findings, project }: Inspection): { finding: Finding; choices: Suggestion[] }[] {
  return findings
    .map((finding) => ({ finding, choices: suggestionsFor(finding, project).filter((one) => !one.isAutomatic) }))
    .filter(({ choices }) => choices.length > 0);
}

/** The file's BOM, if it has one. Refuses a file whose bytes could not be written back as they are. */
function markOf(file: string, checked: string): string {
  const refuse = (cause: string): InputError => new InputError(`cannot fix ${relativePath(".", file)}: ${cause}`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw refuse(causeOf(error));
  }
  const mark = ["", BOM].find((start) => bytes.equals(Buffer.from(start + checked)));
  if (mark === undefined) throw refuse("it is not UTF-8, or it changed during the check");
  return mark;
}

/** Makes every automatic edit, in the project's buffers. The disk is not touched. */
export function planFixes(inspection: Inspection): FixPlan {
  const { project } = inspection;
  const files: FixPlan["files"] = new Map();
  const fixes: string[] = [];
  let remaining = inspection;

  // One repair can make way for another. The rounds end, as each edit takes a use of the state out of the code.
  for (;;) {
    const { fixed, edits } = automaticFixes(remaining.findings, project);
    if (fixed.length === 0) break;
    for (const { finding, title } of fixed) fixes.push(describeFix(finding, title));
    for (const [file, latest] of edits) {
      const text = project.text(file)!;
      const earlier = files.get(file);
      files.set(file, { text: earlier?.text ?? text, edits: composed(earlier?.edits ?? [], text, latest) });
      project.setBuffer(file, editedText(text, latest));
    }
    remaining = inspectScope(inspection);
  }

  for (const [file, { text, edits }] of files) {
    const { length } = markOf(file, text);
    const moved = edits.map((edit) => ({ ...edit, start: edit.start + length, end: edit.end + length }));
    files.set(file, { text: BOM.repeat(length) + text, edits: moved });
  }
  return { fixes, files, remaining };
}
