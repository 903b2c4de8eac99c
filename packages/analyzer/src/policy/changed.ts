import type { Graph } from "@contract-check/core";
import { isSearched, type Project } from "../project/project.ts";
import { isWithin } from "../system/paths.ts";
import type { Config } from "./config.ts";
import { type Base, textsAt } from "./git.ts";
import { entriesOf, type Entry } from "./known-faults.ts";
import { IDENTITY, type Likeness, Pairing, SAME_FAULT } from "./pairing.ts";
import { openProblems, review, type Review } from "./review.ts";
import type { Problem } from "./rules.ts";

const byCount: Likeness["hasWriters"] = (known, present) =>
  (present.writers?.length ?? 0) <= (known.writers?.length ?? 0);

/** A branch may move code to another file and give nodes new names. */
const MOVED_FAULT: Likeness[] = [
  { fields: IDENTITY, hasWriters: byCount },
  { fields: ["rule", "key", "code"], hasWriters: byCount },
];

/** A project before a branch. */
export interface Earlier {
  entries: Entry[];
  graphs: Graph[];
}

/**
 * What was wrong at `base`. The whole project is judged as it was then, rather than findings filtered by the
 * changed lines, because a change to a schema causes findings in files that nobody touched.
 */
export function projectAt(base: Base, project: Project, config: Config): Earlier {
  const texts = textsAt(base, {
    file: (name) => isSearched(name) || name.endsWith(".json"),
    submodule: (folder) => [...project.analyze().files].some((file) => isWithin(file, folder)),
  });
  try {
    for (const [file, text] of texts) project.setBuffer(file, text);
    const entries = [...entriesOf(openProblems(review(project, { config })), project).values()].flat();
    return { entries, graphs: project.analyze().graphs };
  } finally {
    for (const file of texts.keys()) project.setBuffer(file, undefined);
  }
}

/** The open problems that `earlier` already had. */
export function olderProblems(judged: Review, earlier: Entry[], project: Project): Set<Problem> {
  const pairing = new Pairing(earlier);
  const [baselined, open] = [entriesOf(judged.baselined, project), entriesOf(openProblems(judged), project)];
  for (const likenesses of [SAME_FAULT, MOVED_FAULT]) {
    // An old fault excuses one finding. If the baseline has used it, it cannot excuse a second here.
    pairing.pair(baselined, likenesses);
    pairing.pair(open, likenesses);
  }
  return pairing.known(open);
}
