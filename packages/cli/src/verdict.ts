import type { Report } from "@contract-check/analyzer";
import type { Severity } from "@contract-check/core";
import type { ExitStatus } from "./commands.ts";

export function countOf(severity: Severity, report: Report): number {
  return report.findings.filter((finding) => finding.severity === severity).length;
}

export function exitStatusOf(report: Report, maxWarnings: number): ExitStatus {
  if (report.crashes.length > 0) return 2;
  return countOf("error", report) > 0 || countOf("warning", report) > maxWarnings ? 1 : 0;
}
