export { check } from "./check.ts";
export { type CheckOptions, inspect, type Inspection, inspectScope, nextBaseline } from "./inspect.ts";
export { LiveProject, policyAt } from "./live-project.ts";
export { BASELINE_FILE, baselineText } from "./policy/baseline.ts";
export { unknownChoice } from "./policy/choice.ts";
export { type Config, CONFIG_FILE } from "./policy/config.ts";
export { nameAtLevel } from "./policy/eslint-directives.ts";
export { repositoriesOver } from "./policy/repository.ts";
export { causeOf, InputError } from "./system/input-error.ts";
export { linesOf } from "./policy/known-faults.ts";
export { childOf, foldersUpFrom, isWithin, realPath, relativePath, withSlashes } from "./system/paths.ts";
export { openProblems, type Policy, readPolicy, review, type Review } from "./policy/review.ts";
export {
  ALL_RULES,
  isRuleOn,
  PRESETS,
  type Problem,
  RULE_NAMES,
  type RuleInfo,
  ruleNamed,
  UNUSED_SUPPRESSION,
  withRuleOn,
} from "./policy/rules.ts";
export { findProjectRoot, isSearched, isSourceFile, Project } from "./project/project.ts";
export { type Report, type ReportedFinding, type ReportedGraph, reportOf } from "./report.ts";
export { composed, type Edit, editedText, editsByFile } from "./remedies/edits.ts";
export { LINE_END, Lines } from "./remedies/lines.ts";
export type { Suggestion } from "./remedies/suggestion.ts";
export type { ReportedFix } from "./reported-fixes.ts";
export { automaticFixes, suggestionsFor } from "./suggestions.ts";
export { suppressionFor } from "./suppression-edit.ts";
export { dialectOf } from "./languages/clues.ts";
export { cellsOf } from "./languages/index.ts";
export type { InCell } from "./languages/language.ts";
