import { type Project, type Suggestion, suggestionsFor } from "@contract-check/analyzer";
import type { Finding } from "@contract-check/core";

/**
 * A finding's edits: the one that is clearly right, or those that are left to the user.
 * An edit that remains because a likelier one cannot be made safely is not clear: it would add a misspelt key.
 */
export function fixesFor(finding: Finding, project: Project): { clear?: Suggestion; choices: Suggestion[] } {
  const suggestions = suggestionsFor(finding, project);
  // An output schema keeps every message in, and only the user knows whether the last one is the subgraph's answer.
  const isClear = finding.remedies?.length === 1 && finding.rule !== "message-leak";
  return isClear ? { clear: suggestions[0], choices: [] } : { choices: suggestions };
}
