import { isAbsolute } from "node:path";
import {
  causeOf,
  InputError,
  dialectOf,
  nameAtLevel,
  type Problem,
  type Project,
  realPath,
  suggestionsFor,
} from "@contract-check/analyzer";
import type { Finding, Severity } from "@contract-check/core";
import type { TSESLint } from "@typescript-eslint/utils";
import { type Overrides, withOverrides } from "./overrides.ts";
import { projectWith } from "./projects.ts";

export interface Report {
  rule: string;
  descriptor: TSESLint.ReportDescriptor<"text">;
}

/** Stands for whatever keeps a file from being checked, so that it does not pass in silence. */
const UNCHECKED = "unchecked-graph";

/** The ESLint rule that has this level, where the config has one. */
function nameFor(rule: string, severity: Severity, { rules }: Overrides): string {
  const name = nameAtLevel(rule, severity);
  return rules.has(name) ? name : rule;
}

function reportOf(
  rule: string,
  { message, help, location }: Problem,
  suggest?: TSESLint.ReportSuggestionArray<"text">,
): Report {
  const loc = {
    start: { line: location.line, column: location.column - 1 },
    end: { line: location.endLine, column: location.endColumn - 1 },
  };
  return { rule, descriptor: { loc, messageId: "text", data: { text: `${message} ${help}` }, suggest } };
}

/** ESLint can edit only the file that it lints. */
function suggestionsWithin(finding: Finding, project: Project): TSESLint.ReportSuggestionArray<"text"> {
  return suggestionsFor(finding, project)
    .filter(({ edits }) => edits.every(({ file }) => file === finding.location.file))
    .map(({ title, edits }) => ({
      messageId: "text",
      data: { text: title },
      fix: (fixer) => edits.map(({ start, end, text }) => fixer.replaceTextRange([start, end], text)),
    }));
}

/** An error, since the command line exits 2. */
function failure(cause: string, overrides: Overrides): Report {
  const { rules } = overrides;
  const [first = UNCHECKED] = rules.keys();
  const start = { line: 1, column: 0 };
  const text = `contract-check could not check this file: ${cause}`;
  return {
    rule: nameFor(rules.has(UNCHECKED) ? UNCHECKED : first, "error", overrides),
    descriptor: { loc: { start, end: start }, messageId: "text", data: { text } },
  };
}

/** What to report in a file that holds `text`, for all rules at once. */
export function reportsFor(filename: string, text: string, overrides: Overrides): Report[] {
  if (!isAbsolute(filename) || dialectOf(filename) !== "javascript") return [];
  const file = realPath(filename);
  const live = projectWith(file, text);
  const { files, crashes } = live.project.analyze();
  if (!files.has(file) && !crashes.some((crash) => crash.file === file)) return [];

  const judged = live.review((config) => withOverrides(config, overrides));
  if (judged instanceof InputError) return [failure(judged.message, overrides)];
  const isWanted = ({ rule, location }: Problem): boolean => location.file === file && overrides.rules.has(rule);
  // ESLint applies its own comments, and would call them unused if their findings were held back.
  const findings = [...judged.findings, ...judged.disabledForEslint].filter(isWanted);
  const nameOf = (problem: Problem): string =>
    judged.eslintNames.get(problem) ?? nameFor(problem.rule, problem.severity, overrides);
  return [
    ...findings.map((finding) => reportOf(nameOf(finding), finding, suggestionsWithin(finding, live.project))),
    ...judged.unusedSuppressions.filter(isWanted).map((problem) => reportOf(nameOf(problem), problem)),
    ...judged.crashes
      .filter((crash) => crash.file === file)
      .map(({ error }) => failure(`an internal error occurred: ${causeOf(error)}`, overrides)),
  ];
}
