import type { InCell, Report, ReportedFinding } from "@contract-check/analyzer";
import type { Location } from "@contract-check/core";
import { type Paint, printable } from "../terminal.ts";

export interface FormatContext {
  paint: Paint;
  /** Where prose wraps; infinite away from a terminal. */
  width: number;
  /** The source of a file that the report names. */
  linesOf: (file: string) => string[];
  cellOf?: (location: Location) => InCell | undefined;
}

export type Format = (report: Report, context: FormatContext) => string;

export const SEVERITY_COLOURS = { error: "red", warning: "yellow" } as const;

export function placeOf({ file, line, column }: Location): string {
  // With "./" in front, a name such as "::error" needs no escape, and can still be opened.
  return `${printable(file.replace(/^(?=\s*:)/, "./"))}:${line}:${column}`;
}

/** As in `error[silent-drop]`. */
export function tagOf({ severity, rule }: Omit<ReportedFinding, "cause">, paint: Paint): string {
  return paint(["bold", SEVERITY_COLOURS[severity]], `${severity}[${rule}]`);
}

export function jsonText(value: unknown): string {
  // JSON.stringify leaves some characters that a terminal acts on; their escapes are valid JSON too.
  return `${JSON.stringify(value, undefined, 2).split("\n").map(printable).join("\n")}\n`;
}
