// A long run, under the heap cap; FUZZ_SEED gives other inputs:
// FUZZ_RUNS=20000 NODE_OPTIONS=--max-old-space-size=1024 npx vitest run test/reliability/fuzz
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import { suggestionsFor } from "@contract-check/analyzer";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HANG } from "./capped.ts";
import { judge } from "./fixtures.ts";
import { mangled } from "./mangle.ts";
import { mangledPython } from "./mangle-python.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
const seed = Number(process.env.FUZZ_SEED ?? 1);
const integers = fc.noBias(fc.array(fc.nat(), { minLength: 100, maxLength: 100 }));

function outcomeOf({ fixture, file, text }) {
  const { project, findings, gaps, unreadable, crashes } = judge(fixture, { ...fixture.texts, [file]: text });
  if (crashes.length > 0) throw crashes[0].error;
  for (const finding of findings) {
    suggestionsFor(finding, project);
    expect(finding.message).not.toContain("[object Object]");
  }
  if (unreadable.length > 0) return "unparsed";
  return gaps.size > 0 ? "checked" : "noGraph";
}

function saved({ file, text }) {
  const path = join(mkdtempSync(join(tmpdir(), "contract-check-fuzz-")), basename(file));
  writeFileSync(path, text);
  return path;
}

test.each([
  ["JavaScript", mangled],
  ["Python", mangledPython],
])(`${numRuns} mangled fixtures in %s give no crash and no hang`, { timeout: 0 }, async (_, mangle) => {
  const counts = { checked: 0, unparsed: 0, noGraph: 0 };
  const failures = new Map();
  for (const choices of await fc.sample(integers, { seed, numRuns })) {
    const input = mangle(choices);
    try {
      // Only `vm` can stop synchronous code that never returns.
      counts[runInNewContext("run()", { run: () => outcomeOf(input) }, { timeout: HANG })]++;
    } catch (error) {
      const cause = error.stack.split("\n").slice(0, 4).join("\n");
      if (!failures.has(cause)) failures.set(cause, `${saved(input)}, from ${input.fixture.name}: ${cause}`);
    }
  }
  if (process.env.FUZZ_RUNS) console.table(counts);

  expect([...failures.values()]).toEqual([]);
  expect(counts.checked, "inputs that get past the parser to the rules").toBeGreaterThan(numRuns / 2);
  expect(counts.unparsed).toBeGreaterThan(0);
});
