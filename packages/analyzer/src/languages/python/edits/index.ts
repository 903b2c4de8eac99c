import type { Finding, Remedy } from "@contract-check/core";
import type { Draft } from "../../../remedies/suggestion.ts";
import { addAppendReducer } from "./add-append-reducer.ts";
import { addKey } from "./add-key.ts";
import type { Codebase, Suggest } from "./code.ts";
import { dropStateSpread } from "./drop-state-spread.ts";
import { returnNewItems } from "./return-new-items.ts";

const SUGGESTERS: { [Kind in Remedy["kind"]]?: Suggest<Kind> } = {
  "add-key": addKey,
  "add-append-reducer": addAppendReducer,
  "return-new-items": returnNewItems,
  "drop-state-spread": dropStateSpread,
};

export function suggest(remedy: Remedy, codebase: Codebase, finding: Finding): Draft | undefined {
  return (SUGGESTERS[remedy.kind] as Suggest<Remedy["kind"]> | undefined)?.(remedy, codebase, finding);
}
