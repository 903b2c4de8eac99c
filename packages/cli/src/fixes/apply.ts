import { editedText, type Inspection } from "@contract-check/analyzer";
import { replaceFiles } from "../files.ts";
import { counted } from "../terminal.ts";
import { choicesIn, planFixes } from "./plan.ts";

/** Writes the automatic edits, and returns what is left to report. */
export function applyFixes(inspections: Inspection[]): Inspection[] {
  const plans = inspections.map(planFixes);
  const files = plans.flatMap((plan) => [...plan.files]);
  const texts = new Map(files.map(([file, { text, edits }]) => [file, editedText(text, edits)]));
  replaceFiles(texts);

  const fixes = plans.flatMap((plan) => plan.fixes);
  const remaining = plans.map((plan) => plan.remaining);
  const undecided = remaining.flatMap(choicesIn);
  const lines = fixes.map((fix) => `fixed ${fix}`);
  lines.push(
    fixes.length === 0
      ? "No finding has an automatic fix, so no file was changed."
      : `Fixed ${counted(fixes.length, "finding")} in ${counted(texts.size, "file")}. These edits change behaviour: review them and run your tests.`,
  );
  if (undecided.length > 0) {
    lines.push(`${counted(undecided.length, "finding needs", "findings need")} your choice; --diff shows the edits.`);
  }
  process.stderr.write(`${lines.join("\n")}\n\n`);
  return remaining;
}
