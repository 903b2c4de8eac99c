import type { Report } from "@contract-check/analyzer";
import type { Severity } from "@contract-check/core";
import type { ExitStatus } from "./commands.ts";

/** Warnings count also where `--quiet` hides them. */
export function countOf(severity: Severity, { findings, leftOut }: Report): number {
  const hidden = severity === "warning" ? leftOut.warnings : 0;
  return findings.filter((finding) => finding.severity === severity).length + hidden;
}

export function exitStatusOf(report: Report, maxWarnings: number): ExitStatus {
  if (report.crashes.length > 0) return 2;
  return countOf("error", report) > 0 || countOf("warning", report) > maxWarnings ? 1 : 0;
}
