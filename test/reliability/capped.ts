import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { filesIn } from "../files.ts";
import { disagreements, markersIn } from "../markers.ts";
import { CLI } from "../workspace.ts";

/** Stops a run that would never end. It says nothing about speed, which bench/ measures. */
export const HANG = 60_000;

export const HEAP_CAP = "--max-old-space-size=1024";

/** Runs the CLI with a heap of 1 GB, or of `heap` MB, and requires that it ends with a verdict. */
export function runCapped(user, args = [], { heap, ...options } = {}) {
  const cap = heap ? `--max-old-space-size=${heap}` : HEAP_CAP;
  const settings = { cwd: user.root, encoding: "utf8", timeout: HANG, maxBuffer: Infinity, ...options };
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [cap, CLI, ...args], settings);
  expect([0, 1], `${signal ?? ""} ${stderr}`).toContain(status);
  expect(stderr, "a stack trace").not.toMatch(/^\s+at /m);
  return stdout;
}

export const cappedReport = (user, options) => JSON.parse(runCapped(user, ["--format", "json"], options));

/**
 * The findings are those that the files mark, but for rules in `also`, which have to fire somewhere.
 * `gap` matches the reason of a gap; without it there is none.
 */
export function expectVerdict(user, { findings, graphs, unreadable, crashes }, { gap, also = [] } = {}) {
  const markers = filesIn(user.root, "**/*.{ts,cjs,py,ipynb}").flatMap((file) => markersIn(user.root, file));
  const reasons = [...graphs.flatMap(({ gaps }) => gaps), ...unreadable].map(({ reason }) => reason);
  const marked = findings.filter(({ rule }) => !also.includes(rule));

  expect(crashes).toEqual([]);
  expect(markers).not.toEqual([]);
  expect(disagreements(markers, marked)).toEqual([]);
  expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(also));
  if (gap) expect(reasons).toContainEqual(expect.stringMatching(gap));
  else expect(reasons).toEqual([]);
}
