import { type Fault, type Graph, type Rule, RULES, type Settings, type Severity } from "@contract-check/core";

/** A finding, or something wrong that belongs to no graph. */
export interface Problem extends Fault {
  rule: string;
  severity: Severity;
  graph?: Graph;
}

/** What a config, a list or a report needs to know of a rule. */
export type RuleInfo = Omit<Rule, "check">;

/** Judges comments rather than graphs, so it is not among the core's rules. */
export const UNUSED_SUPPRESSION: RuleInfo = {
  id: "unused-suppression",
  summary: "A contract-check-ignore comment that silences nothing",
  severity: "warning",
  preset: "recommended",
};

/** Every rule that a config, a baseline or a report can name. */
export const ALL_RULES: readonly RuleInfo[] = [...RULES, UNUSED_SUPPRESSION];
export const RULE_NAMES: readonly string[] = ALL_RULES.map((rule) => rule.id);

export const PRESETS = ["recommended", "strict"] as const;
export const LEVELS = ["error", "warning", "off"] as const;

export function isRuleOn(name: string, settings: Settings): boolean {
  const level = settings.rules?.[name]?.level;
  if (level !== undefined) return level !== "off";
  return ALL_RULES.some((rule) => rule.id === name && (rule.preset === "recommended" || settings.preset === "strict"));
}
