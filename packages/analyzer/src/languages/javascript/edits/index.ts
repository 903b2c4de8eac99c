import type { Finding, Remedy } from "@contract-check/core";
import type { Draft } from "../../../remedies/suggestion.ts";
import { addAppendReducer } from "./add-append-reducer.ts";
import { addKey } from "./add-key.ts";
import { addOutputSchema } from "./add-output-schema.ts";
import type { Codebase, Suggest } from "./code.ts";
import { copyBeforeMutating } from "./copy-before-mutating.ts";
import { dropStateSpread } from "./drop-state-spread.ts";
import { overwrite } from "./overwrite.ts";
import { renameKey } from "./rename-key.ts";
import { returnNewItems } from "./return-new-items.ts";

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

export function suggest(remedy: Remedy, codebase: Codebase, finding: Finding): Draft | undefined {
  return (SUGGESTERS[remedy.kind] as Suggest<Remedy["kind"]>)(remedy, codebase, finding);
}
