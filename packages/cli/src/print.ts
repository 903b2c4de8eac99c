import { resolve } from "node:path";
import { cellsOf, type Inspection, linesOf, type Report, withSlashes } from "@contract-check/analyzer";
import { remember } from "@contract-check/core";
import { writeOutput } from "./files.ts";
import { concise } from "./formats/concise.ts";
import type { FormatContext } from "./formats/format.ts";
import { type FormatName, FORMATS } from "./formats/index.ts";
import { crashLines, summaryOf, type SummaryOptions } from "./summary.ts";
import { paintFor, plain } from "./terminal.ts";

export interface PrintOptions extends SummaryOptions {
  format: FormatName;
  outputFile?: string;
}

function contextFor(inspections: Inspection[], stream: NodeJS.WriteStream | undefined): FormatContext {
  const known = new Map<string, string[]>();
  const notebooks = new Map<string, ReturnType<typeof cellsOf>>();
  const read = (file: string): string => {
    const texts = inspections.map(({ project }) => project.text(withSlashes(resolve(file))));
    return texts.find((text) => text !== undefined) ?? "";
  };
  return {
    paint: stream ? paintFor(stream) : plain,
    width: (stream?.isTTY && stream.columns) || Infinity,
    linesOf: (file) => remember(known, file, () => linesOf(read(file))),
    cellOf: (at) => remember(notebooks, at.file, () => cellsOf(at.file, read(at.file)))?.(at),
  };
}

export function printSummary(report: Report, options: SummaryOptions, stream: NodeJS.WriteStream): void {
  process.stderr.write(crashLines(report, options));
  stream.write(summaryOf(report, options, paintFor(stream)));
}

/** Standard output gets the report and nothing else; whatever a person should see beside it goes to standard error. */
export function printReport(report: Report, inspections: Inspection[], options: PrintOptions): void {
  const { format, outputFile } = options;
  const { isText, render } = FORMATS[format];
  const text = render(report, contextFor(inspections, outputFile === undefined ? process.stdout : undefined));

  if (outputFile === undefined) {
    writeOutput(text, undefined);
    printSummary(report, options, isText ? process.stdout : process.stderr);
    return;
  }
  writeOutput(isText ? text + summaryOf(report, options, plain) : text, outputFile);
  // A job that fails should say why in its log.
  process.stderr.write(concise(report, contextFor(inspections, process.stderr)));
  printSummary(report, options, process.stderr);
}
