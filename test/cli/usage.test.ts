import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { RULES } from "@contract-check/core";
import { describe, expect, test } from "vitest";
import { check, InputError } from "../../dist/index.js";
import { CHECKOUT, CLI, workspace } from "../workspace.ts";
import { GRAPH, inFolder, OVERWRITING, placesIn, programWith, PUSH_ITEM, PUSH_TAG } from "./programs.ts";

describe("the agency example", () => {
  test("has the four faults, shown across files", async () => {
    const user = workspace();
    user.copyExample("faulty");
    const { status, stdout, stderr } = user.run();

    expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
    await expect(stdout).toMatchFileSnapshot("snapshots/agency.txt");
    const rules = user.report().findings.map((finding) => finding.rule);
    expect(rules.sort()).toEqual(["message-leak", "parallel-write", "silent-drop", "state-mutation"]);
  });

  test("passes once repaired, and lists the subgraph once", () => {
    const user = workspace();
    user.copyExample("repaired");

    expect(user.run("--max-warnings", "0")).toMatchObject({
      status: 0,
      stdout: "No problems found.\nChecked 2 graphs and understood 8 of 8 nodes.\n",
    });
    expect(user.report().graphs.map((graph) => graph.location.file)).toEqual(["graph.ts", "researcher.ts"]);
  });

  test("gives the same bytes wherever it lies, and with a BOM and CRLF", () => {
    const [clean, saved] = [workspace(), workspace()];
    clean.copyExample("faulty");
    for (const name of ["graph", "state", "planner", "researcher", "writer", "editors"]) {
      saved.write({ [`${name}.ts`]: `\uFEFF${clean.read(`${name}.ts`).replaceAll("\n", "\r\n")}` });
    }
    for (const format of ["full", "sarif"]) expect(saved.run("-f", format).stdout).toBe(clean.run("-f", format).stdout);
  });
});

describe("paths", () => {
  test("a node file alone is judged within its graph", () => {
    expect(placesIn(workspace(programWith(PUSH_ITEM)).report("node.ts"))).toEqual(["node.ts:2 state-mutation"]);
  });

  test("a graph file alone says that its graph has findings elsewhere", () => {
    const { status, stdout } = workspace(programWith(PUSH_ITEM)).run("graph.ts");
    expect(status).toBe(0);
    expect(stdout).toContain("Not shown: 1 that these graphs have in other files");
  });

  test("a folder selects its own graphs and findings, each once", () => {
    const user = workspace({
      ...inFolder("a", programWith(PUSH_ITEM)),
      ...inFolder("ab", programWith(PUSH_TAG)),
      "package.json": "{}",
    });
    const report = user.report("a", "./a/", "a/node.ts");
    expect(placesIn(report)).toEqual(["a/node.ts:2 state-mutation"]);
    expect(report.graphs).toHaveLength(1);
  });

  test("may lie in several projects, behind a link, with odd names", () => {
    const user = workspace({ ...inFolder("été [1]", programWith(PUSH_ITEM)), ...inFolder("b", programWith(PUSH_TAG)) });
    symlinkSync(user.path("b"), user.path("link"), "junction");
    expect(placesIn(user.report("été [1]", "link"))).toEqual([
      "b/node.ts:2 state-mutation",
      "été [1]/node.ts:2 state-mutation",
    ]);
  });

  test("a named file or folder is checked although git ignores it", () => {
    const user = workspace({ ...inFolder("scratch", programWith(PUSH_ITEM)), ".gitignore": "scratch\n" });
    user.commit("Start");
    expect(user.run().status).toBe(2);
    expect(placesIn(user.report("scratch"))).toEqual(["scratch/node.ts:2 state-mutation"]);
    expect(placesIn(user.report("scratch/graph.ts", "scratch/node.ts"))).toEqual(["scratch/node.ts:2 state-mutation"]);
  });

  test("named files with no graph pass", () => {
    const user = workspace({ "util.ts": "export const one = 1;", "notes.md": "# Notes" });
    expect(user.run("util.ts", "notes.md")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No graph reaches"),
    });
  });

  test.each([
    ["graph.py", "from langgraph.graph import StateGraph", "Nothing was checked."],
    ["graph.ts", 'import { StateGraph } from "@langchain/langgraph"; new StateGraph(', "warning[unchecked-graph]"],
  ])("a named %s that cannot be read is not called free of problems", (name, text, verdict) => {
    const { stdout } = workspace({ [name]: text }).run(name);
    expect(stdout).toContain(verdict);
    expect(stdout).not.toContain("No problems");
  });

  test("a node's file that does not parse is named, with the graph that it leaves incomplete", () => {
    const user = workspace({ ...programWith(), "node.ts": "export function (" });
    expect(user.run("node.ts").stdout).toMatch(/^gap node\.ts:1:\d+: the file does not parse.*^Checked 1 graph/ms);
  });
});

