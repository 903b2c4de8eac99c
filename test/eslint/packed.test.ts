import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { INSTALL_TIME, npm } from "../npm.ts";
import { manifest, packIn } from "../packed.ts";
import { CHECKOUT, workspace } from "../workspace.ts";
import { cliLines, eslintLines } from "./linter.ts";

const guide = readFileSync(join(CHECKOUT, "docs", "eslint.md"), "utf8");

/** The guide's first example that starts with a comment naming the file. */
const exampleOf = (name) => guide.split(`// ${name}\n`)[1].split("```")[0];

function installed(files, ...packages) {
  const user = workspace({ "package.json": '{ "private": true, "type": "module" }', ...files });
  user.copyExample("faulty", "src");
  const install = npm(
    user.root,
    "install",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    packIn(workspace().root),
    ...packages,
  );
  expect(install.status, install.stderr).toBe(0);
  const node = (script, ...args) =>
    spawnSync(process.execPath, [user.path(`node_modules/${script}`), ...args], { cwd: user.root, encoding: "utf8" });
  return { ...user, node };
}

test.each(["9", "10"])("the guide's set-up works under ESLint %s", { timeout: INSTALL_TIME }, (major) => {
  const user = installed(
    {
      "eslint.config.js": exampleOf("eslint.config.js"),
      "required.cjs": 'module.exports = [require("contract-check/eslint").configs.recommended];',
      "plain.js": `import { Annotation, StateGraph } from "@langchain/langgraph";
        new StateGraph(Annotation.Root({})).addNode("work", () => ({ extra: 1 })).addEdge("__start__", "work");`,
    },
    `eslint@${major}`,
    ...["typescript-eslint", "typescript"].map((name) => `${name}@${manifest.devDependencies[name]}`),
  );
  const eslint = (...args) => JSON.parse(user.node("eslint/bin/eslint.js", "--format", "json", ...args).stdout);
  expect(eslintLines(eslint("--cache", "src"), user.root)).toEqual(cliLines(user.report("src")));
  expect(eslintLines(eslint("--config", "required.cjs", "plain.js"), user.root)).toEqual([
    expect.stringContaining("unknown-update-key"),
  ]);

  const options = ["--noEmit", "--strict", "--checkJs", "--skipLibCheck", "--module", "nodenext"];
  expect(user.node("typescript/bin/tsc", ...options, "eslint.config.js").stdout).toBe("");
});

test("the guide's set-up works under oxlint, with no ESLint installed", { timeout: INSTALL_TIME }, () => {
  const user = installed({ ".oxlintrc.json": exampleOf(".oxlintrc.json") }, "oxlint@1");
  user.write({ "src/writer.ts": `\uFEFF// Grüße\n${user.read("src/writer.ts")}`.replaceAll("\n", "\r\n") });
  const { diagnostics } = JSON.parse(user.node("oxlint/bin/oxlint", "--format", "json", "src").stdout);
  const found = diagnostics.map(({ code, filename, labels: [{ span }] }) => [filename, span.line, span.column, code]);
  const expected = user
    .report("src")
    .findings.map(({ rule, location: { file, line, column } }) => [file, line, column, `contract-check(${rule})`]);
  expect(expected).toHaveLength(4);
  expect(found.sort()).toEqual(expected.sort());
});
