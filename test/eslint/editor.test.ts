import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";
import { linter, MUTATING, NODE, plugin, rulesIn, SPREAD_OUT } from "./linter.ts";

/** One long-lived ESLint instance that is handed texts, as by an editor. */
function editor(files = {}, ...configs) {
  const user = workspace({ ...SPREAD_OUT, ...files });
  const eslint = linter(user.root, ...configs);
  const lint = (name, text = user.read(name)) => eslint.lintText(text, { filePath: user.path(name) });
  return { ...user, lint, rules: async (name, text) => rulesIn(await lint(name, text)) };
}

test("breaking a schema shows a finding in another file, and repairing it takes the finding away", async () => {
  const user = editor();
  expect(await user.rules(NODE)).toEqual([]);
  user.replace("state.js", "summary", "digest");
  expect(await user.rules(NODE)).toEqual(["unknown-update-key"]);
  user.replace("state.js", "digest", "summary");
  expect(await user.rules(NODE)).toEqual([]);
});

test("unsaved text wins over the disk, and leaves no trace", async () => {
  const user = editor();
  expect(await user.rules(NODE, MUTATING)).toEqual(["state-mutation"]);
  expect(await user.rules(NODE)).toEqual([]);
  await user.lint("state.js", SPREAD_OUT["state.js"].replace("summary", "digest"));
  expect(await user.rules(NODE)).toEqual([]);
});

test("a graph that is deleted, added or not yet saved counts as it stands", async () => {
  const user = editor({ [NODE]: MUTATING });
  expect(await user.rules(NODE)).toEqual(["state-mutation"]);
  rmSync(user.path("graph.js"));
  expect(await user.rules(NODE)).toEqual([]);

  const moved = SPREAD_OUT["graph.js"].replaceAll('"./', '"../');
  expect(await user.rules("new/graph.js", moved.replace(", research)", ", () => ({ extra: 1 }))"))).toEqual([
    "unknown-update-key",
  ]);
  expect(await user.rules(NODE)).toEqual([]);
  user.write({ "new/graph.js": moved });
  expect(await user.rules(NODE)).toEqual(["state-mutation"]);
});

test("a file that gains its first graph on disk is noticed", async () => {
  const user = editor({ [NODE]: MUTATING, "graph.js": "" });
  expect(await user.rules(NODE)).toEqual([]);
  user.write({ "graph.js": SPREAD_OUT["graph.js"] });
  expect(await user.rules(NODE)).toEqual(["state-mutation"]);
});

test.each(["state.js", "graph.js", NODE])("no state of typing %s throws or blames the checker", async (name) => {
  const user = editor({ [NODE]: MUTATING });
  const text = user.read(name);
  for (let length = 0; length <= text.length; length += 3) {
    user.write({ [name]: text.slice(0, length) });
    const results = [await user.lint(NODE), await user.lint("graph.js")];
    expect(JSON.stringify(results)).not.toContain("could not check");
  }
  user.write({ [name]: text });
  expect(await user.rules(NODE)).toEqual(["state-mutation"]);
});

test.each([(text) => text, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`])(
  "a quick fix is a suggestion that lands in the right place",
  async (saved) => {
    const [{ messages }] = await editor({ [NODE]: saved(MUTATING) }).lint(NODE);
    expect(messages).toMatchObject([{ line: 2, column: 21, suggestions: [{ desc: "Copy the list before sort" }] }]);
    expect(messages[0].fix).toBeUndefined();
    const { range, text } = messages[0].suggestions[0].fix;
    expect([
      saved(MUTATING)
        .replace("\uFEFF", "")
        .slice(...range),
      text,
    ]).toEqual(["state.items", "[...state.items]"]);
  },
);

test("ESLint's own --fix has no edit to make", async () => {
  const user = workspace({ "package.json": "{}" });
  cpSync(join(CHECKOUT, "fixtures/harmful-edits"), user.root, { recursive: true });
  const results = await linter(user.root).lintFiles(".");
  const messages = results.flatMap((result) => result.messages);
  expect(messages.length).toBeGreaterThanOrEqual(12);
  expect(messages.filter(({ fix }) => fix)).toEqual([]);
});

test("a fix in another file is not offered", async () => {
  const [{ messages }] = await editor().lint(NODE, SPREAD_OUT[NODE].replace("summary", "sumary"));
  expect(messages[0].suggestions.map(({ desc }) => desc)).toEqual(['Rename "sumary" to "summary"']);
});

test("a project opened through a link is checked", async () => {
  const user = editor({ [NODE]: MUTATING });
  const link = workspace().path("link");
  symlinkSync(user.root, link, "junction");
  expect(rulesIn(await linter(link).lintFiles(NODE))).toEqual(["state-mutation"]);
});

test("comments silence a finding, and an unused one is reported", async () => {
  const user = editor();
  const above = (comment, text = MUTATING) => text.replace("  return", `  // ${comment}\n  return`);
  const ignore = "contract-check-ignore state-mutation: the order is of no interest";
  expect(await user.rules(NODE, above(ignore))).toEqual([]);
  expect(await user.rules(NODE, above("eslint-disable-next-line contract-check/state-mutation"))).toEqual([]);
  expect(await user.rules(NODE, above(ignore, SPREAD_OUT[NODE]))).toEqual(["unused-suppression"]);
});

test("the baseline and the config file take effect without a restart", async () => {
  const user = editor({ [NODE]: MUTATING });
  expect(await user.rules(NODE)).toEqual(["state-mutation"]);
  user.run("--update-baseline");
  expect(await user.rules(NODE)).toEqual([]);
  expect(await user.rules(NODE, MUTATING.replace("summary", "sumary"))).toEqual(["unknown-update-key"]);
  rmSync(user.path("contract-check.baseline.json"));

  for (const [config, expected] of [
    ['{ "rules": { "state-mutation": "off" } }', []],
    ['{ "ignore": ["nodes/"] }', []],
    ['{ "ignore": ["graph.js"] }', []],
    ["{}", ["state-mutation"]],
  ]) {
    user.write({ "contract-check.json": config });
    expect(await user.rules(NODE), config).toEqual(expected);
  }
});

test("a broken config file is reported with its place, and only where graphs are", async () => {
  const user = editor({ "contract-check.json": '{ "preset": "strikt" }', "other.js": "" });
  const [{ messages }] = await user.lint(NODE);
  expect(messages).toMatchObject([{ message: expect.stringMatching(/contract-check.json:1:13: .*"strict"/) }]);
  expect(await user.rules("other.js")).toEqual([]);
});

test("ESLint can turn on a single rule, with options that outrank the config file's", async () => {
  const nested = `${SPREAD_OUT["graph.js"]}export const outer = new StateGraph(State).addNode("in", graph).addEdge(START, "in").compile();`;
  const files = {
    "graph.js": nested,
    "contract-check.json": '{ "rules": { "subgraph-depth": { "options": { "max": 0 } } } }',
  };
  const only = (rule, ...options) =>
    editor(files, {
      plugins: { "contract-check": plugin },
      rules: { [`contract-check/${rule}`]: ["error", ...options] },
    }).rules("graph.js");
  expect(await only("open-subgraph")).toEqual(["open-subgraph"]);
  expect(await only("subgraph-depth")).toEqual(["subgraph-depth"]);
  expect(await only("subgraph-depth", { max: 1 })).toEqual([]);
  await expect(only("subgraph-depth", { most: 1 })).rejects.toThrow("additional properties");
});