describe("bad input exits 2 with one line", () => {
  test.each([
    [["missing"], "cannot read missing: no such file or folder"],
    [["--formt", "json"], 'unknown option "--formt"; did you mean "--format"?'],
    [["--format", "jsno"], 'unknown format "jsno"'],
    [["--format"], "--format needs a value"],
    [["--changed", "--fix"], "--changed needs a value"],
    [["--fix=yes"], "--fix takes no value"],
    [["--preset", "all"], 'unknown preset "all"; expected recommended, strict'],
    [["--max-warnings", "few"], "--max-warnings must be a whole number"],
    [["--fix", "--diff"], "--diff cannot be used with --fix"],
    [["--changed", "main"], "not a git repository"],
    [["--output-file", "node.ts"], "will not write to node.ts"],
    [["--output-file", "docs"], "cannot write docs: it is a folder"],
    [["docs"], "no LangGraph graph found in docs"],
    [["vue"], "only TypeScript, JavaScript and Python are read"],
    [["rule", "silent-drops"], 'did you mean "silent-drop"?'],
    [["rule", "../../README"], "unknown rule"],
  ])("%j", (args, message) => {
    const vue = "<script>const graph = new StateGraph(State);</script>\n";
    const user = workspace({ ...programWith(), "docs/site.ts": "export {};", "vue/App.vue": vue });
    const { status, stdout, stderr } = user.run(...args);

    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/^contract-check: .*\n$/);
    expect(stderr).toContain(message);
  });
});

test("a file that does not parse is a gap, and the rest is still checked", () => {
  const broken = inFolder("broken", { ...programWith(), "node.ts": "export function work(state) { return {{{" });
  const user = workspace({ ...programWith(PUSH_ITEM), ...broken });
  const { status, stdout } = user.run("--format", "concise", "--verbose");

  expect(status).toBe(1);
  expect(stdout).toMatch(/^node\.ts:2:\d+: error\[state-mutation\] /m);
  expect(stdout).toMatch(/^broken\/graph\.ts:\d+:\d+: warning\[unchecked-graph\] /m);
  expect(stdout).toMatch(/^gap broken\/node\.ts:1:/m);
  expect(stdout).toContain("understood 1 of 2 nodes");
});

test("a graph in a file that does not parse cannot pass a gate", () => {
  const user = workspace({ ...programWith(), "other.ts": `${GRAPH}\nconst = {` });
  const { status, stdout } = user.run("--format", "concise", "--max-warnings", "0");

  expect(status).toBe(1);
  expect(stdout).toMatch(/^other\.ts:\d+:\d+: warning\[unchecked-graph\] /m);
});

test("user code is not run", () => {
  const effect = 'import { writeFileSync } from "node:fs";\nwriteFileSync("ran", "");\n';
  const user = workspace({ ...programWith(PUSH_ITEM), "graph.ts": effect + GRAPH });
  expect(user.run().status).toBe(1);
  expect(existsSync(user.path("ran"))).toBe(false);
});

