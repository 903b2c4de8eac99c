import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { programWith } from "../cli/programs.ts";
import { outputOf, testWith } from "../outside-programs.ts";
import { CHECKOUT, workspace } from "../workspace.ts";
import { Client } from "./client.js";

const NODE = process.env.EDITORS_NODE ?? "node22";
const test = testWith({
  program: "Node 22 and unzip",
  isInstalled: outputOf(NODE, "--version")?.startsWith("v22.") && outputOf("unzip", "-v"),
  install: "Install them, and set EDITORS_NODE to that Node's path.",
});

test("the extension needs only the editor's Node, and finds what the command line does", async () => {
  const built = workspace();
  const options = { stdio: "pipe", encoding: "utf8", maxBuffer: Infinity };
  execFileSync(process.execPath, ["packages/vscode/build/vsix.ts", built.path("a.vsix")], {
    ...options,
    cwd: CHECKOUT,
  });
  execFileSync("unzip", ["-q", "a.vsix"], { cwd: built.root });
  const start = built.path("extension/start.cjs");

  // The fixtures take nearly every path through the analyzer, the rules and the edits.
  const corpus = workspace();
  cpSync(join(CHECKOUT, "fixtures"), corpus.root, { recursive: true });
  const { stdout, stderr } = spawnSync(NODE, [start, "--format", "json", "--preset", "strict"], {
    ...options,
    cwd: corpus.root,
  });
  expect(stderr).toMatch(/^Found \d+ errors/m);
  expect(JSON.parse(stdout)).toEqual(corpus.report("--preset", "strict"));

  const user = workspace({ ...programWith(), "contract-check.json": "{}" });
  const editor = new Client(user.root, [NODE, start, "server", "--stdio", `--clientProcessId=${process.pid}`]);
  onTestFinished(() => void editor.process.kill());
  await editor.start();
  editor.replace("node.ts", "answer:", "verdict:");
  expect(await editor.places()).toEqual(["node.ts:2 unknown-update-key"]);
  expect((await editor.hover("node.ts", "verdict")).contents.value).toContain("not declared");
  editor.apply((await editor.actions("node.ts", "verdict"))[0]);
  expect(await editor.places()).toEqual([]);
});
