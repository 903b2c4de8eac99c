import type { ReportedFinding } from "@contract-check/analyzer";
import { groupBy, type Location } from "@contract-check/core";
import { counted, plain, printable, wrap } from "../terminal.ts";
import { byCause, type Cause } from "./causes.ts";
import { codeFrame, type Mark } from "./code-frame.ts";
import { type Format, type FormatContext, placeOf, SEVERITY_COLOURS, tagOf } from "./format.ts";

/** Prose is hard to read in longer lines, however wide the terminal. */
const WIDEST_PROSE = 120;
const PATH_START = "START → ";
/** With more findings than this, a report is too long to take in at once. */
const SHORT_REPORT = 5;
const LONGEST_SNIPPET = 80;

function marksByFile({ location, severity, related }: ReportedFinding): Map<string, [Mark, ...Mark[]]> {
  const primary: Mark = { location, label: "", character: "^", colour: SEVERITY_COLOURS[severity] };
  const files = new Map<string, [Mark, ...Mark[]]>([[location.file, [primary]]]);
  for (const { message, location: at } of related) {
    const mark: Mark = { location: at, label: message, character: "-", colour: "cyan" };
    if (primary.label === "" && placeOf(at) === placeOf(location)) primary.label = message;
    else files.set(at.file, [...(files.get(at.file) ?? []), mark]);
  }
  return files;
}

/** What is left of a message without the names that differ within a cause. */
const patternOf = ({ message }: ReportedFinding): string => message.replace(/"[^"]*"|\([^()]*\)/g, "");

/** A line for a further place of the cause that `first` shows: its code, or its message where that says more. */
function furtherPlace(finding: ReportedFinding, first: ReportedFinding, { paint, linesOf }: FormatContext): string {
  const { location, severity, node, keys, message } = finding;
  const start = `${placeOf(location)}:${severity === first.severity ? "" : ` ${paint(SEVERITY_COLOURS[severity], severity)}:`}`;
  if (patternOf(finding) !== patternOf(first)) return `${start} ${printable(message)}`;
  const names = [
    ...(node === undefined || node === first.node ? [] : [`in "${node}"`]),
    ...(keys.join() === first.keys.join() ? [] : [`for ${keys.map((key) => `"${key}"`).join(", ")}`]),
  ];
  const line = linesOf(location.file)[location.line - 1] ?? "";
  const code = (line.trim().length > LONGEST_SNIPPET ? line.slice(location.column - 1) : line).trim();
  const snippet = code.length > LONGEST_SNIPPET ? `${code.slice(0, LONGEST_SNIPPET).toWellFormed()}...` : code;
  return `${start} ${names.length > 0 ? `${printable(names.join(" "))}: ` : ""}${paint("dim", printable(snippet))}`;
}

function render([finding, ...others]: Cause, isLong: boolean, context: FormatContext): string {
  const { paint } = context;
  const width = Number.isFinite(context.width) ? Math.min(context.width, WIDEST_PROSE) : Infinity;
  const framed = finding.related.filter(
    ({ location }) => !isLong && (others.length === 0 || location.file === finding.location.file),
  );
  const gutter = Math.max(...[finding, ...framed].map(({ location }) => String(location.line).length));
  const indent = " ".repeat(gutter);
  const note = (name: string, text: string): string => {
    const hanging = " ".repeat(`${indent} = ${name}: `.length);
    const lines = wrap(printable(text), width - hanging.length);
    return `${indent} ${paint("blue", "=")} ${paint("bold", `${name}:`)} ${lines.join(`\n${hanging}`)}`;
  };

  const tag = tagOf(finding, plain);
  const heading = wrap(`${tag}: ${printable(finding.message)}`, width).join("\n");
  const rows = [tagOf(finding, paint) + paint("bold", heading.slice(tag.length))];
  const arrow = (sign: string, at: Location): string => `${indent}${paint("blue", sign)} ${placeOf(at)}`;
  for (const [file, marks] of marksByFile({ ...finding, related: framed })) {
    const frame = codeFrame(marks, context.linesOf(file), gutter, context);
    rows.push(arrow(file === finding.location.file ? "-->" : ":::", marks[0].location));
    // The first and last rows of a frame are only margins.
    rows.push(...(isLong ? frame.slice(1, -1) : frame));
  }
  for (const related of finding.related) {
    if (!framed.includes(related)) rows.push(`${arrow(":::", related.location)}: ${printable(related.message)}`);
  }
  // Some messages name the path themselves, for the formats that show nothing else.
  if (finding.steps?.length && !finding.message.includes(PATH_START)) {
    rows.push(note("steps", PATH_START + finding.steps.map((step) => step.join(" + ")).join(" → ")));
  }
  rows.push(note("help", finding.help));
  for (const other of others) {
    rows.push(`${indent} ${paint("blue", "=")} ${paint("bold", "also:")} ${furtherPlace(other, finding, context)}`);
  }
  return `${rows.join("\n")}\n\n`;
}

/** A row for each rule, in the order of the report. */
function tally(causes: Cause[], { paint }: FormatContext): string {
  const byRule = groupBy(causes, ([first]) => first.rule);
  const width = Math.max(...byRule.keys().map((rule) => rule.length));
  const rows = byRule.entries().map(([rule, ofRule]) => {
    const counts = [...groupBy(ofRule.flat(), ({ severity }) => severity)].map(([severity, findings]) =>
      counted(findings.length, severity),
    );
    const shared = ofRule.flat().length > ofRule.length ? `, from ${counted(ofRule.length, "cause")}` : "";
    return `${paint("bold", rule.padEnd(width))}  ${counts.join(" and ")}${shared}\n`;
  });
  return `${[...rows].join("")}\n`;
}

export const full: Format = ({ findings }, context) => {
  const causes = byCause(findings);
  const isLong = findings.length > SHORT_REPORT;
  return causes.map((cause) => render(cause, isLong, context)).join("") + (isLong ? tally(causes, context) : "");
};
