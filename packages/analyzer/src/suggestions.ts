import { type Finding, remember } from "@contract-check/core";
import type { Program } from "./ir/nodes.ts";
import { languageOf } from "./languages/index.ts";
import type { Project } from "./project/project.ts";
import { type Edit, editsByFile } from "./remedies/edits.ts";
import type { Codebase, Draft, Suggestion } from "./remedies/suggestion.ts";

const drafts = new WeakMap<Codebase, Map<Finding, Draft[]>>();

function draftsFor(finding: Finding, { codebase }: Project): Draft[] {
  return remember(
    remember(drafts, codebase, () => new Map()),
    finding,
    () =>
      (finding.remedies ?? [])
        .flatMap((remedy) => languageOf(finding.location.file)?.suggest(remedy, codebase, finding) ?? [])
        .map((draft) => ({
          ...draft,
          isAutomatic: !!draft.isAutomatic && !draft.edits.some(({ file }) => codebase.isIgnored(file)),
        })),
  );
}

function withoutOrphans(edits: Edit[], codebase: Codebase<Program>): Edit[] {
  return [...Map.groupBy(edits, ({ file }) => languageOf(file)!)].flatMap(([language, own]) =>
    language.withoutOrphans(own, codebase),
  );
}

/** The edits that would repair a finding, best first. The finding must come from the project as it now stands. */
export function suggestionsFor(finding: Finding, project: Project): Suggestion[] {
  if (!finding.remedies?.length) return [];
  return draftsFor(finding, project).map(({ dropsUse, edits, ...rest }) => ({
    ...rest,
    edits: [...editsByFile(dropsUse ? withoutOrphans(edits, project.codebase) : edits).values()].flat(),
  }));
}

/** The automatic edits of some findings, made to go together. One repair can make way for another. */
export function automaticFixes(
  findings: Finding[],
  project: Project,
): { fixed: { finding: Finding; title: string }[]; edits: Map<string, Edit[]> } {
  const fixed = findings.flatMap((finding) =>
    draftsFor(finding, project).flatMap((draft) => (draft.isAutomatic ? [{ finding, ...draft }] : [])),
  );
  const edits = fixed.flatMap((fix) => fix.edits);
  return { fixed, edits: editsByFile(withoutOrphans(edits, project.codebase)) };
}
