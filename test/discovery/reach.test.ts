import { symlinkSync } from "node:fs";
import { check, Project, review, withSlashes } from "@contract-check/analyzer";
import { describe, expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { FAULTY, findingsIn, IMPORTS, project, wiring } from "./projects.ts";

const json = JSON.stringify;
const importing = (specifier) => `import { graph } from "${specifier}";\nawait graph.invoke({});`;

describe("a file that the walk skips is checked", () => {
  test.each([
    ["when it is imported", "build/graph.ts", { "src/main.ts": importing("../build/graph") }],
    [
      "when its folder's name is not ASCII",
      "généré/graph.ts",
      { ".gitignore": "généré", "main.ts": importing("./généré/graph") },
    ],
    ["when it is required", "out/index.js", { "main.cjs": 'require("./out");' }],
    [
      "when it is imported through another skipped file",
      "build/graph.ts",
      { "src/main.ts": 'await import("../build/all.js");', "build/all.ts": 'export * from "./graph";' },
    ],
    [
      "when it is imported through an alias",
      "generated/graph.ts",
      {
        ".gitignore": "generated/",
        "tsconfig.json": json({ compilerOptions: { paths: { "@made/*": ["./generated/*"] } } }),
        "src/main.ts": importing("@made/graph"),
      },
    ],
    [
      "when it is imported through an imports map",
      "build/graph.ts",
      { "package.json": json({ imports: { "#made/*": "./build/*.ts" } }), "src/main.ts": importing("#made/graph") },
    ],
    [
      "when git ignores it and its importer, which checked code imports",
      "src/a.local.ts",
      { ".gitignore": "*.local.ts", "src/b.local.ts": importing("./a.local"), "src/main.ts": importing("./b.local") },
    ],
    [
      "when langgraph.json names it",
      "agents/coverage/graph.ts",
      { "agents/package.json": "{}", "agents/langgraph.json": json({ graphs: { a: "./coverage/graph.ts:graph" } }) },
    ],
    [
      "when a langgraph.json with a BOM and comments names its importer in an object",
      "out/graph.ts",
      {
        "langgraph.json": '\uFEFF{\r\n// Served\r\n"graphs": { "a": { "path": "out/entry.ts" }, },\r\n}',
        "out/entry.ts": 'export { graph as default } from "./graph.js";',
      },
    ],
  ])("%s", async (_, file, others) => {
    expect(await findingsIn(project({ [file]: FAULTY, ...others }))).toEqual([`${file} parallel-write`]);
  });

  test.each(["build/graph.ts", "scratch/graph.ts", "src/graph.local.ts"])("when git tracks it: %s", async (file) => {
    const user = project({ [file]: FAULTY, ".gitignore": "scratch\n*.local.ts\nbuild" });
    user.commit("Start");
    expect(await findingsIn(user)).toEqual([]);
    user.git("add", "--force", file);
    expect(await findingsIn(user)).toEqual([`${file} parallel-write`]);
  });

  test("from the moment that an unsaved edit imports it", () => {
    const root = withSlashes(project({ "build/graph.ts": FAULTY, "src/main.ts": "" }).root);
    const kept = new Project(root, { isLongLived: true });
    const counts = [importing("../build/graph"), "", importing("../build/graph")].map((text) => {
      kept.setBuffer(`${root}/src/main.ts`, text);
      return review(kept, { config: { preset: "recommended", ignore: [] } }).findings.length;
    });
    expect(counts).toEqual([1, 0, 1]);
  });
});

describe("a skipped file stays out", () => {
  test.each([
    ["when nothing leads to it", { "build/graph.ts": FAULTY, "src/main.ts": 'const folder = "build";' }],
    [
      "when only its types are imported",
      { "build/graph.ts": FAULTY, "a.ts": 'import type { A } from "./build/graph";' },
    ],
    ["when only a skipped file imports it", { "build/graph.ts": FAULTY, "out/main.ts": importing("../build/graph") }],
  ])("%s", async (_, files) => expect(await findingsIn(project(files))).toEqual([]));

  test("when the config ignores it, whatever speaks for it", async () => {
    const user = project({
      "contract-check.json": json({ ignore: ["build/"] }),
      "langgraph.json": json({ graphs: { a: "./build/graph.ts:graph" } }),
      "src/main.ts": importing("../build/graph"),
      "build/graph.ts": FAULTY,
    });
    user.commit("Start");
    expect((await check({ cwd: user.root })).graphs).toHaveLength(1);
  });

  test("when it is installed, bundled or built from a source, although git tracks it", async () => {
    const user = project({
      "src/graph.ts": FAULTY,
      "dist/graph.js": FAULTY,
      "bin.js": importing("./dist/graph.js"),
      "node_modules/other/index.js": FAULTY,
      ".next/server/1.js": "exports.modules={1:(e,t,r)=>{var n=r(2);new n.StateGraph(n.A)}};",
    });
    user.commit("Start");
    expect(await findingsIn(user)).toEqual(["src/graph.ts parallel-write"]);
  });
});

test.each([
  ["Old/", ["old/graph.ts parallel-write"]],
  ["old/Graph.ts", ["old/graph.ts parallel-write"]],
  ["old/", []],
])("the config's ignore minds case: %s", async (pattern, expected) => {
  const user = project({ "old/graph.ts": FAULTY, "contract-check.json": json({ ignore: [pattern] }) });
  expect(await findingsIn(user)).toEqual(expected);
});

describe.skipIf(process.platform === "win32")("links", () => {
  const link = (user, links) => Object.entries(links).forEach(([name, to]) => symlinkSync(to, user.path(name)));
  const SPLIT = {
    "lib/graph.ts": FAULTY.replace('() => ({ notes: ["docs"] })', "docs") + 'import { docs } from "./docs";',
    "lib/docs.ts": 'export const docs = () => ({ notes: ["docs"] });',
  };

  test("a file outside the project is read once, with its imports found where it lies", async () => {
    const outside = workspace({ ...SPLIT, "lib/docs.ts": "export const docs = () => ({});" });
    outside.replace("lib/graph.ts", '({ notes: ["web"] })', '({ notes: ["web"], stray: 1 })');
    const user = project({});
    link(user, { "src/a.ts": outside.path("lib/graph.ts"), "src/b.ts": outside.path("lib/graph.ts") });
    const { findings, graphs } = await check({ cwd: user.root });
    expect(findings).toMatchObject([{ rule: "unknown-update-key", location: { file: "src/a.ts" } }]);
    expect(graphs.flatMap(({ gaps }) => gaps)).toEqual([]);
  });

  test("a folder outside the project is read once, however it is linked and loops", async () => {
    const [outside, user] = [workspace(SPLIT), project({})];
    link(outside, { "lib/again": "..", "lib/back": user.root });
    link(user, { a: outside.path("lib"), b: outside.root, "c.ts": outside.path("lib/graph.ts"), up: ".." });
    expect(await findingsIn(user)).toEqual(["a/docs.ts parallel-write"]);
    expect((await check({ cwd: user.root })).graphs).toHaveLength(2);
  });

  test("a file inside the project keeps its own name", async () => {
    const user = project({ "src/graph.ts": FAULTY });
    link(user, { "a.ts": "src/graph.ts", also: "src" });
    expect(await findingsIn(user)).toEqual(["src/graph.ts parallel-write"]);
  });

  test("a link brings in a skipped file, but not an installed one", async () => {
    const user = project({ "build/graph.ts": FAULTY, "node_modules/other/graph.ts": FAULTY });
    link(user, { "src/graph.ts": "../build/graph.ts", "src/other": "../node_modules/other" });
    expect(await findingsIn(user)).toEqual(["src/graph.ts parallel-write"]);
  });
});

describe("a graph is served, and so checkpointed", () => {
  const SECRET = `${IMPORTS}
export const make = () => ${wiring()
    .replace("notes: Annotation()", "apiKey: Annotation<string>")
    .replace(/\.addNode[^]*"docs"\)/, '.addNode("a", () => ({ apiKey: process.env.API_KEY })).addEdge(START, "a")')};`;
  const serving = (path) => json({ graphs: { agent: path } });
  const secretIn = (files) => findingsIn(project({ "src/secret.ts": SECRET, ...files }));

  test.each([
    ["from another folder", { "deploy/langgraph.json": serving("../src/secret.ts:make") }],
    ["by a variant of the config", { "langgraph.dev.json": serving("./src/secret.ts:make") }],
    ["as build output that is not there yet", { "langgraph.json": serving("./dist/secret.js:make") }],
    [
      "through a barrel and a factory",
      {
        "langgraph.json": serving("./entry.ts"),
        "entry.ts": 'import { make } from "./src"; export default make();',
        "src/index.ts": 'export * from "./secret";',
      },
    ],
    ["possibly, under a config that is broken", { "langgraph.json": '{ "graphs": {' }],
  ])("%s", async (_, files) => expect(await secretIn(files)).toEqual(["src/secret.ts secret-in-state"]));

  test.each([serving("./src/sound.ts:graph"), "null", json({ graphs: { a: null, b: 1, c: { path: [] }, d: "" } })])(
    "but not by %s",
    async (config) => expect(await secretIn({ "langgraph.json": config })).toEqual([]),
  );

  test("from the moment that a served file imports it", () => {
    const user = project({ "src/secret.ts": SECRET, "langgraph.json": serving("./entry.ts"), "entry.ts": "" });
    const kept = new Project(withSlashes(user.root), { isLongLived: true });
    const counts = ["", 'import "./src/secret";', ""].map((text) => {
      kept.setBuffer(`${kept.root}/entry.ts`, text);
      return review(kept, { config: { preset: "recommended", ignore: [] } }).findings.length;
    });
    expect(counts).toEqual([0, 1, 0]);
  });
});
