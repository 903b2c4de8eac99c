import { type Fault, type Finding, type Rule, RULES, type Settings, type Severity } from "@contract-check/core";
import { InputError } from "../system/input-error.ts";
import { unknownChoice } from "./choice.ts";

/** A finding, or something wrong that belongs to no graph. */
export interface Problem extends Fault, Partial<Pick<Finding, "graph" | "ownSeverity" | "reachedBy">> {
  rule: string;
  severity: Severity;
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

/** Takes the name as ESLint spells it too. Throws an `InputError` for an unknown one. */
export function ruleNamed(given: string): RuleInfo {
  const name = given.replace(/^contract-check\/|\/(error|warning)$/g, "");
  const rule = ALL_RULES.find(({ id }) => id === name);
  if (!rule) throw new InputError(unknownChoice("rule", name, RULE_NAMES));
  return rule;
}

export const PRESETS = ["recommended", "strict"] as const;
export const LEVELS = ["error", "warning", "off"] as const;

export function isRuleOn(name: string, settings: Settings): boolean {
  const level = settings.rules?.[name]?.level;
  if (level !== undefined) return level !== "off";
  return ALL_RULES.some((rule) => rule.id === name && (rule.preset === "recommended" || settings.preset === "strict"));
}

/** It finds nothing without a revision to compare with, so its comments and baseline entries are never known to be idle. */
export function needsRevision(name: string): boolean {
  return RULES.some((rule) => rule.id === name && "compare" in rule);
}

/** The settings with a rule turned on, at its own levels unless they give it one. */
export function withRuleOn<Given extends Settings>(settings: Given, { id, severity }: RuleInfo): Given {
  if (isRuleOn(id, settings)) return settings;
  const level = isRuleOn(id, { preset: settings.preset }) ? undefined : severity;
  return { ...settings, rules: { ...settings.rules, [id]: { ...settings.rules?.[id], level } } };
}
