import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { editedText, inspect, suggestionsFor } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { planFixes } from "../../packages/cli/src/fixes/plan.ts";
import { FIXED_BY_ITSELF, LEFT_ALONE, LEFT_AS_A_CHOICE } from "./automatic.ts";
import { editedTexts, folderWithPackages, typeErrors, writeProject } from "./project.ts";

const root = folderWithPackages();
let count = 0;

function open(files) {
  const folder = join(root, String(count++));
  writeProject(folder, { "contract-check.json": "{}", ...files });
  const [inspection] = inspect({ cwd: folder });
  const findings = inspection.findings.filter(({ rule }) => /^(duplicate-append|whole-state-return)$/.test(rule));
  expect(findings, "findings to repair").not.toEqual([]);
  const offered = findings.flatMap((finding) => suggestionsFor(finding, inspection.project));
  return { file: join(folder, "graph.ts"), inspection, offered };
}

function fixed(files) {
  const { file, inspection } = open(files);
  const plan = planFixes(inspection);
  for (const [name, { text, edits }] of plan.files) writeFileSync(name, editedText(text, edits));
  return { file, left: plan.remaining.findings.map(({ rule }) => rule) };
}

function chosen(files) {
  const { file, inspection, offered } = open(files);
  expect(offered.map(({ isAutomatic }) => isAutomatic)).toEqual([false]);
  for (const [name, text] of editedTexts(offered[0].edits, inspection.project)) writeFileSync(name, text);
  return { file };
}

const resultOf = async (file) => (await import(file)).graph.invoke({});

test.each(FIXED_BY_ITSELF)("fixed: $name", async ({ files, result, text = "" }) => {
  expect(await resultOf(open(files).file)).not.toEqual(result);
  const { file, left } = fixed(files);
  expect(left).toEqual([]);
  expect(readFileSync(file, "utf8")).toContain(text);
  expect(await resultOf(file)).toEqual(result);
});

test.each(LEFT_AS_A_CHOICE)("a choice: $name", async ({ files, result }) => {
  expect(await resultOf(chosen(files).file)).toEqual(result);
});

test.each(LEFT_ALONE)("left alone: $name", ({ files }) => {
  expect(open(files).offered).toEqual([]);
});

test("CommonJS exports are followed to their users", () => {
  const [{ files }] = FIXED_BY_ITSELF;
  const [node] = /\(state\) => .*\}\)(?=\))/.exec(files["graph.ts"]);
  const program = {
    "node.cjs": `const work = ${node};\nmodule.exports = { work };\n`,
    "graph.ts": `const { work } = require("./node.cjs");\n${files["graph.ts"].replace(node, "work")}`,
  };
  expect(open(program).offered).toMatchObject([{ isAutomatic: true }]);
  expect(open({ ...program, "use.cjs": 'console.log(require("./node.cjs").work({}));' }).offered).toEqual([]);
});

test("every edited program compiles", { timeout: 120_000 }, () => {
  const names = new Map([
    ...FIXED_BY_ITSELF.map(({ name, files }) => [fixed(files).file, name]),
    ...LEFT_AS_A_CHOICE.map(({ name, files }) => [chosen(files).file, name]),
  ]);
  expect(typeErrors([...names.keys()]).map(({ file, message }) => `${names.get(file) ?? file}: ${message}`)).toEqual(
    [],
  );
});
