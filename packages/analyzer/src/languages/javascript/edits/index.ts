import type { Finding, Remedy } from "@contract-check/core";
import type { Project } from "../../../project/project.ts";
import { addAppendReducer } from "./add-append-reducer.ts";
import { addKey } from "./add-key.ts";
import { addOutputSchema } from "./add-output-schema.ts";
import { copyBeforeMutating } from "./copy-before-mutating.ts";
import { dropStateSpread } from "./drop-state-spread.ts";
import type { Edit, Suggestion } from "./edits.ts";
import { overwrite } from "./overwrite.ts";
import { renameKey } from "./rename-key.ts";
import { returnNewItems } from "./return-new-items.ts";
import type { Suggest } from "./suggest.ts";

export type { Edit, Suggestion };

const SUGGESTERS: { [Kind in Remedy["kind"]]: Suggest<Kind> } = {
  "rename-key": renameKey,
  "add-key": addKey,
  "add-append-reducer": addAppendReducer,
  "return-new-items": returnNewItems,
  "drop-state-spread": dropStateSpread,
  "copy-before-mutating": copyBeforeMutating,
  overwrite,
  "add-output-schema": addOutputSchema,
};

/** The edits that would repair a finding, best first. The finding must come from the project as it now stands. */
export function suggestionsFor(finding: Finding, project: Project): Suggestion[] {
  return (finding.remedies ?? []).flatMap(
    (remedy) => (SUGGESTERS[remedy.kind] as Suggest<Remedy["kind"]>)(remedy, project, finding) ?? [],
  );
}
