import type { Settings } from "@contract-check/core";
import { type JsonValue, readJsonFile } from "./json-file.ts";
import { ALL_RULES, LEVELS, PRESETS, RULE_NAMES, type RuleInfo } from "./rules.ts";
import { childOf } from "../system/paths.ts";

export const CONFIG_FILE = "contract-check.json";

export interface Config extends Settings {
  /** Patterns as in `.gitignore`, relative to the project root. */
  ignore: string[];
}

type RuleSetting = NonNullable<Settings["rules"]>[string];

function readRuleSetting(rule: RuleInfo, value: JsonValue): RuleSetting {
  if (!value.isObject) return { level: value.oneOf("level", LEVELS) };
  const fields = value.fields("rule setting", ["level", "options"]);
  const options = fields.get("options")?.fields(`${rule.id} option`, Object.keys(rule.options ?? {})) ?? [];
  return {
    level: fields.get("level")?.oneOf("level", LEVELS),
    options: Object.fromEntries([...options].map(([name, option]) => [name, option.count()])),
  };
}

/** The defaults when the root has no config file. Throws an `InputError` when it has a broken one. */
export function readConfig(root: string, buffers?: ReadonlyMap<string, string>): Config {
  const file = readJsonFile(childOf(root, CONFIG_FILE), buffers);
  const fields = file?.fields("setting", ["$schema", "preset", "rules", "ignore"]);
  const given = fields?.get("rules")?.fields("rule", RULE_NAMES);
  const rules: Record<string, RuleSetting> = {};
  for (const rule of ALL_RULES) {
    const value = given?.get(rule.id);
    if (value) rules[rule.id] = readRuleSetting(rule, value);
  }
  return {
    preset: fields?.get("preset")?.oneOf("preset", PRESETS) ?? "recommended",
    rules,
    // People write "./old", which as a gitignore pattern would match nothing.
    ignore: (fields?.get("ignore")?.items() ?? []).map((pattern) => pattern.text().replace(/^(!?)\.\//, "$1/")),
  };
}
