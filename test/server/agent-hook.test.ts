import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodeWith, programWith, PUSH_ITEM, PUSH_TAG } from "../cli/programs.ts";
import { CHECKOUT, CLI, workspace } from "../workspace.ts";

test("the guide's hook hands an agent the faults that its edit brought, and no others", () => {
  const guide = readFileSync(join(CHECKOUT, "docs/editors.md"), "utf8");
  const { hooks } = JSON.parse(guide.split("```json\n")[1].split("```")[0]);
  const command = hooks.PostToolUse[0].hooks[0].command.replace("contract-check", `"${process.execPath}" "${CLI}"`);
  const user = workspace(programWith(PUSH_ITEM));
  user.commit("Start");
  const env = { ...process.env, CLAUDE_PROJECT_DIR: user.root };
  const afterEdit = () => spawnSync("sh", ["-c", command], { env, encoding: "utf8" });

  expect(afterEdit().status).toBe(0);
  user.write({ "node.ts": nodeWith(PUSH_ITEM, PUSH_TAG) });
  const { status, stderr } = afterEdit();
  expect(status).toBe(2);
  expect(stderr.match(/^node\.ts:\d+/gm)).toEqual(["node.ts:3"]);
});
