import { existsSync } from "node:fs";
import { RULES } from "@contract-check/core";
import { afterEach, expect, test, vi } from "vitest";
import { main } from "../../packages/cli/src/main.ts";
import { workspace } from "../workspace.ts";
import { OVERWRITING, programWith, PUSH_ITEM } from "./programs.ts";

afterEach(() => vi.restoreAllMocks());

/** Runs in this process, with a rule that throws on the graph in unlucky.ts. */
async function runWithCrash(...args) {
  const user = workspace({ ...programWith(PUSH_ITEM), "unlucky.ts": OVERWRITING });
  vi.spyOn(RULES[0], "check").mockImplementation(({ graph }) => {
    if (graph.location.file.endsWith("unlucky.ts")) throw new TypeError("a bug of ours");
    return [];
  });
  const streams = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  const status = await main([user.root, ...args]);
  const [stdout, stderr] = streams.map((write) => write.mock.calls.map(([text]) => text).join(""));
  return { user, status, stdout, stderr };
}

test("a crash in one graph is shown and exits 2, with the other graphs' findings", async () => {
  const { status, stdout, stderr } = await runWithCrash();
  expect(status).toBe(2);
  expect(stderr).toMatch(/internal error while checking .*unlucky\.ts: a bug of ours/);
  expect(stdout).toContain("state-mutation");
  expect(stdout).toContain("The check is incomplete");
});

test("no baseline is written after a crash", async () => {
  const { user, status } = await runWithCrash("--update-baseline");
  expect(status).toBe(2);
  expect(existsSync(user.path("contract-check.baseline.json"))).toBe(false);
});
