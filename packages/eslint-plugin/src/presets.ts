import {
  ALL_RULES,
  type Config,
  findProjectRoot,
  InputError,
  isRuleOn,
  nameAtLevel,
  policyAt,
} from "@contract-check/analyzer";
import type { Preset } from "@contract-check/core";
import type { ESLint, Linter } from "eslint";
import { digestOf } from "./digest.ts";
import { NAMESPACE } from "./rules.ts";

const NO_CONFIG: Config = { preset: "recommended", ignore: [] };
const ESLINT_LEVELS = { error: "error", warning: "warn" } as const;

/** ESLint fixes each rule's level before it lints, so the levels of contract-check.json have to go into the preset. */
function levelsOf(preset: Preset): Linter.RulesRecord {
  const policy = policyAt(findProjectRoot(process.cwd()));
  const config = policy instanceof InputError ? NO_CONFIG : policy.config;
  // A rule that the file turns off is left on here and reports nothing, as another package's file may want it.
  const rules = ALL_RULES.filter(({ id }) => isRuleOn(id, { preset }) || isRuleOn(id, config));
  return Object.fromEntries(
    rules.flatMap(({ id, severity }) => {
      const level = config.rules?.[id]?.level;
      const usual = level && level !== "off" ? level : severity;
      const other = usual === "error" ? "warning" : "error";
      return [
        [`${NAMESPACE}/${id}`, ESLINT_LEVELS[usual]],
        [`${NAMESPACE}/${nameAtLevel(id, other)}`, ESLINT_LEVELS[other]],
      ];
    }),
  );
}

export function presetConfig(preset: Preset, plugin: ESLint.Plugin): Linter.Config {
  return {
    name: `${NAMESPACE}/${preset}`,
    plugins: { [NAMESPACE]: plugin },
    // `eslint --cache` serialises the config to tell whether a result still holds. Nothing else pays for the digest.
    settings: { [NAMESPACE]: { preset, digest: { toJSON: (): string => digestOf(process.cwd()) } } },
    rules: levelsOf(preset),
  };
}
