import { causeOf, InputError, type LiveProject, type Problem } from "@contract-check/analyzer";
import { remember, visible } from "@contract-check/core";
import { type Diagnostic, DiagnosticSeverity, type PublishDiagnosticsParams, Range } from "vscode-languageserver";
import { Places } from "./places.ts";
import type { Workspace } from "./workspace.ts";

const SOURCE = "contract-check";
const LEVELS = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning };

type Entry = [file: string, Diagnostic];

export function diagnosticOf(problem: Problem, places: Places, pageOf: (rule: string) => string): Diagnostic {
  return {
    range: places.rangeOf(problem.location),
    severity: LEVELS[problem.severity],
    source: SOURCE,
    code: problem.rule,
    codeDescription: { href: pageOf(problem.rule) },
    message: `${visible(problem.message)}\n${visible(problem.help)}`,
    relatedInformation: problem.related.map(({ message, location }) => ({
      message: visible(message),
      location: { uri: places.editor.uriOf(location.file), range: places.rangeOf(location) },
    })),
  };
}

/** An error, since the command line exits 2. */
function failure(message: string, line = 1, column = 1): Diagnostic {
  const range = Range.create(line - 1, column - 1, line - 1, column);
  return { range, severity: LEVELS.error, source: SOURCE, message: visible(message) };
}

/** The file at fault may be closed, so each open file that would have been checked says so too. */
function brokenPolicy({ at, message }: InputError, live: LiveProject, workspace: Workspace): Entry[] {
  const { editor } = workspace;
  const { file, reason, line, column } = at!;
  const cause = failure(`Nothing is checked until this is mended: ${reason}`, line, column);
  const related = { message: visible(reason), location: { uri: editor.uriOf(file), range: cause.range } };
  const notice = { ...failure(`This file is not checked: ${message}`), relatedInformation: [related] };
  const { files } = live.project.analyze();
  const unchecked = [...editor.documents.keys()].filter((open) => files.has(open) && workspace.judges(live, open));
  return [[file, cause], ...unchecked.map((open): Entry => [open, notice])];
}

function entriesOf(live: LiveProject, workspace: Workspace, pageOf: (rule: string) => string): Entry[] {
  const review = live.review();
  if (review instanceof InputError) return brokenPolicy(review, live, workspace);
  const places = new Places(live.project, workspace.editor);
  return [
    ...workspace.problemsOf(live).map((one): Entry => [one.location.file, diagnosticOf(one, places, pageOf)]),
    ...review.crashes
      .filter(({ file }) => workspace.shows(file))
      .map(({ file, error }): Entry => [
        file,
        failure(`The check is incomplete after an internal error: ${causeOf(error)}`),
      ]),
  ];
}

/** For each file that has any. */
export function diagnosticsOf(workspace: Workspace, pageOf: (rule: string) => string): PublishDiagnosticsParams[] {
  const { editor } = workspace;
  // Projects that lie inside one another can see the same thing.
  const byFile = new Map<string, Map<string, Diagnostic>>();
  for (const [file, diagnostic] of workspace.projects().flatMap((live) => entriesOf(live, workspace, pageOf)))
    remember(byFile, file, () => new Map()).set(JSON.stringify([diagnostic.range, diagnostic.message]), diagnostic);
  return [...byFile].map(([file, distinct]) => ({
    uri: editor.uriOf(file),
    version: editor.documents.get(file)?.version,
    diagnostics: [...distinct.values()],
  }));
}
