import type { Finding, Remedy } from "@contract-check/core";
import type { Project } from "../../../project/project.ts";
import type { Suggestion } from "./edits.ts";

/** Turns one kind of remedy into edits, or declines where they might not compile or might do something else. */
export type Suggest<Kind extends Remedy["kind"]> = (
  remedy: Extract<Remedy, { kind: Kind }>,
  project: Project,
  finding: Finding,
) => Suggestion | undefined;
