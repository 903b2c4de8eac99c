import type { Report } from "@contract-check/analyzer";
import type { Gap } from "@contract-check/core";
import { placeOf } from "./formats/format.ts";
import { counted, type Paint, printable } from "./terminal.ts";
import { countOf } from "./verdict.ts";

export interface SummaryOptions {
  verbose: boolean;
  maxWarnings: number;
}

export function crashLines({ crashes }: Report, { verbose }: SummaryOptions): string {
  const lines = crashes.flatMap(({ file, message, stack = "" }) => [
    `contract-check: internal error while checking ${file}: ${message}`,
    ...(verbose ? stack.split("\n").slice(1) : []),
  ]);
  return lines.map((line) => `${printable(line)}\n`).join("");
}

function resultLine(report: Report, maxWarnings: number, paint: Paint): string {
  const errors = countOf("error", report);
  const warnings = countOf("warning", report);
  if (errors + warnings === 0) {
    if (report.graphs.length === 0) return paint(["bold", "yellow"], "Nothing was checked.");
    const isNew = report.baseline?.baselined || report.leftOut.beforeBranch;
    const narrowed = report.leftOut.otherRules > 0 ? " under the given rules" : "";
    return paint(
      ["bold", report.crashes.length > 0 ? "red" : "green"],
      `${isNew ? "No new problems" : "No problems found"}${narrowed}.`,
    );
  }
  const counts = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
  const limit = warnings > maxWarnings ? ` (--max-warnings is ${maxWarnings})` : "";
  return paint(["bold", errors > 0 ? "red" : "yellow"], `Found ${counts.filter(Boolean).join(" and ")}${limit}.`);
}

function coverageLine({ graphs }: Report, gapCount: number, verbose: boolean): string {
  if (graphs.length === 0) return "No graph reaches the given files.";
  const nodes = graphs.flatMap((graph) => graph.nodes);
  const understood = nodes.filter((node) => node.understood).length;
  const gaps = gapCount === 0 ? "" : `, with ${counted(gapCount, "gap")}${verbose ? "" : " (see --verbose)"}`;
  return `Checked ${counted(graphs.length, "graph")} and understood ${understood} of ${counted(nodes.length, "node")}${gaps}.`;
}

const MOST_NAMES = 3;

/** The graphs of which less can be said than the count suggests. */
function partialLines({ graphs }: Report): string[] {
  const line = (kind: string, start: string): string[] => {
    const names = graphs.filter((graph) => graph.kind === kind).map(({ label }) => printable(label));
    const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
    return names.length > 0 ? [`${start}: ${names.slice(0, MOST_NAMES).join(", ")}${more}.`] : [];
  };
  return [
    ...line("entrypoint", "Entrypoints, which have no shared state to check"),
    ...line("middleware", "Middleware in no agent, checked against its own schema"),
  ];
}

function leftOutLines({ baseline, leftOut, crashes }: Report): string[] {
  const lines: string[] = [];
  if (baseline) {
    const advice = baseline.stale > 0 ? " (--update-baseline removes stale entries)" : "";
    lines.push(`Baseline: ${baseline.baselined} baselined, ${baseline.stale} stale${advice}.`);
  }
  const reasons = [
    leftOut.warnings > 0 && `${counted(leftOut.warnings, "warning")} (--quiet)`,
    leftOut.otherRules > 0 && `${leftOut.otherRules} of other rules`,
    leftOut.suppressed > 0 && `${leftOut.suppressed} silenced by a comment`,
    leftOut.beforeBranch > 0 && `${leftOut.beforeBranch} from before this branch`,
    leftOut.outsidePaths > 0 && `${leftOut.outsidePaths} that these graphs have in other files (give their folder)`,
  ].filter(Boolean);
  if (reasons.length > 0) lines.push(`Not shown: ${reasons.join(", ")}.`);
  if (crashes.length > 0) lines.push(`The check is incomplete after ${counted(crashes.length, "internal error")}.`);
  return lines;
}

/** The closing lines: what was found, how much was understood, and what is not shown. */
export function summaryOf(report: Report, { verbose, maxWarnings }: SummaryOptions, paint: Paint): string {
  const describe = ({ location, reason }: Omit<Gap, "cause">): string =>
    `${paint("cyan", "gap")} ${placeOf(location)}: ${printable(reason)}`;
  const unreadable = report.unreadable.map(describe);
  const gaps = new Set([...unreadable, ...report.graphs.flatMap((graph) => graph.gaps).map(describe)]);
  const lines = [
    // A file that does not parse may hide a whole graph, so it is always named.
    ...(verbose ? gaps : unreadable),
    resultLine(report, maxWarnings, paint),
    coverageLine(report, gaps.size, verbose),
    ...partialLines(report),
    ...leftOutLines(report),
  ];
  return `${lines.join("\n")}\n`;
}
