import { editsByFile, type Inspection, type Lines, relativePath } from "@contract-check/analyzer";
import { remember } from "@contract-check/core";
import { writeOutput } from "../files.ts";
import { counted, type Paint, paintFor, printable, type Style } from "../terminal.ts";
import { patchLines, patchOf } from "./patch.ts";
import { choicesIn, describeFix, planFixes } from "./plan.ts";

const LINE_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan" };

/** A patch for a person to read, rather than for `git apply`. */
function forReading(patch: string, paint: Paint): string {
  const lines = patch.split(/\r?\n/).map((line) => {
    const style = LINE_STYLES[line.charAt(0)];
    const text = printable(line.replaceAll("\t", "    "));
    return style ? paint(style, text) : text;
  });
  return lines.join("\n");
}

/** Each alternative for the findings that `--fix` leaves to the user. */
function describeChoices(inspection: Inspection, paint: Paint): string[] {
  const known = new Map<string, Lines>();
  const linesOf = (file: string): Lines => remember(known, file, () => patchLines(inspection.project.text(file)!));
  return choicesIn(inspection).map(({ finding, choices }) => {
    const alternatives = choices.map(({ title, edits }, index) => {
      const patches = [...editsByFile(edits)].map(([file, own]) =>
        patchOf(relativePath(".", file), linesOf(file), own, 1),
      );
      const heading = `choice ${index + 1} of ${choices.length} for ${describeFix(finding, title)}`;
      return `${paint("bold", heading)}\n${forReading(patches.join(""), paint)}\n`;
    });
    return alternatives.join("");
  });
}

/** Prints the patch that `--fix` would apply, and on standard error the alternatives that it would not choose from. */
export function previewFixes(inspections: Inspection[], outputFile: string | undefined): void {
  const choices = inspections.flatMap((inspection) => describeChoices(inspection, paintFor(process.stderr)));
  const plans = inspections.map(planFixes);
  const patch = plans
    .flatMap(({ files }) =>
      [...files].map(([file, { text, edits }]) => patchOf(relativePath(".", file), patchLines(text), edits, 3)),
    )
    .join("");
  const isForReading = outputFile === undefined && process.stdout.isTTY;
  writeOutput(isForReading ? forReading(patch, paintFor(process.stdout)) : patch, outputFile);

  const fixes = plans.flatMap((plan) => plan.fixes);
  const lines = fixes.map((fix) => `would fix ${fix}`);
  lines.push(
    fixes.length === 0
      ? "No finding has an automatic fix."
      : `--fix would repair ${counted(fixes.length, "finding")}. These edits change behaviour.`,
  );
  if (choices.length > 0) lines.push(`${counted(choices.length, "finding needs", "findings need")} your choice.`);
  process.stderr.write(`\n${choices.join("")}${lines.join("\n")}\n`);
}
