import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";
import { GRAPH, inFolder, nodeWith, OVERWRITING, placesIn, programWith, PUSH_ITEM, PUSH_TAG } from "./programs.ts";

const BASELINE = "contract-check.baseline.json";
const entriesIn = (user) => JSON.parse(user.read(BASELINE)).entries;

test("a team adopts the gate, breaks it on a branch and repairs it", () => {
  const team = workspace();
  team.copyExample("faulty", "src");
  team.commit("Start");
  const gate = () => team.run("--format", "github", "--max-warnings", "0");
  expect(gate().status).toBe(1);

  expect(team.run("--update-baseline").status).toBe(0);
  team.commit("Adopt the gate");
  expect(gate()).toMatchObject({ status: 0, stdout: expect.stringContaining("Baseline: 4 baselined, 0 stale.") });

  team.git("switch", "--create", "feature");
  const fault = "  state.outline.reverse();\n";
  team.replace("src/editors.ts", "  return { headline: `Ten", `${fault}  return { headline: \`Ten`);
  team.commit("Reverse the outline");
  const failed = gate();
  expect(failed.status).toBe(1);
  expect(failed.stdout.match(/^::.*?line=\d+/gm)).toEqual([
    `::error title=contract-check (state-mutation),file=src/editors.ts,line=${team.lineOf("src/editors.ts", "reverse")}`,
  ]);

  team.replace("src/editors.ts", fault, "");
  expect(gate().status).toBe(0);

  team.copyExample("repaired", "src");
  expect(gate()).toMatchObject({ status: 0, stdout: expect.stringContaining("Baseline: 0 baselined, 4 stale") });
  team.run("--update-baseline");
  expect(entriesIn(team)).toEqual([]);
});

const RECIPES = readFileSync(join(CHECKOUT, "docs/ci.md"), "utf8").match(
  /(?<=contract-check )(--.*)?--max-warnings 0$/gm,
);
const DEPLOY = RECIPES.find((command) => command.includes("--changed production"));

test("the recipe for a deploy fails on a renamed key, and on no other rule", () => {
  const team = workspace();
  const program = readFileSync(join(CHECKOUT, "fixtures/cases/zod-default-wipes-thread/bad.ts"), "utf8");
  const saved = program.replaceAll("MemorySaver()", "SqliteSaver()").replace("MemorySaver, ", "");
  team.write({ "graph.ts": `import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";\n${saved}` });
  team.commit("Release");
  team.git("tag", "production");
  team.write({ "new.ts": OVERWRITING });
  expect(team.run(...DEPLOY.split(" ")).status).toBe(0);
  team.write({ "graph.ts": team.read("graph.ts").replaceAll("poured", "served") });
  expect(team.run(...DEPLOY.split(" "))).toMatchObject({ status: 1, stdout: expect.stringContaining('"poured"') });
});

