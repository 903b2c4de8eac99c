import type { RuleInfo } from "@contract-check/analyzer";
import type { JSONSchema, TSESLint } from "@typescript-eslint/utils";
import type { Overrides, RuleOptions } from "./overrides.ts";
import { type Report, reportsFor } from "./reports.ts";

export const NAMESPACE = "contract-check";

type PluginRule = TSESLint.RuleModule<"text", [RuleOptions?], { recommended: boolean }>;

/** One pass of the linter over one text. Every rule is created before the first one reports. */
interface Pass {
  rules: Overrides["rules"];
  reports?: Report[];
}

let pass: Pass = { rules: new Map() };

function optionsSchema({ options }: RuleInfo): JSONSchema.JSONSchema4[] {
  if (!options) return [];
  // The defaults are left out: ESLint would fill them in, over the options of contract-check.json.
  const properties = Object.entries(options).map(([name, option]): [string, JSONSchema.JSONSchema4] => [
    name,
    { type: "integer", minimum: 0, description: option.description },
  ]);
  return [{ type: "object", properties: Object.fromEntries(properties), additionalProperties: false }];
}

/** The ESLint rule that reports under `name`, which is the id of `rule` or its name at one level. */
export function ruleFor(rule: RuleInfo, name: string): PluginRule {
  return {
    meta: {
      type: rule.preset === "recommended" ? "problem" : "suggestion",
      docs: {
        description: rule.summary,
        recommended: rule.preset === "recommended",
        // The pages ship beside `dist`, so they match the installed version.
        url: new URL(`../docs/rules/${rule.id}.md`, import.meta.url).href,
      },
      hasSuggestions: true,
      messages: { text: "{{text}}" },
      schema: name === rule.id ? optionsSchema(rule) : [],
    },
    create(context) {
      // Passes are told apart by their order, as oxlint hands out the same objects for every file.
      if (pass.reports || pass.rules.has(name)) pass = { rules: new Map() };
      const current = pass;
      current.rules.set(name, context.options[0]);
      return {
        Program() {
          const { filename, physicalFilename, settings, sourceCode } = context;
          const isStrict = (settings[NAMESPACE] as { preset?: unknown } | undefined)?.preset === "strict";
          // A processor's block, such as an example in Markdown, is no part of the project.
          current.reports ??=
            filename === physicalFilename
              ? reportsFor(filename, sourceCode.text, { isStrict, rules: current.rules })
              : [];
          for (const report of current.reports) if (report.rule === name) context.report(report.descriptor);
        },
      };
    },
  };
}
