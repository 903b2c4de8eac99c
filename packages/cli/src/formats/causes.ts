import type { ReportedFinding } from "@contract-check/analyzer";
import { groupBy } from "@contract-check/core";

/** Findings with one cause, the gravest first. */
export type Cause = [ReportedFinding, ...ReportedFinding[]];

/** Whether these errors change a result depends on what else holds or reads the value, and most often nothing does. */
const INDIRECT = new Set(["state-mutation", "unknown-update-key"]);

/** Lower is graver. A message says what happens at run time, so it tells whether the run throws. */
function rankOf({ severity, rule, message }: ReportedFinding): number {
  if (severity === "warning") return 3;
  if (/\b(throws|raises)\b/.test(message)) return 0;
  return INDIRECT.has(rule) ? 2 : 1;
}

/** The gravest cause first, and equally grave ones in the order of their places. */
export function byCause(findings: ReportedFinding[]): Cause[] {
  const ranked = findings.toSorted((a, b) => rankOf(a) - rankOf(b));
  return [...groupBy(ranked, ({ cause }) => cause).values()] as Cause[];
}
