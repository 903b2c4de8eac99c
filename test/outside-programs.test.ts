import { expect, onTestFinished, test, vi } from "vitest";
import { outputOf, testWith } from "./outside-programs.ts";

const MISSING = { program: "Frob", isInstalled: false, install: "Install frob." };

function stderrWith(CI) {
  vi.stubEnv("CI", CI);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  return write;
}

test("a missing program is named, with what to install", () => {
  const write = stderrWith(undefined);
  expect(testWith(MISSING)).not.toBe(test);
  expect(write.mock.calls).toEqual([["Skipped the tests that need Frob. Install frob.\n"]]);
});

test("in CI, a missing program is a failure", () => {
  stderrWith("true");
  expect(() => testWith(MISSING)).toThrow("These tests need Frob. Install frob.");
  expect(testWith({ ...MISSING, isInstalled: true })).toBe(test);
});

test("a command that is missing or fails has no output", () => {
  expect(outputOf(process.execPath, "--print", "'here'")).toBe("here");
  expect(outputOf(process.execPath, "--eval", "process.exit(1)")).toBeUndefined();
  expect(outputOf("contract-check-has-no-such-command")).toBeUndefined();
});
