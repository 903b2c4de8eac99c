import type { ReportedFinding } from "@contract-check/analyzer";
import { plain, printable, wrap } from "../terminal.ts";
import { codeFrame, type Mark } from "./code-frame.ts";
import { type Format, type FormatContext, placeOf, SEVERITY_COLOURS, tagOf } from "./format.ts";

/** Prose is hard to read in longer lines, however wide the terminal. */
const WIDEST_PROSE = 120;
const PATH_START = "START → ";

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

function render(finding: ReportedFinding, context: FormatContext): string {
  const { paint } = context;
  const width = Number.isFinite(context.width) ? Math.min(context.width, WIDEST_PROSE) : Infinity;
  const gutter = Math.max(...[finding, ...finding.related].map(({ location }) => String(location.line).length));
  const indent = " ".repeat(gutter);
  const note = (name: string, text: string): string => {
    const hanging = " ".repeat(`${indent} = ${name}: `.length);
    const lines = wrap(printable(text), width - hanging.length);
    return `${indent} ${paint("blue", "=")} ${paint("bold", `${name}:`)} ${lines.join(`\n${hanging}`)}`;
  };

  const tag = tagOf(finding, plain);
  const heading = wrap(`${tag}: ${printable(finding.message)}`, width).join("\n");
  const rows = [tagOf(finding, paint) + paint("bold", heading.slice(tag.length))];
  for (const [file, marks] of marksByFile(finding)) {
    const arrow = file === finding.location.file ? "-->" : ":::";
    rows.push(`${indent}${paint("blue", arrow)} ${placeOf(marks[0].location)}`);
    rows.push(...codeFrame(marks, context.linesOf(file), gutter, context));
  }
  // Some messages name the path themselves, for the formats that show nothing else.
  if (finding.steps?.length && !finding.message.includes(PATH_START)) {
    rows.push(note("steps", PATH_START + finding.steps.map((step) => step.join(" + ")).join(" → ")));
  }
  rows.push(note("help", finding.help));
  return `${rows.join("\n")}\n\n`;
}

export const full: Format = ({ findings }, context) => findings.map((finding) => render(finding, context)).join("");
