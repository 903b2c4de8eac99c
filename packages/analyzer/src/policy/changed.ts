import { isSearched, type Project } from "../project/project.ts";
import type { Config } from "./config.ts";
import { textsAt } from "./git.ts";
import { entriesOf, type Entry, matchKnown } from "./known-faults.ts";
import { review, type Review } from "./review.ts";
import type { Problem } from "./rules.ts";

const problemsOf = (judged: Review): Problem[] => [
  ...judged.findings,
  ...judged.baselined,
  ...judged.unusedSuppressions,
];

/**
 * What was wrong at `commit`. The whole project is judged as it was then, rather than findings filtered by the
 * changed lines, because a change to a schema causes findings in files that nobody touched.
 */
export function entriesAt(commit: string, project: Project, config: Config): Entry[] {
  const texts = textsAt(project.root, commit, (name) => isSearched(name) || name.endsWith(".json"));
  try {
    for (const [file, text] of texts) project.setBuffer(file, text);
    return [...entriesOf(problemsOf(review(project, { config })), project).values()].flat();
  } finally {
    for (const file of texts.keys()) project.setBuffer(file, undefined);
  }
}

/** The problems that `earlier` already had, also where their code has moved or their node has a new name. */
export function olderProblems(judged: Review, earlier: Entry[], project: Project): Set<Problem> {
  return matchKnown(entriesOf(problemsOf(judged), project), earlier, [["rule", "key", "code"]]).old;
}
