import { describe, expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import {
  colliding,
  GRAPH,
  impure,
  inFolder,
  nodeWith,
  placesIn,
  programWith,
  PUSH_ITEM,
  spreading,
} from "./programs.ts";

const BASELINE = "contract-check.baseline.json";
const GATES = {
  "the baseline": { hasBaseline: true, args: [] },
  "--changed": { hasBaseline: false, args: ["--changed", "main"] },
  "both together": { hasBaseline: true, args: ["--changed", "main"] },
};

describe.each(Object.keys(GATES))("%s", (name) => {
  const { hasBaseline, args } = GATES[name];
  /** What is reported once the files have gone from `before` to `after`. */
  const introduced = (before, after) => {
    const user = workspace({ "package.json": "{}", ...before });
    if (hasBaseline) user.run("--update-baseline");
    user.commit("Start");
    user.write(after);
    return user.report(...args).findings;
  };
  const graphs = (before, after) => introduced({ "graph.ts": before }, { "graph.ts": after });

  test("shows a warning that has become an error, and not the reverse", () => {
    expect(graphs(impure(), impure({ routed: true }))).toMatchObject([{ rule: "impure-reducer", severity: "error" }]);
    expect(graphs(impure({ routed: true }), impure())).toEqual([]);
  });

  test("does not take a level that the config raises for a new fault", () => {
    const config = '{ "rules": { "impure-reducer": "error" } }';
    expect(introduced({ "graph.ts": impure() }, { "contract-check.json": config })).toEqual([]);
  });

  test("shows a third writer that joins a collision, and not one that leaves", () => {
    expect(graphs(colliding("a", "b"), colliding("a", "b", "c"))).toMatchObject([{ rule: "parallel-write" }]);
    expect(graphs(colliding("a", "b", "c"), colliding("a", "c"))).toEqual([]);
  });

  test.each([PUSH_ITEM, "state.items.pop();"])("shows a second fault like the first: %s", (second) => {
    expect(introduced(programWith(PUSH_ITEM), { "node.ts": nodeWith(second, PUSH_ITEM) })).toHaveLength(1);
  });

  test("keeps a fault whose graph has a new name", () => {
    expect(introduced(programWith(PUSH_ITEM), { "graph.ts": GRAPH.replace("const graph", "const app") })).toEqual([]);
  });
});

test("--changed keeps a collision whose writer has a new name", () => {
  const user = workspace({ "graph.ts": colliding("a", "b") });
  user.commit("Start");
  user.write({ "graph.ts": colliding("z", "b") });
  expect(user.report("--changed", "main").findings).toEqual([]);
});

test("an entry that only strict needs is not stale, and outlives an update", () => {
  const user = workspace(spreading());
  user.run("--update-baseline", "--preset", "strict", "--rule", "whole-state-return");
  expect(user.report().baseline).toEqual({ baselined: 0, stale: 0 });
  user.run("--update-baseline");
  expect(user.report("--preset", "strict").baseline).toEqual({ baselined: 1, stale: 0 });
});

describe("a baseline of version 1", () => {
  const AGENT = `import { createAgent, createMiddleware, tool } from "langchain";
import { Command } from "@langchain/langgraph";
const note = tool(() => new Command({ update: { notes: "x" } }), { name: "note" });
const audit = createMiddleware({ name: "audit", beforeModel: (state) => void state.messages.pop() });
export const agent = createAgent({ model: "a-model", tools: [note], middleware: [audit] });
`;
  /** As version 0.1.0 wrote it for these files. */
  const STORED = JSON.stringify({
    version: 1,
    entries: [
      {
        file: "agent.ts",
        rule: "state-mutation",
        graph: "agent",
        node: "model_request",
        key: "messages",
        code: "90b07c99",
      },
      { file: "agent.ts", rule: "unknown-update-key", graph: "agent", node: "tools", key: "notes", code: "aaabbcbd" },
      { file: "collision.ts", rule: "parallel-write", graph: "graph", node: "b", key: "answer", code: "598900aa" },
      { file: "reducer.ts", rule: "impure-reducer", graph: "graph", node: "", key: "log", code: "bc008ded" },
    ],
  });
  const adopted = () =>
    workspace({ "agent.ts": AGENT, "collision.ts": colliding("a", "b"), "reducer.ts": impure(), [BASELINE]: STORED });

  describe("with one entry for a key that several hooks read", () => {
    const hooked = (more = "") => `import { createAgent, createMiddleware } from "langchain";
const session = createMiddleware({
  name: "session",
  beforeModel: (state) => ({ visits: state.visits + 1 }),
  afterModel: (state) => ({ visits: state.visits + 2 }),
  afterAgent: (state) => console.log(state.visits),
  ${more}
});
export const agent = createAgent({ model: "openai:gpt-5", tools: [], middleware: [session] });
`;
    const entry = { file: "agent.ts", rule: "unknown-read-key", graph: "agent", node: "model_request", key: "visits" };
    const stored = JSON.stringify({ version: 1, entries: [entry] });

    test("covers each read, and the write that is reported in its place", () => {
      const { findings, baseline } = workspace({ "agent.ts": hooked(), [BASELINE]: stored }).report();
      expect(findings).toEqual([]);
      expect(baseline).toEqual({ baselined: 3, stale: 0 });
    });

    test.each([
      ["a hook that only writes the key", "beforeAgent: () => ({ visits: 0 }),", "visits"],
      ["another key", "beforeAgent: (state) => ({ turns: state.turns + 1 }),", "turns"],
    ])("shows %s", (_, more, key) => {
      expect(workspace({ "agent.ts": hooked(more), [BASELINE]: stored }).report().findings).toMatchObject([
        { rule: "unknown-update-key", node: "session.beforeAgent", keys: [key] },
      ]);
    });

    test("shows the same fault in another agent of that name", () => {
      const { findings } = workspace({ "agent.ts": hooked(), "other.ts": hooked(), [BASELINE]: stored }).report();
      expect(findings).toHaveLength(3);
    });

    test("shows one more hook that reads the key once the baseline is updated", () => {
      const user = workspace({ "agent.ts": hooked(), [BASELINE]: stored });
      user.run("--update-baseline");
      user.write({ "agent.ts": hooked("beforeAgent: (state) => console.info(state.visits),") });
      expect(user.report().findings).toMatchObject([{ rule: "unknown-read-key", node: "session.beforeAgent" }]);
    });
  });

  test("covers what it covered, whatever the level, the writers and the names of an agent's parts", () => {
    const user = adopted();
    const covered = { baselined: 4, stale: 0 };
    expect(user.report().baseline).toEqual(covered);
    user.write({ "collision.ts": colliding("a", "b", "c"), "reducer.ts": impure({ routed: true }) });
    expect(user.report().baseline).toEqual(covered);
  });

  test("loses nothing when a part of it is updated", () => {
    const user = adopted();
    user.run("--update-baseline", "collision.ts");
    expect(user.report().baseline).toEqual({ baselined: 4, stale: 0 });
    user.write({ "collision.ts": colliding("a", "b", "c"), "reducer.ts": impure({ routed: true }) });
    expect(user.report().baseline).toEqual({ baselined: 3, stale: 1 });
  });
});

describe("a submodule", () => {
  const SECOND = { "vendor/lib/node.ts": nodeWith(PUSH_ITEM, "state.tags.pop();") };
  const NEW_FAULT = ["vendor/lib/node.ts:3 state-mutation"];

  /** A repository on a branch, with a submodule that has one fault. */
  function superproject({ isOnMain = true } = {}) {
    const library = workspace(programWith(PUSH_ITEM));
    library.commit("Start");
    const user = workspace(inFolder("app", programWith()));
    user.commit("Start");
    if (!isOnMain) user.git("switch", "--create", "adding");
    user.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "vendor/lib");
    user.commit("Add the library");
    user.git("switch", "--create", "feature");
    return user;
  }

  test("brings a fault to --changed, committed or not, and its older one stays out", () => {
    const user = superproject();
    const introduced = (...paths) => placesIn(user.report("--changed", "main", ...paths));
    user.git("config", "submodule.vendor/lib.ignore", "all");
    expect(introduced()).toEqual([]);
    user.write(SECOND);
    expect(introduced()).toEqual(NEW_FAULT);
    user.git("-C", "vendor/lib", "commit", "--all", "--message", "Pop");
    expect(introduced()).toEqual(NEW_FAULT);
    expect(introduced("vendor/lib")).toEqual(NEW_FAULT);
  });

  test("that the branch adds is new as a whole", () => {
    const user = superproject({ isOnMain: false });
    for (const path of [".", "vendor/lib"]) {
      expect(placesIn(user.report("--changed", "main", path))).toEqual(["vendor/lib/node.ts:2 state-mutation"]);
    }
  });

  test("that lacks its earlier commit stops the check", () => {
    const user = superproject();
    user.git("update-index", "--cacheinfo", `160000,${"1".repeat(40)},vendor/lib`);
    user.git("commit", "--message", "Point elsewhere");
    expect(user.run("--changed", "HEAD")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("the submodule at vendor/lib lacks its earlier commit"),
    });
  });

  test.each([".", "vendor/lib"])("has its files named from the top of the repository, when run in %s", (folder) => {
    const user = superproject();
    const output = (format) => user.runIn(folder, "--format", format).stdout;
    expect(output("github")).toContain("file=vendor/lib/node.ts,");
    expect(output("gitlab")).toContain('"path": "vendor/lib/node.ts"');
    expect(output("sarif")).toContain('"uri": "vendor/lib/node.ts"');
  });
});
