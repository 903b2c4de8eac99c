import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";

const SOURCE = `import { Annotation, END, START, StateGraph } from "@langchain/langgraph";

const State = Annotation.Root({
  log: Annotation<string[]>({ reducer: (had, more) => had.concat(more), default: () => [] }),
  scores: Annotation<number[]>,
  best: Annotation<number>,
});

export const graph = new StateGraph(State)
  .addNode("open", () => ({ log: ["opened"] }))
  .addNode("rank", (state) => ({ log: [...state.log, "ranked"], best: state.scores[0] }))
  .addNode("close", (state) => ({
    ...state,
    // Starts afresh.
    scores: [],
  }))
  .addEdge(START, "open")
  .addEdge("open", "rank")
  .addEdge("rank", "close")
  .addEdge("close", END)
  .compile();
`;
const FIXED = SOURCE.replace('[...state.log, "ranked"]', '["ranked"]').replace(
  "(state) => ({\n    ...state,\n",
  "(_state) => ({\n",
);
const asSavedOnWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

test("--fix makes its two edits, keeps BOM and line ends, and says that behaviour changes", () => {
  const user = workspace({ "graph.ts": asSavedOnWindows(SOURCE) });
  const { status, stdout, stderr } = user.run("--fix");

  expect(user.read("graph.ts")).toBe(asSavedOnWindows(FIXED));
  expect(stderr).toContain("Fixed 2 findings in 1 file. These edits change behaviour");
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("No problems found.") });
  expect(user.run("--fix").stderr).toContain("no file was changed");
});

test.each([(text) => text, asSavedOnWindows])(
  "--diff changes nothing, and prints a patch that git applies",
  (saved) => {
    const user = workspace({ "my src/gräph.ts": saved(SOURCE) });
    const { status, stdout } = user.run("--diff");
    expect(status).toBe(1);
    expect(user.read("my src/gräph.ts")).toBe(saved(SOURCE));

    user.write({ "fix.patch": stdout });
    user.git("-c", "core.autocrlf=false", "apply", "fix.patch");
    expect(user.read("my src/gräph.ts")).toBe(saved(FIXED));
  },
);

test("a finding with several fixes is shown by --diff and left by --fix", () => {
  const misspelt = FIXED.replace("best: state", "bests: state");
  const user = workspace({ "graph.ts": misspelt });

  expect(user.run("--diff")).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("choice 2 of 2 for graph.ts:11:"),
  });
  expect(user.run("--fix")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("1 finding needs your choice"),
  });
  expect(user.read("graph.ts")).toBe(misspelt);
});

test("--fix does not add a misspelt key when the rename cannot be made", () => {
  const typed = FIXED.replace("(state) => ({ log", "(state): { log: string[]; bests: number } => ({ log");
  const misspelt = typed.replace("best: state", "bests: state");
  const user = workspace({ "graph.ts": misspelt });

  expect(user.run("--diff").stderr).toMatch(/choice 1 of 1 for .* Add "bests"/);
  expect(user.run("--fix").status).toBe(1);
  expect(user.read("graph.ts")).toBe(misspelt);
});

test("--fix does not hide a result that was meant for another key", () => {
  const user = workspace();
  user.copyExample("faulty");
  expect(user.report("--fix").findings.map(({ rule }) => rule)).toContain("silent-drop");
});

test("--fix leaves it to the user which of a subgraph's messages the parent gets", () => {
  const user = workspace();
  user.copyExample("faulty");
  user.write({ "researcher.ts": user.read("researcher.ts").replaceAll("researchSummary", "research") });
  expect(user.run("--diff").stderr).toMatch(/choice 1 of 1 for .*message-leak/);
  expect(user.report("--fix").findings.map(({ rule }) => rule)).toContain("message-leak");
});

test("--fix leaves what the baseline covers, and what lies outside the paths", () => {
  const user = workspace({ "old.ts": SOURCE, "contract-check.json": "{}" });
  user.run("--update-baseline");
  user.write({ "named.ts": SOURCE, "other.ts": SOURCE });
  user.run("--fix", "old.ts", "named.ts");
  expect(["old.ts", "named.ts", "other.ts"].map(user.read)).toEqual([SOURCE, FIXED, SOURCE]);
});

test("--fix changes nothing when a file is not UTF-8", () => {
  const latin1 = Buffer.from(`// café\n${SOURCE}`, "latin1");
  const user = workspace({ "a.ts": SOURCE, "b.ts": latin1 });

  expect(user.run("--fix")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot fix b.ts: it is not UTF-8"),
  });
  expect(readFileSync(user.path("b.ts"))).toEqual(latin1);
  expect(user.read("a.ts")).toBe(SOURCE);
});

test("--fix changes none of the programs that its edits would make worse", () => {
  const folder = join(CHECKOUT, "fixtures/harmful-edits");
  const user = workspace();
  cpSync(folder, user.root, { recursive: true });
  expect(user.run("--fix")).toMatchObject({ status: 1, stderr: expect.stringContaining("no file was changed") });
  for (const name of readdirSync(folder)) expect(user.read(name)).toBe(readFileSync(join(folder, name), "utf8"));
});

test.each([(text) => text, asSavedOnWindows])("the JSON report has each finding's edits", (saved) => {
  const user = workspace({ "graph.ts": saved(SOURCE.replace("scores[0]", "scores.sort()[0]")) });
  const fixes = Object.fromEntries(user.report().findings.map(({ rule, fixes }) => [rule, fixes]));
  const column = SOURCE.split("\n")[10].indexOf("...state.log") + 1;
  const location = { file: "graph.ts", line: 11, column, endLine: 11, endColumn: column + "...state.log, ".length };
  expect(fixes["duplicate-append"]).toEqual([
    { title: 'Return only the new items of "log"', automatic: true, edits: [{ location, text: "" }] },
  ]);
  expect(fixes["state-mutation"]).toMatchObject([{ title: "Copy the list before sort", automatic: false }]);
});
