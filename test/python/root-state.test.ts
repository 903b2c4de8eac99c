import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";

const PROGRAM = readFileSync(join(CHECKOUT, "fixtures/python/rules/parallel-write/hit-dict-root.py"), "utf8");

test.each([
  ["map", "(whole state)"],
  ["map --format markdown", "`(whole state)`"],
  ["map --format html", "(whole state)"],
  ["explain graph.py:10", "rain writes state = '<state from rain>'"],
])("%s calls a state that is one value by no inner name", (command, words) => {
  const { stdout } = workspace({ "graph.py": PROGRAM }).run(...command.split(" "));
  expect(stdout).toContain(words);
  expect(stdout).not.toContain("__root__");
});

test("the map as data keeps LangGraph's name for it", () => {
  const { stdout } = workspace({ "graph.py": PROGRAM }).run("map", "--format", "json");
  expect(JSON.parse(stdout).graphs[0].keys).toMatchObject([{ name: "__root__" }]);
});
