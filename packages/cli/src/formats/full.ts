import type { InCell, ReportedFinding } from "@contract-check/analyzer";
import { groupBy, type Location, remember } from "@contract-check/core";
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

/** The marks in one file, or in one cell of a notebook. */
interface Frame {
  at: Location;
  lines: string[];
  marks: Mark[];
}

/** The code that a place is shown in, and its place there. */
function shownAt(location: Location, { cellOf, linesOf }: FormatContext): Partial<InCell> & Omit<InCell, "number"> {
  return cellOf?.(location) ?? { lines: linesOf(location.file), location };
}

function placeAndCell(at: Location, { cellOf }: FormatContext): string {
  const cell = cellOf?.(at);
  return cell ? `${placeOf(at)} (cell ${cell.number}, line ${cell.location.line})` : placeOf(at);
}

function framesOf({ location, severity, related }: ReportedFinding, context: FormatContext): Frame[] {
  const frames = new Map<string, Frame>();
  const add = (at: Location, look: Omit<Mark, "location">): Mark => {
    const { number, lines, location: shown } = shownAt(at, context);
    const mark = { ...look, location: shown };
    remember(frames, `${number} ${at.file}`, (): Frame => ({ at, lines, marks: [] })).marks.push(mark);
    return mark;
  };
  const primary = add(location, { label: "", character: "^", colour: SEVERITY_COLOURS[severity] });
  for (const { message, location: at } of related) {
    if (primary.label === "" && placeOf(at) === placeOf(location)) primary.label = message;
    else add(at, { label: message, character: "-", colour: "cyan" });
  }
  return [...frames.values()];
}

/** What is left of a message without the names that differ within a cause. */
const patternOf = ({ message }: ReportedFinding): string => message.replace(/"[^"]*"|\([^()]*\)/g, "");

/** A line for a further place of the cause that `first` shows: its code, or its message where that says more. */
function furtherPlace(finding: ReportedFinding, first: ReportedFinding, context: FormatContext): string {
  const { paint } = context;
  const { location, severity, node, keys, message } = finding;
  const start = `${placeAndCell(location, context)}:${severity === first.severity ? "" : ` ${paint(SEVERITY_COLOURS[severity], severity)}:`}`;
  if (patternOf(finding) !== patternOf(first)) return `${start} ${printable(message)}`;
  const names = [
    ...(node === undefined || node === first.node ? [] : [`in "${node}"`]),
    ...(keys.join() === first.keys.join() ? [] : [`for ${keys.map((key) => `"${key}"`).join(", ")}`]),
  ];
  const { lines, location: shown } = shownAt(location, context);
  const line = lines[shown.line - 1] ?? "";
  const code = (line.trim().length > LONGEST_SNIPPET ? line.slice(shown.column - 1) : line).trim();
  const snippet = code.length > LONGEST_SNIPPET ? `${code.slice(0, LONGEST_SNIPPET).toWellFormed()}...` : code;
  return `${start} ${names.length > 0 ? `${printable(names.join(" "))}: ` : ""}${paint("dim", printable(snippet))}`;
}

function render([finding, ...others]: Cause, isLong: boolean, context: FormatContext): string {
  const { paint } = context;
  const width = Number.isFinite(context.width) ? Math.min(context.width, WIDEST_PROSE) : Infinity;
  const framed = finding.related.filter(
    ({ location }) => !isLong && (others.length === 0 || location.file === finding.location.file),
  );
  const gutter = Math.max(
    ...[finding, ...framed].map(({ location }) => String(shownAt(location, context).location.line).length),
  );
  const indent = " ".repeat(gutter);
  const note = (name: string, text: string): string => {
    const hanging = " ".repeat(`${indent} = ${name}: `.length);
    const lines = wrap(printable(text), width - hanging.length);
    return `${indent} ${paint("blue", "=")} ${paint("bold", `${name}:`)} ${lines.join(`\n${hanging}`)}`;
  };

  const tag = tagOf(finding, plain);
  const heading = wrap(`${tag}: ${printable(finding.message)}`, width).join("\n");
  const rows = [tagOf(finding, paint) + paint("bold", heading.slice(tag.length))];
  const arrow = (sign: string, at: Location): string => `${indent}${paint("blue", sign)} ${placeAndCell(at, context)}`;
  for (const { at, lines, marks } of framesOf({ ...finding, related: framed }, context)) {
    const frame = codeFrame(marks, lines, gutter, context);
    rows.push(arrow(at === finding.location ? "-->" : ":::", at));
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
