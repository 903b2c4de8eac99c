import type { Inspection } from "@contract-check/analyzer";
import { replaceFiles } from "../files.ts";
import { counted } from "../terminal.ts";
import { fixesFor } from "./choices.ts";
import { planFixes } from "./plan.ts";

/** Writes the edits that have a single clear choice, and returns what is left to report. */
export function applyFixes(inspections: Inspection[]): Inspection[] {
  const plans = inspections.map(planFixes);
  const texts = new Map(plans.flatMap((plan) => [...plan.files].map(([file, { after }]) => [file, after] as const)));
  replaceFiles(texts);

  const fixes = plans.flatMap((plan) => plan.fixes);
  const remaining = plans.map((plan) => plan.remaining);
  const undecided = remaining.flatMap(({ findings, project }) =>
    findings.filter((finding) => fixesFor(finding, project).choices.length > 0),
  );
  const lines = fixes.map((fix) => `fixed ${fix}`);
  lines.push(
    fixes.length === 0
      ? "No finding has a single clear fix, so no file was changed."
      : `Fixed ${counted(fixes.length, "finding")} in ${counted(texts.size, "file")}. These edits change behaviour: review them and run your tests.`,
  );
  if (undecided.length > 0) {
    lines.push(`${counted(undecided.length, "finding needs", "findings need")} your choice; --diff shows the edits.`);
  }
  process.stderr.write(`${lines.join("\n")}\n\n`);
  return remaining;
}
