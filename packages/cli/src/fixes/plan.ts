import { readFileSync } from "node:fs";
import { causeOf, InputError, type Inspection, inspectScope, relativePath } from "@contract-check/analyzer";
import type { Finding } from "@contract-check/core";
import { placeOf } from "../formats/format.ts";
import { printable } from "../terminal.ts";
import { fixesFor } from "./choices.ts";
import { addEdits, type Edit, editedTexts } from "./edits.ts";

/** An edit that clashes with another waits for the next round, when the project has been judged again. */
const MOST_ROUNDS = 10;
const BOM = "\uFEFF";

export interface FixPlan {
  /** A line for each edit: its finding's place and rule, and what it does. */
  fixes: string[];
  /** Whole files as they are on disk, BOM included, and as they would be. */
  files: Map<string, { before: string; after: string }>;
  /** The project with the edits in its buffers. */
  remaining: Inspection;
}

export function describeFix({ location, rule }: Finding, title: string): string {
  return `${placeOf({ ...location, file: relativePath(".", location.file) })}: ${rule}: ${printable(title)}`;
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

/** Makes every edit that has a single clear choice, in the project's buffers. The disk is not touched. */
export function planFixes(inspection: Inspection): FixPlan {
  const { project } = inspection;
  const textOf = (file: string): string => project.text(file) ?? "";
  const originals = new Map<string, string>();
  const fixes: string[] = [];
  let remaining = inspection;

  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const edits: Edit[] = [];
    for (const finding of remaining.findings) {
      const { clear } = fixesFor(finding, project);
      if (clear && addEdits(edits, clear.edits)) fixes.push(describeFix(finding, clear.title));
    }
    if (edits.length === 0) break;
    for (const [file, text] of editedTexts(edits, textOf)) {
      if (!originals.has(file)) originals.set(file, textOf(file));
      project.setBuffer(file, text);
    }
    remaining = inspectScope(inspection);
  }

  const files: FixPlan["files"] = new Map();
  for (const [file, text] of originals) {
    const mark = markOf(file, text);
    files.set(file, { before: mark + text, after: mark + textOf(file) });
  }
  return { fixes, files, remaining };
}
