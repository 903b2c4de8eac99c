import { spawnSync } from "node:child_process";
import { test } from "vitest";

/** What a command prints, or `undefined` where it is missing or fails. */
export function outputOf(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The `test` of a file that needs more than Node and git. Without its program the tests are skipped, with a line that
 * says what to install. In CI the file fails instead, as nobody reads that line there.
 */
export function testWith({ program, isInstalled, install }) {
  if (isInstalled) return test;
  if (process.env.CI === "true") throw new Error(`These tests need ${program}. ${install}`);
  // Vitest's own note on a skipped test shows only under its verbose reporter.
  process.stderr.write(`Skipped the tests that need ${program}. ${install}\n`);
  return test.skip;
}
