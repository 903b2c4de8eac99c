import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ALL_RULES, check, RULE_NAMES } from "@contract-check/analyzer";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHECKOUT } from "./workspace.ts";

const PAGES = join(CHECKOUT, "docs/rules");
const HEADINGS = ["What it finds", "Why it matters", "Bad", "Good", "In Python", "Limits", "When to turn it off"];
const EXAMPLES = ["Bad", "Good"];

const pageOf = (name) => readFileSync(join(PAGES, `${name}.md`), "utf8").replaceAll("\r\n", "\n");
const fileOf = (id, heading) => `${id}.${heading}.ts`;

function sectionsOf(id) {
  const sections = pageOf(id).split(/^## /m).slice(1);
  return Object.fromEntries(sections.map((section) => section.match(/(.*)\n([^]*)/).slice(1)));
}

let folder;
const reports = {};

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-pages-")));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  symlinkSync(join(CHECKOUT, "node_modules"), join(folder, "node_modules"), "junction");
  for (const id of RULE_NAMES) {
    for (const heading of EXAMPLES) {
      writeFileSync(join(folder, fileOf(id, heading)), sectionsOf(id)[heading].match(/```ts\n([^]*?)```/)[1]);
    }
  }
  for (const preset of ["recommended", "strict"]) reports[preset] = await check({ cwd: folder, preset });
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function rulesFoundIn(file, preset) {
  const findings = reports[preset].findings.filter(({ location }) => location.file === file);
  return [...new Set(findings.map(({ rule }) => rule))];
}

test("every page belongs to a rule", () => {
  expect(readdirSync(PAGES).sort()).toEqual(["README", ...RULE_NAMES].map((name) => `${name}.md`).sort());
});

test("no example crashes the checker", () => {
  expect([...reports.recommended.crashes, ...reports.strict.crashes]).toEqual([]);
});

describe.each(ALL_RULES.map((rule) => [rule.id, rule]))(
  "%s",
  (id, { summary, severity, preset, options = {}, compare }) => {
    test("has the usual parts, and agrees with the registry", () => {
      const page = pageOf(id);
      expect(page.split("\n## ")[0]).toBe(`# ${id}\n\n${summary}.\n\nLevel: ${severity}. Preset: ${preset}.\n`);
      expect(Object.keys(sectionsOf(id))).toEqual(HEADINGS);
      for (const text of Object.values(sectionsOf(id))) expect(text.trim()).not.toBe("");
      for (const option of Object.keys(options)) expect(page).toContain(`\`${option}\``);
      expect(pageOf("README").replace(/ +/g, " ")).toContain(`| [${id}](${id}.md) | ${severity} | ${summary} |`);
    });

    // The examples of a rule that compares two revisions are tried in threads/deploy.test.ts.
    test.skipIf(compare)("the bad example shows this fault and no other", () => {
      const file = fileOf(id, "Bad");
      expect(rulesFoundIn(file, preset)).toContain(id);
      expect(rulesFoundIn(file, "recommended").filter((rule) => rule !== id)).toEqual([]);
    });

    test("the good example is understood and clean", () => {
      const file = fileOf(id, "Good");
      expect(reports[preset].graphs.map(({ location }) => location.file)).toContain(file);
      expect(rulesFoundIn(file, preset)).not.toContain(id);
      expect(rulesFoundIn(file, "recommended")).toEqual([]);
    });

    test.each(EXAMPLES)("the example under %s compiles a graph on LangGraph", async (heading) => {
      const { graph } = await import(join(folder, fileOf(id, heading)));
      expect(graph.lg_is_pregel).toBe(true);
    });
  },
);
