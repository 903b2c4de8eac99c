import { ALL_RULES, type Config, isRuleOn } from "@contract-check/analyzer";

export type RuleOptions = Record<string, number>;

/** What an ESLint config asks of one file. */
export interface Overrides {
  isStrict: boolean;
  /** The rules that ESLint runs. */
  rules: Map<string, RuleOptions | undefined>;
}

/** ESLint can add rules and set their options. A rule that the config file turns off stays off, as it is in the gate. */
export function withOverrides(config: Config, { isStrict, rules }: Overrides): Config {
  const merged: Required<Config> = { ...config, rules: { ...config.rules } };
  if (isStrict) merged.preset = "strict";
  for (const { id, severity } of ALL_RULES) {
    const own = config.rules?.[id];
    if (!rules.has(id) || own?.level === "off") continue;
    const options = rules.get(id);
    if (!isRuleOn(id, merged)) merged.rules[id] = { ...own, level: severity };
    if (options) merged.rules[id] = { ...merged.rules[id], options: { ...own?.options, ...options } };
  }
  return merged;
}