test("warnings fail the run only beyond --max-warnings", () => {
  const user = workspace({ "graph.ts": OVERWRITING });
  expect(user.run().status).toBe(0);
  expect(user.run("--max-warnings", "1").status).toBe(0);
  expect(user.run("--max-warnings=0")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("--max-warnings is 0"),
  });
});

test("--preset strict adds design advice, and wins over the config", () => {
  const user = workspace({ "graph.ts": OVERWRITING, "contract-check.json": '{ "preset": "recommended" }' });
  const rules = (...args) => user.report(...args).findings.map((finding) => finding.rule);
  expect(rules()).not.toContain("multiple-writers");
  expect(rules("--preset", "strict")).toContain("multiple-writers");
});

test("--output-file gets the report, and the log gets the findings", () => {
  const user = workspace(programWith(PUSH_ITEM));
  const { status, stdout, stderr } = user.run("--format", "json", "--output-file", "reports/out.json");

  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(JSON.parse(user.read("reports/out.json"))).toEqual(user.report());
  expect(stderr).toContain("error[state-mutation]");
});

test("a closed pipe ends the run quietly, with its status", async () => {
  const child = spawn(process.execPath, [CLI], { cwd: workspace(programWith(PUSH_ITEM)).root });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect({ status, stderr: stderr.join("") }).toEqual({ status: 1, stderr: "" });
});

test("rule lists every rule, and prints a page", () => {
  const user = workspace();
  const list = user.run("rule").stdout;
  for (const { id } of RULES) expect(list).toContain(`  ${id} `);
  expect(user.run("rule", "silent-drop").stdout).toBe(
    readFileSync(join(CHECKOUT, "docs/rules/silent-drop.md"), "utf8"),
  );
});

test("--version prints the package's version, and docs/cli.md has every option of --help", () => {
  const user = workspace();
  const read = (name) => readFileSync(join(CHECKOUT, name), "utf8");
  expect(user.run("--version").stdout).toBe(`${JSON.parse(read("package.json")).version}\n`);

  const options = user.run("--help").stdout.match(/--[a-z-]+/g);
  expect(options).toContain("--max-warnings");
  for (const option of options) expect(read("docs/cli.md")).toContain(option);
});

test("ts-morph is loaded only when there is a graph to read", () => {
  const spy = `process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));`;
  const user = workspace({ ...inFolder("graph", programWith()), "plain/util.ts": "export {};", "spy.cjs": spy });
  const loadsCompiler = (...args) =>
    spawnSync(process.execPath, ["--require", "./spy.cjs", CLI, ...args], { cwd: user.root }).stderr.includes(
      "ts-morph",
    );

  expect(loadsCompiler("graph")).toBe(true);
  for (const argument of ["--help", "--version", "rule", "plain"])
    expect(loadsCompiler(argument), argument).toBe(false);
});

describe("check()", () => {
  test("resolves to the JSON report", async () => {
    const user = workspace(programWith(PUSH_ITEM));
    const report = await check({ cwd: user.root });
    expect(report).toEqual(user.report());
    expect(report).toMatchObject({
      version: 1,
      findings: [
        {
          rule: "state-mutation",
          severity: "error",
          keys: ["items"],
          location: { file: "node.ts", line: 2, column: 3 },
        },
      ],
      graphs: [{ location: { file: "graph.ts" }, nodes: [{ name: "work", understood: true }], gaps: [] }],
    });
  });

  test("rejects bad input", async () => {
    const cwd = workspace(programWith()).root;
    for (const options of [
      { cwd, paths: ["missing"] },
      { cwd, preset: "all" },
      { cwd, paths: "src" },
      "src",
      ["src"],
    ]) {
      await expect(check(options)).rejects.toBeInstanceOf(InputError);
    }
  });
});
