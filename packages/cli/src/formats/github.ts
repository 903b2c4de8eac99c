import type { ReportedFinding } from "@contract-check/analyzer";
import type { Location } from "@contract-check/core";
import { printable } from "../terminal.ts";
import { type Format, placeOf } from "./format.ts";
import { repositoryPath } from "./repository.ts";

const escapeData = (text: string): string => printable(text).replaceAll("%", "%25");
const escapeProperty = (text: string): string => printable(text.replace(/[%:,]/g, encodeURIComponent));
const placeInRepository = (at: Location): string => placeOf({ ...at, file: repositoryPath(at.file) });

function annotation({ rule, severity, message, help, location, related }: ReportedFinding): string {
  const { file, line, endLine, column, endColumn } = location;
  const properties = {
    title: `contract-check (${rule})`,
    file: repositoryPath(file),
    line,
    endLine,
    // GitHub accepts columns only on an annotation of one line.
    ...(line === endLine && { col: column, endColumn }),
  };
  const lines = [
    // The job's log shows the message alone, so it repeats the place.
    `${placeInRepository(location)}: ${message}`,
    ...related.map((other) => `${placeInRepository(other.location)}: ${other.message}`),
    `help: ${help}`,
  ];
  const head = Object.entries(properties).map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  return `::${severity} ${head.join(",")}::${lines.map(escapeData).join("%0A")}\n`;
}

/** Workflow commands, which GitHub Actions turns into annotations. */
export const github: Format = ({ findings }) => findings.map(annotation).join("");
