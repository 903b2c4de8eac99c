import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ALL_RULES } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";
import { MUTATING, NODE, plugin, PLUGIN_URL, rulesIn, SPREAD_OUT } from "./linter.ts";

const ESLINT = join(CHECKOUT, "node_modules", "eslint", "bin", "eslint.js");
const CONFIG = `import contractCheck from "${PLUGIN_URL}";\nexport default [contractCheck.configs.recommended];\n`;

function project(files) {
  const user = workspace({ "eslint.config.mjs": CONFIG, ...files });
  const run = (...args) => spawnSync(process.execPath, [ESLINT, ...args], { cwd: user.root, encoding: "utf8" });
  return { ...user, run, eslint: (...args) => JSON.parse(run("--format", "json", ...args).stdout) };
}

test("--cache hides neither a finding that another file causes nor a change of config", () => {
  const user = project(SPREAD_OUT);
  expect(rulesIn(user.eslint("--cache"))).toEqual([]);
  const cache = user.read(".eslintcache");
  user.eslint("--cache");
  expect(user.read(".eslintcache")).toBe(cache);

  user.replace("state.js", "summary", "digest");
  expect(rulesIn(user.eslint("--cache"))).toEqual(["unknown-update-key"]);
  user.write({ "contract-check.json": '{ "ignore": ["nodes/"] }' });
  expect(rulesIn(user.eslint("--cache"))).toEqual([]);
});

test("--concurrency gives the same results", () => {
  const user = project({ ...SPREAD_OUT, [NODE]: MUTATING });
  const results = user.eslint();
  expect(rulesIn(results)).toEqual(["state-mutation"]);
  expect(user.eslint("--concurrency", "2")).toEqual(results);
});

test("the presets take their levels and extra rules from contract-check.json", () => {
  const config = '{ "preset": "strict", "rules": { "state-mutation": "warning" } }';
  const user = project({ ...SPREAD_OUT, [NODE]: MUTATING, "contract-check.json": config });
  const messages = user.eslint().flatMap((result) => result.messages);
  expect(Object.fromEntries(messages.map(({ ruleId, severity }) => [ruleId, severity]))).toEqual({
    "contract-check/unwritten-key": 1,
    "contract-check/state-mutation": 1,
  });
});

test("ts-morph is loaded only for a project with a graph", () => {
  const probe = `import { createRequire } from "node:module";
const { cache } = createRequire(import.meta.url);
process.on("exit", () => console.error(Object.keys(cache).some((file) => file.includes("ts-morph"))));\n${CONFIG}`;
  const loads = (files) => project({ ...files, "eslint.config.mjs": probe }).run("--cache").stderr;
  expect(loads({ "package.json": "{}", "main.js": "export const one = 1;" })).toBe("false\n");
  expect(loads(SPREAD_OUT)).toBe("true\n");
});

test("every rule has a page, and belongs to its presets", () => {
  for (const { id, preset } of ALL_RULES) {
    expect(existsSync(new URL(plugin.rules[id].meta.docs.url)), id).toBe(true);
    expect(plugin.configs.strict.rules).toHaveProperty([`contract-check/${id}`]);
    expect(`contract-check/${id}` in plugin.configs.recommended.rules).toBe(preset === "recommended");
  }
});
