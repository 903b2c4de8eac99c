import { ALL_RULES, type Config, withRuleOn } from "@contract-check/analyzer";

export type RuleOptions = Record<string, number>;

/** What an ESLint config asks of one file. */
export interface Overrides {
  isStrict: boolean;
  /** The rules that ESLint runs. */
  rules: Map<string, RuleOptions | undefined>;
}

/** ESLint can add rules and set their options. A rule that the config file turns off stays off, as it is in the gate. */
export function withOverrides(config: Config, { isStrict, rules }: Overrides): Config {
  let merged: Config = { ...config, preset: isStrict ? "strict" : config.preset };
  for (const rule of ALL_RULES) {
    const own = config.rules?.[rule.id];
    if (!rules.has(rule.id) || own?.level === "off") continue;
    merged = withRuleOn(merged, rule);
    const options = rules.get(rule.id);
    if (!options) continue;
    const setting = { ...merged.rules?.[rule.id], options: { ...own?.options, ...options } };
    merged.rules = { ...merged.rules, [rule.id]: setting };
  }
  return merged;
}
