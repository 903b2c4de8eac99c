import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { env, INSTALL_TIME } from "./npm.ts";
import { outputOf, testWith } from "./outside-programs.ts";
import { freshClone } from "./packed.ts";
import { APPEND_ITEM, pythonWith } from "./server/python-program.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

const PRE_COMMIT = process.env.PRE_COMMIT_PROGRAM ?? "pre-commit";
const test = testWith({
  program: "pre-commit",
  isInstalled: outputOf(PRE_COMMIT, "--version"),
  install: "Install it, or set PRE_COMMIT_PROGRAM to its path.",
});

test("the guide's four lines guard a Python repository, from a plain clone", { timeout: INSTALL_TIME }, () => {
  const clone = freshClone();
  clone.commit("Release");
  const guide = readFileSync(join(CHECKOUT, "docs/ci.md"), "utf8");
  const lines = guide.split("# .pre-commit-config.yaml\n")[1].split("```")[0];
  const config = lines.replace("URL", clone.root).replace("REV", clone.git("rev-parse", "HEAD").trim());
  // In place of a download, the Node that runs these tests. pre-commit looks for it under this name first.
  const home = workspace();
  symlinkSync(process.execPath, home.path("nodejs"));
  const user = workspace({ ...pythonWith(), ".pre-commit-config.yaml": `${config}        language_version: system\n` });
  user.commit("Start");

  const staged = (files) => {
    user.write(files);
    user.git("add", "--all");
    const more = { PATH: home.root + delimiter + env.PATH, PRE_COMMIT_HOME: home.path("store") };
    return spawnSync(PRE_COMMIT, ["run"], { cwd: user.root, env: { ...env, ...more }, encoding: "utf8" });
  };
  const failing = (finding) => ({ status: 1, stdout: expect.stringMatching(finding) });
  expect(staged(pythonWith(APPEND_ITEM))).toMatchObject(failing(/node\.py:5:5: \w+\[state-mutation\]/));
  expect(staged(pythonWith("print(1)"))).toMatchObject({ status: 0, stdout: expect.stringContaining("Passed") });
  user.commit("Print");
  const renamed = { "state.py": user.read("state.py").replace("answer", "reply") };
  expect(staged(renamed)).toMatchObject(failing(/node\.py:6:\d+: \w+\[unknown-update-key\]/));
});
