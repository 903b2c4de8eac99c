import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ALL_RULES, check } from "@contract-check/analyzer";
import { RULES } from "@contract-check/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { filesIn } from "../files.ts";
import { disagreements, gapDisagreements, gapMarkersIn, markersIn } from "../markers.ts";
import { askPython, pythonTest } from "../python.ts";
import { CHECKOUT } from "../workspace.ts";

/** These judge one revision against another, so one program cannot show them. */
const isOfOneProgram = (rule) => !rule.compare;

const FOLDER = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-python-rules-")));
afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));

cpSync(join(CHECKOUT, "fixtures/python/rules"), join(FOLDER, "rules"), { recursive: true });
mkdirSync(join(FOLDER, "pages"));
for (const { id } of ALL_RULES.filter(isOfOneProgram)) {
  const page = readFileSync(join(CHECKOUT, "docs/rules", `${id}.md`), "utf8").replaceAll("\r\n", "\n");
  for (const [, kind, code] of page.matchAll(/^(Bad|Good):\n\n```python\n([^]*?)```/gm))
    writeFileSync(join(FOLDER, "pages", `${id}-${kind}.py`), code);
}
const PROGRAMS = filesIn(FOLDER, "**/*.py");

let recommended, strict;
beforeAll(async () => {
  recommended = await check({ cwd: FOLDER });
  strict = await check({ cwd: FOLDER, preset: "strict" });
});

const inFile = (file, items) => items.filter(({ location }) => location.file === file);

/** A rule's own findings under its preset, and those of the other recommended rules. */
function findingsIn(file, { id, preset }) {
  return {
    own: inFile(file, (preset === "strict" ? strict : recommended).findings).filter(({ rule }) => rule === id),
    others: inFile(file, recommended.findings).filter(({ rule }) => rule !== id),
  };
}

test("every program has a graph, and is read without a crash", () => {
  expect([...recommended.crashes, ...strict.crashes, ...recommended.unreadable]).toEqual([]);
  expect(PROGRAMS.filter((file) => inFile(file, recommended.graphs).length === 0)).toEqual([]);
});

/** The names are those of fixtures/rules: a hit has its rule's level unless its name ends in another. */
describe.each(RULES.filter(isOfOneProgram).map((rule) => [rule.id, rule]))("the fixtures of %s", (id, rule) => {
  const files = filesIn(FOLDER, `rules/${id}/*`);
  const hits = files.filter((file) => file.includes("/hit-"));

  test("are hits and at least as many near misses", () => {
    expect(files.filter((file) => markersIn(FOLDER, file).some((marker) => marker.rule === id))).toEqual(hits);
    expect(hits.length).toBeGreaterThan(0);
    expect(files.length - hits.length).toBeGreaterThanOrEqual(hits.length);
  });

  test.each(files)("%s", (file) => {
    const { own, others } = findingsIn(file, rule);
    const gaps = inFile(file, recommended.graphs).flatMap((graph) => graph.gaps);
    expect([
      ...disagreements(markersIn(FOLDER, file), [...own, ...others]),
      ...gapDisagreements(gapMarkersIn(FOLDER, file), gaps),
    ]).toEqual([]);
    for (const { severity } of own) expect(severity).toBe(file.match(/-(error|warning)\.py$/)?.[1] ?? rule.severity);
  });
});

describe.each(ALL_RULES.filter(isOfOneProgram).map((rule) => [rule.id, rule]))("the page of %s", (id, rule) => {
  test("has a bad example with this fault and no other", () => {
    const { own, others } = findingsIn(`pages/${id}-Bad.py`, rule);
    expect(own).not.toEqual([]);
    expect(others.map(({ message }) => message)).toEqual([]);
  });

  test("has a good example that is clean", () => {
    const { own, others } = findingsIn(`pages/${id}-Good.py`, rule);
    expect(PROGRAMS).toContain(`pages/${id}-Good.py`);
    expect([...own, ...others].map(({ message }) => message)).toEqual([]);
  });
});

const JAVASCRIPT =
  /\b(undefined|null|NaN|true|false|throws?|spread|objects?|propert(y|ies))\b|new [A-Z]|=>|\.\.\.\w|\{ \w+:|\.at\(|\b[a-z]+[A-Z]\w*|Annotation|contract-check\/testing|__root__/;

test("no finding holds JavaScript's spelling", () => {
  const texts = strict.findings.flatMap(({ message, help, related }) => [
    message,
    help,
    ...related.map((place) => place.message),
  ]);
  expect(texts.length).toBeGreaterThan(300);
  expect([...new Set(texts)].filter((text) => JAVASCRIPT.test(text))).toEqual([]);
});

pythonTest("every program behaves on LangGraph as its first line says", () => {
  const paths = PROGRAMS.map((file) => join(FOLDER, file));
  const observed = askPython(join(import.meta.dirname, "observe.py"), paths);
  const surprises = observed.flatMap((one, index) =>
    (one.surprises ?? ["it claims nothing"]).map((text) => `${PROGRAMS[index]}: ${text}`),
  );
  expect(surprises).toEqual([]);
});
