import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { editedText, inspect, suggestionsFor } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { planFixes } from "../../packages/cli/src/fixes/plan.ts";
import { FIXED_BY_ITSELF, LEFT_ALONE, LEFT_AS_A_CHOICE } from "./automatic.ts";
import { editedTexts, folderWithPackages, typeErrors, writeProject } from "./project.ts";

const root = folderWithPackages();
let count = 0;

async function open(files) {
  const folder = join(root, String(count++));
  writeProject(folder, { "contract-check.json": "{}", ...files });
  const [inspection] = await inspect({ cwd: folder });
  const findings = inspection.findings.filter(({ rule }) => /^(duplicate-append|whole-state-return)$/.test(rule));
  expect(findings, "findings to repair").not.toEqual([]);
  const offered = findings.flatMap((finding) => suggestionsFor(finding, inspection.project));
  return { file: join(folder, "graph.ts"), inspection, offered };
}

async function fixed(files) {
  const { file, inspection } = await open(files);
  const plan = planFixes(inspection);
  for (const [name, { text, edits }] of plan.files) writeFileSync(name, editedText(text, edits));
  return { file, left: plan.remaining.findings.map(({ rule }) => rule) };
}

async function chosen(files) {
  const { file, inspection, offered } = await open(files);
  expect(offered.map(({ isAutomatic }) => isAutomatic)).toEqual([false]);
  for (const [name, text] of editedTexts(offered[0].edits, inspection.project)) writeFileSync(name, text);
  return { file };
}

const resultOf = async (file) => (await import(file)).graph.invoke({});

test.each(FIXED_BY_ITSELF)("fixed: $name", async ({ files, result, text = "" }) => {
  expect(await resultOf((await open(files)).file)).not.toEqual(result);
  const { file, left } = await fixed(files);
  expect(left).toEqual([]);
  expect(readFileSync(file, "utf8")).toContain(text);
  expect(await resultOf(file)).toEqual(result);
});

test.each(LEFT_AS_A_CHOICE)("a choice: $name", async ({ files, result }) => {
  expect(await resultOf((await chosen(files)).file)).toEqual(result);
});

test.each(LEFT_ALONE)("left alone: $name", async ({ files }) => {
  expect((await open(files)).offered).toEqual([]);
});

test("CommonJS exports are followed to their users", async () => {
  const [{ files }] = FIXED_BY_ITSELF;
  const [node] = /\(state\) => .*\}\)(?=\))/.exec(files["graph.ts"]);
  const program = {
    "node.cjs": `const work = ${node};\nmodule.exports = { work };\n`,
    "graph.ts": `const { work } = require("./node.cjs");\n${files["graph.ts"].replace(node, "work")}`,
  };
  expect((await open(program)).offered).toMatchObject([{ isAutomatic: true }]);
  expect((await open({ ...program, "use.cjs": 'console.log(require("./node.cjs").work({}));' })).offered).toEqual([]);
});

test("every edited program compiles", { timeout: 120_000 }, async () => {
  const names = new Map([
    ...(await Array.fromAsync(FIXED_BY_ITSELF, async ({ name, files }) => [(await fixed(files)).file, name])),
    ...(await Array.fromAsync(LEFT_AS_A_CHOICE, async ({ name, files }) => [(await chosen(files)).file, name])),
  ]);
  expect(typeErrors([...names.keys()]).map(({ file, message }) => `${names.get(file) ?? file}: ${message}`)).toEqual(
    [],
  );
});
