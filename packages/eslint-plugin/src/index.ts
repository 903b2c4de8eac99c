import { ALL_RULES, nameAtLevel } from "@contract-check/analyzer";
import type { ESLint, Linter, Rule } from "eslint";
import { version } from "../../../package.json";
import { presetConfig } from "./presets.ts";
import { NAMESPACE, ruleFor } from "./rules.ts";

export interface Plugin extends ESLint.Plugin {
  meta: { name: string; namespace: string; version: string };
  rules: Record<string, Rule.RuleModule>;
  configs: { readonly recommended: Linter.Config; readonly strict: Linter.Config };
}

const plugin: Plugin = {
  meta: { name: NAMESPACE, namespace: NAMESPACE, version },
  // typescript-eslint and ESLint describe the same rule object with types that do not fit each other.
  rules: Object.fromEntries(
    ALL_RULES.flatMap((rule) =>
      [rule.id, nameAtLevel(rule.id, "error"), nameAtLevel(rule.id, "warning")].map((name) => [
        name,
        ruleFor(rule, name) as unknown as Rule.RuleModule,
      ]),
    ),
  ),
  // An editor evaluates its ESLint config again without loading the plugin again, and should get today's levels.
  configs: {
    get recommended() {
      return presetConfig("recommended", plugin);
    },
    get strict() {
      return presetConfig("strict", plugin);
    },
  },
};

export default plugin;
// `require` returns the module's namespace, not its default export.
export const { meta, rules, configs } = plugin;
