// The built package has a trimmed compiler, and the source, which most tests import, has the whole one.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { check } from "@contract-check/analyzer";
import * as fc from "fast-check";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { check as builtCheck } from "../dist/index.js";
import { trimCompiler } from "../packages/analyzer/build/trim.ts";
import { mangled } from "./reliability/mangle.ts";
import { graphWith, STRAY } from "./reliability/programs.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

const trimmed = createRequire(join(CHECKOUT, "package.json"))("#compiler").ts;

async function expectSameReport(cwd) {
  const report = await builtCheck({ cwd, preset: "strict" });
  expect(report.findings.length).toBeGreaterThan(0);
  expect(report).toEqual(await check({ cwd, preset: "strict" }));
}

test.each(readdirSync(join(CHECKOUT, "fixtures")))("both compilers give the same report on fixtures/%s", (folder) => {
  const user = workspace({ "package.json": "{}" });
  cpSync(join(CHECKOUT, "fixtures", folder), user.root, { recursive: true });
  return expectSameReport(user.root);
});

test("both compilers resolve alike through configs and manifests with errors", () => {
  const work = `export const work = () => (${STRAY});`;
  const importing = (specifier) => graphWith({ before: `import { work } from "${specifier}";`, work: "work" });
  const user = workspace({
    "package.json": '{ "imports": { "#work": { "types@>=9": "./no.ts", "default": "./work.ts" }, "#bad": 1 } }',
    "tsconfig.json": `{ "extends": ["./base", "@gone/config", "./tsconfig"], "include": ["**", 1], "files": 2,
      "compilerOptions": { "target": "es9", "stric": true, "lib": ["no"] }, "watchOptions": { "no": 1 }, oops }`,
    "base.json": '{ "compilerOptions": { "paths": { "@/*": ["${configDir}/*"] } } }',
    "work.ts": work,
    "old/package.json": '{ "typesVersions": { ">=1": { "*": ["new/*"] }, "?": {} }, "main": 3 }',
    "old/index.js": work,
    ...Object.fromEntries(["#work", "#bad", "@/work", "./old"].map((name, at) => [`graph${at}.ts`, importing(name)])),
  });
  return expectSameReport(user.root);
});

test("both compilers find the same syntax errors in mangled fixtures", async () => {
  const integers = fc.noBias(fc.array(fc.nat(), { minLength: 100, maxLength: 100 }));
  const errorsOf = (compiler, file, text) =>
    compiler.createSourceFile(file, text, ts.ScriptTarget.Latest).parseDiagnostics.map((one) => one.messageText);
  let count = 0;
  for (const choices of await fc.sample(integers, { seed: 1, numRuns: 200 })) {
    const { text } = mangled(choices);
    for (const file of ["one.ts", "one.tsx", "one.js", "one.json"]) {
      const errors = errorsOf(ts, file, text);
      expect(errorsOf(trimmed, file, text)).toEqual(errors);
      count += errors.length;
    }
  }
  expect(count).toBeGreaterThan(0);
});

test("the build stops when the compiler lacks a member that the analyzer calls", () => {
  expect(() => trimCompiler("(() => { function kept() {} })()", ["kept", "gone"])).toThrow("does not declare gone");
});

test("the trimmed compiler ships with its licence", () => {
  const read = (name) => readFileSync(join(CHECKOUT, "dist", "ts-morph", name), "utf8");
  expect(read("compiler.cjs").slice(0, 300)).toContain("Apache License");
  expect(read("LICENSE.txt")).toContain("Apache License");
});
