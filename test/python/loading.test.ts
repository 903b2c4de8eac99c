import { expect, test } from "vitest";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { FAULTY } from "../discovery/projects.ts";
import { CHECKOUT, CLI, workspace } from "../workspace.ts";
import { graphWith, stray } from "./project.ts";

const SPY = `require("node:module").registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
const PYTHON = graphWith(stray("a"));

function loadsPython(files, ...args) {
  const user = workspace({ "spy.cjs": SPY, "package.json": "{}", "graph.js": FAULTY, ...files });
  const run = spawnSync(process.execPath, ["-r", user.path("spy.cjs"), ...args], { cwd: user.root, encoding: "utf8" });
  expect(run.stdout).toContain("parallel-write");
  return /dist\/(python-|tree-sitter)/.test(run.stderr);
}

test("the command loads Python only for a file that may hold a graph", () => {
  expect(loadsPython({ "tool.py": "print(1)" }, CLI)).toBe(false);
  expect(loadsPython({ "graph.py": PYTHON }, CLI)).toBe(true);
});

test("the ESLint plugin never does", () => {
  const config = `import plugin from ${JSON.stringify(new URL("../../dist/eslint.js", import.meta.url))};
export default [plugin.configs.recommended].flat();`;
  const eslint = join(CHECKOUT, "node_modules/eslint/bin/eslint.js");
  expect(loadsPython({ "graph.py": PYTHON, "eslint.config.mjs": config }, eslint, "graph.js")).toBe(false);
});

test("--changed reports only what a branch brings, also when it moves a node to a new file", () => {
  const user = workspace({ "app/graph.py": graphWith("from old import work"), "lib/old.py": stray("a") });
  user.commit("Start");
  user.write({ "app/graph.py": graphWith("from new import work"), "lib/new.py": stray("a"), "lib/old.py": "" });
  expect(user.run("--changed", "main").status).toBe(0);
  user.write({ "lib/new.py": stray("b") });
  expect(user.run("--changed", "main").status).toBe(1);
});