test("each other recipe in docs/ci.md fails on a warning, and passes without one", () => {
  const commands = RECIPES.filter((command) => command !== DEPLOY);
  expect(commands.length).toBeGreaterThanOrEqual(4);

  const team = workspace(inFolder("old", programWith()));
  team.commit("Start");
  team.git("update-ref", "refs/remotes/origin/main", "HEAD");
  const statuses = () =>
    commands.map((command) => team.run(...command.replace(/"?origin\/\S+/, "origin/main").split(" ")).status);
  expect(statuses()).toEqual(commands.map(() => 0));
  team.write({ "new.ts": OVERWRITING });
  expect(statuses()).toEqual(commands.map(() => 1));
});

describe("the baseline", () => {
  const adopted = (files) => {
    const user = workspace({ ...files, "package.json": "{}" });
    expect(user.run("--update-baseline").status).toBe(0);
    return user;
  };

  test("is versioned, sorted and the same when written again", () => {
    const user = adopted(programWith(PUSH_TAG, PUSH_ITEM));
    const text = user.read(BASELINE);
    const entry = { file: "node.ts", rule: "state-mutation", graph: "graph", node: "work", severity: "error" };
    expect(JSON.parse(text)).toMatchObject({
      version: 2,
      entries: [
        { ...entry, key: "items" },
        { ...entry, key: "tags" },
      ],
    });

    user.run("--update-baseline");
    expect(user.read(BASELINE)).toBe(text);
    expect(readdirSync(user.root).filter((name) => name.endsWith(".tmp"))).toEqual([]);
  });

  test("keeps an entry when its code moves or is reworded", () => {
    const user = adopted(programWith(PUSH_ITEM));
    user.write({ "node.ts": nodeWith("const list = state.items;", "", 'list.push("y");'), "graph.ts": `\n\n${GRAPH}` });
    expect(user.report()).toMatchObject({ findings: [], baseline: { baselined: 1, stale: 0 } });
  });

  test("does not let a new fault hide behind a fixed one", () => {
    const user = adopted(programWith(PUSH_ITEM));
    user.write({ "node.ts": nodeWith(PUSH_TAG) });
    expect(user.report()).toMatchObject({ findings: [{ keys: ["tags"] }], baseline: { baselined: 0, stale: 1 } });
  });

  test("reports a second fault of the same kind on its own line", () => {
    const user = adopted(programWith(PUSH_ITEM));
    user.write({ "node.ts": nodeWith("state.items.reverse();", PUSH_ITEM) });
    expect(placesIn(user.report())).toEqual(["node.ts:2 state-mutation"]);
  });

  test("keeps the entries of other paths, and is found from a subfolder", () => {
    const user = adopted({ ...inFolder("a", programWith(PUSH_ITEM)), ...inFolder("b", programWith(PUSH_ITEM)) });
    user.write({ "a/node.ts": nodeWith(PUSH_TAG), "b/node.ts": nodeWith() });
    expect(user.report("a").baseline).toEqual({ baselined: 0, stale: 1 });

    user.runIn("a", "--update-baseline");
    expect(entriesIn(user).map(({ file, key }) => `${file} ${key}`)).toEqual(["a/node.ts tags", "b/node.ts items"]);
  });

  test("keeps the entries of rules that did not run", () => {
    const user = workspace({ "graph.ts": OVERWRITING });
    user.run("--update-baseline", "--preset", "strict");
    expect(user.report().baseline).toEqual({ baselined: 1, stale: 0 });
    user.run("--update-baseline");
    expect(user.report("--preset", "strict").findings).toEqual([]);
  });

  test("opens with a BOM, CRLF, comments and trailing commas", () => {
    const user = adopted(programWith(PUSH_ITEM));
    const edited = user.read(BASELINE).replace("    }\n", "    }, // ours\n").replaceAll("\n", "\r\n");
    user.write({ [BASELINE]: `\uFEFF${edited}` });
    expect(user.report().baseline).toEqual({ baselined: 1, stale: 0 });
  });

  test.each([
    ['{\n  "version": 1,\n<<<<<<< HEAD\n', "3:1: a merge conflict is not resolved"],
    ['{ "version": 3, "entries": [] }', "1:14: this contract-check reads baselines of version 1 and 2, not 3"],
    ['{ "version": 1, "entries": [{ "rule": "lost-write" }] }', '1:29: this entry has no "file"'],
    ["", "1:1: the file is empty"],
  ])("is not overwritten when broken: %j", (text, message) => {
    const user = workspace({ ...programWith(PUSH_ITEM), [BASELINE]: text });
    expect(user.run("--update-baseline")).toMatchObject({
      status: 2,
      stderr: `contract-check: ${BASELINE}:${message}\n`,
    });
    expect(user.read(BASELINE)).toBe(text);
  });

  test("is not written for a folder with no graph", () => {
    const user = workspace({ "util.ts": "export {};" });
    expect(user.run("--update-baseline").status).toBe(2);
    expect(existsSync(user.path(BASELINE))).toBe(false);
  });
});

describe("--changed", () => {
  const branched = (files) => {
    const user = workspace(files);
    user.commit("Start");
    user.git("switch", "--create", "feature");
    return user;
  };
  const introduced = (user) => placesIn(user.report("--changed", "main"));

  test("reports committed, uncommitted and untracked faults, and no older one", () => {
    const user = branched(programWith(PUSH_ITEM));
    expect(user.run("--changed", "main")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 from before this branch"),
    });

    user.write({ "node.ts": nodeWith(PUSH_TAG, PUSH_ITEM) });
    user.commit("Tag");
    user.write({
      "node.ts": nodeWith(PUSH_TAG, "state.items.pop();", PUSH_ITEM),
      ...inFolder("new", programWith(PUSH_ITEM)),
    });
    expect(introduced(user)).toEqual([
      "new/node.ts:2 state-mutation",
      "node.ts:2 state-mutation",
      "node.ts:3 state-mutation",
    ]);
  });

  test("reports a finding in an untouched file that a schema change caused", () => {
    const user = branched(programWith());
    user.replace("state.ts", "answer:", "reply:");
    expect(introduced(user)).toEqual(["node.ts:2 unknown-update-key"]);
  });

  test("does not blame the branch for what main has since repaired", () => {
    const user = branched(programWith(PUSH_ITEM));
    user.git("switch", "main");
    user.write({ "node.ts": nodeWith() });
    user.commit("Repair");
    user.git("switch", "feature");
    expect(introduced(user)).toEqual([]);
  });

  test("follows moved files", () => {
    const user = branched({ ...inFolder("old", programWith(PUSH_ITEM)) });
    renameSync(user.path("old"), user.path("new"));
    user.commit("Move");
    expect(user.report("--changed", "main")).toMatchObject({ findings: [], leftOut: { beforeBranch: 1 } });
  });

  test("follows a module that was a folder", () => {
    const graph = GRAPH.replace("./node.ts", "./work");
    const { "node.ts": node, ...rest } = programWith(PUSH_ITEM);
    const user = branched({ ...rest, "graph.ts": graph, "work/index.ts": node });
    rmSync(user.path("work"), { recursive: true });
    user.write({ "work.ts": node });
    expect(user.report("--changed", "main")).toMatchObject({ findings: [], leftOut: { beforeBranch: 1 } });
  });

  test("does not take a new tsconfig.json for one that was there before", () => {
    const config = '{ "compilerOptions": { "paths": { "@app/*": ["./app/*"] } } }';
    const program = { ...programWith(PUSH_ITEM), "graph.ts": GRAPH.replace("./node.ts", "@app/node.ts") };
    const user = branched({ ...inFolder("app", program), "tsconfig.json": config });
    user.write({ "app/tsconfig.json": '{ "extends": "../tsconfig.json" }' });
    expect(user.report("--changed", "main")).toMatchObject({ findings: [], leftOut: { beforeBranch: 1 } });
  });

  test("works for a project below the top of the repository", () => {
    const user = branched(inFolder("app", { ...programWith(PUSH_ITEM), "contract-check.json": "{}" }));
    user.write({ "app/node.ts": nodeWith(PUSH_ITEM, PUSH_TAG) });
    expect(placesIn(user.report("app", "--changed", "main"))).toEqual(["app/node.ts:3 state-mutation"]);
  });

  test("refuses a ref that git does not have", () => {
    const { status, stderr } = branched(programWith()).run("--changed", "origin/main");
    expect(status).toBe(2);
    expect(stderr).toContain('git has no commit "origin/main"');
  });
});
