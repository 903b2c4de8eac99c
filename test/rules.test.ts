import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check } from "@contract-check/analyzer";
import { RULES as EVERY_RULE } from "@contract-check/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { entriesIn, filesIn } from "./files.ts";
import { disagreements, gapDisagreements, gapMarkersIn, markersIn } from "./markers.ts";
import { CHECKOUT } from "./workspace.ts";

const FIXTURES = join(CHECKOUT, "fixtures");
const entriesOf = (folder) => entriesIn(FIXTURES, `${folder}/*`);
const filesUnder = (path) => filesIn(FIXTURES, [path, `${path}/**`]);
const markersUnder = (path) => filesUnder(path).flatMap((file) => markersIn(FIXTURES, file));
const under = (path, items) => items.filter(({ location }) => `${location.file}/`.startsWith(`${path}/`));

/**
 * In rules/RULE, a `hit-*` file shows the fault and a `miss-*` file only looks like it. A hit has its rule's level
 * unless its name ends in `-error` or `-warning`. A `hit-strict-*` file is a hit under the strict preset alone.
 */
const fixturesOf = (rule) =>
  entriesOf(`rules/${rule.id}`).map((path) => ({
    path,
    isHit: path.includes("/hit-"),
    needsStrict: rule.preset === "strict" || /\/(hit|miss)-strict-/.test(path),
    severity: path.match(/-(error|warning)\.ts$/)?.[1] ?? rule.severity,
  }));

/** A rule that compares two revisions has its cases in threads/deploy.test.ts. */
const RULES = EVERY_RULE.filter(({ compare }) => !compare);

describe("findings and gaps agree with the markers", () => {
  let copy, recommended, strict;

  beforeAll(async () => {
    // Outside the checkout, a folder of idioms is a project of its own, with its own tsconfig and workspace.
    copy = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-fixtures-")));
    cpSync(FIXTURES, copy, { recursive: true });
    recommended = await check({ cwd: copy, paths: ["rules", "cases", ...entriesOf("idioms")] });
    strict = await check({ cwd: copy, paths: ["rules"], preset: "strict" });
  });
  afterAll(() => rmSync(copy, { recursive: true, force: true }));

  function expectMarkedGaps(path) {
    const markers = filesUnder(path).flatMap((file) => gapMarkersIn(FIXTURES, file));
    const gaps = under(path, recommended.graphs).flatMap((graph) => graph.gaps);
    expect(gapDisagreements(markers, gaps)).toEqual([]);
  }

  test("every file is read without a crash", () => {
    expect([...recommended.crashes, ...strict.crashes, ...recommended.unreadable]).toEqual([]);
  });

  test.each([...entriesOf("cases"), ...entriesOf("idioms")])("%s", (path) => {
    expect(disagreements(markersUnder(path), under(path, recommended.findings))).toEqual([]);
    expectMarkedGaps(path);
  });

  for (const rule of RULES) {
    test.each(fixturesOf(rule).map((fixture) => [fixture.path, fixture]))("%s", (path, { needsStrict, severity }) => {
      const isOwn = (item) => item.rule === rule.id;
      const markers = markersUnder(path);
      const own = under(path, (needsStrict ? strict : recommended).findings).filter(isOwn);
      const others = under(path, recommended.findings).filter((finding) => !isOwn(finding));

      expect(under(path, recommended.graphs), "a file whose graph is not found is quiet too").not.toEqual([]);
      expect(disagreements(markers, [...own, ...others])).toEqual([]);
      expectMarkedGaps(path);
      expect(own.length, "one fault gives one finding").toBeLessThanOrEqual(markers.filter(isOwn).length);
      for (const finding of own) expect(finding.severity).toBe(severity);
      if (needsStrict) expect(under(path, recommended.findings).filter(isOwn)).toEqual([]);
    });
  }
});

test("every folder of rule fixtures belongs to a rule", () => {
  expect(readdirSync(join(FIXTURES, "rules")).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

describe.each(RULES.map((rule) => [rule.id, fixturesOf(rule)]))("the fixtures of %s", (id, fixtures) => {
  const hits = fixtures.filter(({ isHit }) => isHit);

  test("are hits and at least as many near misses", () => {
    expect(fixtures.filter(({ path }) => markersUnder(path).some(({ rule }) => rule === id))).toEqual(hits);
    expect(hits.length).toBeGreaterThan(0);
    expect(fixtures.length - hits.length).toBeGreaterThanOrEqual(hits.length);
  });

  test("compile on LangGraph, and the near misses run to their end", async () => {
    for (const { path, isHit } of fixtures) {
      const { graph, input = {} } = await import(join(FIXTURES, path));
      expect(graph.lg_is_pregel, path).toBe(true);
      if (isHit) continue;
      const run = graph.invoke(input, { configurable: { thread_id: "test" } });
      await expect(run, path).resolves.toBeDefined();
    }
  });
});
