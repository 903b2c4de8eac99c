import { cpSync } from "node:fs";
import { join } from "node:path";
import { check } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { askPython, pythonTest } from "../python.ts";
import { CHECKOUT, workspace } from "../workspace.ts";

const folderOf = (name) => join(CHECKOUT, "examples/agency-python", name);
const run = (name) => askPython(join(import.meta.dirname, "agency.py"), folderOf(name));
const outline = ["Why tides matter", "How tides work"];

async function findingsIn(name) {
  // In the checkout, every fixture would be read with it.
  const { root } = workspace();
  cpSync(folderOf(name), root, { recursive: true });
  const { findings, graphs } = await check({ cwd: root });
  expect(graphs.map(({ gaps }) => gaps)).toEqual([[], []]);
  return findings.map(({ rule, keys }) => `${rule} ${keys.join()}`).sort();
}

test("the checker finds the four faults of the faulty agency, and none in the repaired one", async () => {
  expect(await findingsIn("faulty")).toEqual([
    "message-leak messages",
    "parallel-write headline",
    "silent-drop research_summary",
    "state-mutation outline",
  ]);
  expect(await findingsIn("repaired")).toEqual([]);
});

pythonTest("on LangGraph, the faulty agency shows all four faults", () => {
  const { beforeEditing, error } = run("faulty");

  expect(beforeEditing.draft).toContain("Sources: None");
  expect(beforeEditing.outline).toEqual([...outline, "Sources: None"]);
  expect(beforeEditing.messages).toContain("Reading 2 pages");
  expect(error).toBe("InvalidUpdateError");
});

pythonTest("on LangGraph, the repaired agency shows none", () => {
  const { result } = run("repaired");

  expect(result.draft).toContain("Sources: a page on the history of tides");
  expect(result.outline).toEqual(outline);
  expect(result.messages).toEqual(["The draft is ready."]);
  expect(result.headlines).toEqual(["Why tides matter", "Ten facts about tides"]);
});
