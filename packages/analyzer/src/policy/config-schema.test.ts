import Ajv from "ajv";
import { format } from "prettier";
import { expect, test } from "vitest";
import { ALL_RULES, LEVELS, PRESETS } from "./rules.ts";

const closed = (properties) => ({ type: "object", properties, additionalProperties: false });

function ruleSchema({ summary, options = {} }) {
  const named = Object.entries(options).map(([name, option]) => [name, { ...option, type: "integer", minimum: 0 }]);
  if (named.length === 0) return { description: summary, allOf: [{ $ref: "#/definitions/rule" }] };
  return { description: summary, ...levelOrObject(Object.fromEntries(named)) };
}

function levelOrObject(options) {
  const level = { $ref: "#/definitions/level" };
  return { anyOf: [level, closed({ level, options: closed(options) })] };
}

const schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "contract-check.json",
  // For editors, which otherwise flag both in a .json file.
  allowComments: true,
  allowTrailingCommas: true,
  ...closed({
    $schema: { type: "string" },
    preset: {
      description: "The rules to start from. strict adds design advice.",
      enum: PRESETS,
      default: "recommended",
    },
    ignore: {
      description: "Paths in which nothing is reported: patterns as in .gitignore, relative to this file.",
      type: "array",
      items: { type: "string" },
    },
    rules: closed(Object.fromEntries(ALL_RULES.map((rule) => [rule.id, ruleSchema(rule)]))),
  }),
  definitions: { level: { enum: LEVELS }, rule: levelOrObject({}) },
};

// After a change to the rules, `vitest run -u config-schema` writes the file again.
test("the shipped schema follows the rule registry", async () => {
  const text = await format(JSON.stringify(schema), { parser: "json", printWidth: 120 });
  await expect(text).toMatchFileSnapshot("../../../../schema.json");
});

test("the schema accepts settings and refuses mistakes", () => {
  const isValid = new Ajv({ strict: false }).compile(schema);
  const rules = { "lost-write": "error", "silent-drop": { level: "off" }, "subgraph-depth": { options: { max: 3 } } };
  expect(isValid({ preset: "strict", ignore: ["old"], rules })).toBe(true);
  expect(isValid({ rules: { "lost-writes": "off" } })).toBe(false);
  expect(isValid({ rules: { "lost-write": "warn" } })).toBe(false);
  expect(isValid({ rules: { "lost-write": { options: { max: 3 } } } })).toBe(false);
});
