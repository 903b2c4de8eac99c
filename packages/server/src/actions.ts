import {
  type Edit,
  editsByFile,
  type Problem,
  type Suggestion,
  suggestionsFor,
  suppressionFor,
} from "@contract-check/analyzer";
import { type Finding, visible } from "@contract-check/core";
import { type CodeAction, CodeActionKind, type Range, type WorkspaceEdit } from "vscode-languageserver";
import { diagnosticOf } from "./diagnostics.ts";
import { overlap, Places } from "./places.ts";
import type { Workspace } from "./workspace.ts";

interface Options {
  /** The editor can refuse an edit that was made for an older text. */
  takesVersions: boolean;
  pageOf: (rule: string) => string;
  lookAtDisk: () => void;
}

interface Offer extends Suggestion {
  finding: Finding;
  places: Places;
}

const isFinding = (problem: Problem): problem is Finding => problem.graph !== undefined;

function workspaceEdit(edits: Edit[], places: Places, takesVersions: boolean): WorkspaceEdit {
  const { editor } = places;
  const documentChanges = [...editsByFile(edits)].map(([file, own]) => ({
    textDocument: { uri: editor.uriOf(file), version: editor.documents.get(file)?.version ?? null },
    edits: own.map(({ start, end, text }) => ({
      range: { start: places.positionAt(file, start), end: places.positionAt(file, end) },
      newText: text,
    })),
  }));
  if (takesVersions) return { documentChanges };
  return { changes: Object.fromEntries(documentChanges.map((change) => [change.textDocument.uri, change.edits])) };
}

function offersAt(file: string | undefined, range: Range, workspace: Workspace): Offer[] {
  return workspace.projects().flatMap((live) => {
    const places = new Places(live.project, workspace.editor);
    const findings = workspace
      .problemsOf(live)
      .filter(isFinding)
      .filter(({ location }) => location.file === file && overlap(places.rangeOf(location), range));
    return [
      ...findings.flatMap((finding) =>
        suggestionsFor(finding, live.project).map((one) => ({ ...one, finding, places })),
      ),
      ...findings.flatMap((finding) => {
        const comment = suppressionFor(finding, live.project);
        return comment ? [{ ...comment, finding, places }] : [];
      }),
    ];
  });
}

/** The repairs of the findings in a range, and after them the comments that would silence those. */
export function actionsAt(uri: string, range: Range, workspace: Workspace, options: Options): CodeAction[] {
  const { editor } = workspace;
  let offers = offersAt(editor.fileOf(uri), range, workspace);
  // An edit to a closed file has no version to protect it, so it has to fit what the disk holds now.
  if (offers.some(({ edits }) => edits.some(({ file }) => !editor.documents.has(file)))) {
    options.lookAtDisk();
    offers = offersAt(editor.fileOf(uri), range, workspace);
  }
  // One comment, and often one repair, serves several findings on a line.
  return [...Map.groupBy(offers, ({ edits }) => JSON.stringify(edits)).values()].map((same) => {
    const { title, edits, isAutomatic, places } = same[0]!;
    return {
      title: visible(title),
      kind: CodeActionKind.QuickFix,
      diagnostics: same.map(({ finding }) => diagnosticOf(finding, places, options.pageOf)),
      isPreferred: isAutomatic,
      edit: workspaceEdit(edits, places, options.takesVersions),
    };
  });
}
