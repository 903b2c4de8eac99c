import { type Location, remember } from "@contract-check/core";
import type { Inspection } from "./inspect.ts";
import type { Problem } from "./policy/rules.ts";
import { LINE_END, Lines } from "./remedies/lines.ts";
import { suggestionsFor } from "./suggestions.ts";

/** One way to repair a finding. */
export interface ReportedFix {
  /** Says what will change. */
  title: string;
  /** Whether `--fix` makes it. Any other depends on what the author meant. */
  automatic: boolean;
  /** In order within each file, and all placed in the text as it was checked. */
  edits: { location: Location; text: string }[];
}

/** Each finding's fixes, best first. `place` says how the report writes a location. */
export function fixesOf(
  inspections: Inspection[],
  place: (location: Location) => Location,
): Map<Problem, ReportedFix[]> {
  const fixes = new Map<Problem, ReportedFix[]>();
  const known = new Map<string, Lines>();
  for (const { findings, project } of inspections) {
    const locate = (file: string, start: number, end: number): Location => {
      const lines = remember(known, file, () => new Lines(project.text(file)!, LINE_END));
      const [first, last] = [lines.lineAt(start), lines.lineAt(end)];
      const [column, endColumn] = [start - lines.startOf(first) + 1, end - lines.startOf(last) + 1];
      return place({ file, line: first + 1, column, endLine: last + 1, endColumn });
    };
    for (const finding of findings) {
      const reported = suggestionsFor(finding, project).map(({ title, isAutomatic = false, edits }) => ({
        title,
        automatic: isAutomatic,
        edits: edits.map(({ file, start, end, text }) => ({ location: locate(file, start, end), text })),
      }));
      fixes.set(finding, reported);
    }
  }
  return fixes;
}
