import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { filesIn } from "./files.ts";
import { INSTALL_TIME, npm } from "./npm.ts";
import { freshClone } from "./packed.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

function expectWorkingInstall(source) {
  const user = workspace({ "package.json": '{ "private": true, "type": "module" }' });
  user.copyExample("faulty", "src");
  const install = npm(user.root, "install", "--save-dev", "--prefer-offline", "--no-audit", "--no-fund", source);
  expect(install.status, install.stderr).toBe(0);

  expect(["zod", "tinyglobby"].filter((name) => existsSync(user.path(`node_modules/${name}`)))).toEqual([]);

  const run = (...args) => npm(user.root, "exec", "--no", "--", "contract-check", ...args);
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringContaining("error[silent-drop]") });
  expect(run("rule", "silent-drop").stdout).toContain("## ");

  user.write({
    "contract-check.json": '{ "$schema": "./node_modules/contract-check/schema.json" }',
    "use.js": 'import { check } from "contract-check";\nconsole.log(String((await check()).findings.length));',
  });
  expect(execFileSync(process.execPath, ["use.js"], { cwd: user.root, encoding: "utf8" })).toBe("4\n");
  expect(JSON.parse(user.read("node_modules/contract-check/schema.json")).title).toBe("contract-check.json");
  expect(user.read("node_modules/contract-check/dist/index.d.ts")).toContain("Report");
  expect(filesIn(user.path("node_modules/contract-check"), "docs/**/*.*")).toEqual(filesIn(CHECKOUT, "docs/**/*.md"));
}

const builtText = (pattern) =>
  filesIn(CHECKOUT, `dist/**/${pattern}`)
    .map((file) => readFileSync(join(CHECKOUT, file), "utf8"))
    .join("\n");

test("users install only what the build loads", () => {
  const { dependencies } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
  // The tables of libraries name zod too, so a mere mention does not count.
  const loads = builtText("*.{js,cjs}").matchAll(/(?:\bfrom |\bimport\(|[rR]equire\w*(?:\(.*\))?\()"([^"]+)"/g);
  const loaded = [...loads].map(([, specifier]) => specifier);
  expect(Object.keys(dependencies).filter((name) => !loaded.some((path) => `${path}/`.startsWith(`${name}/`)))).toEqual(
    [],
  );
});

test("the published types do not carry the compiler's", () => {
  const types = builtText("*.d.{ts,cts}");
  expect(types).toContain("interface Report ");
  expect(types.match(/SyntaxKind|ts-morph|#compiler/)?.[0]).toBeUndefined();
});

test("installed from npm pack, it finds a fault", { timeout: INSTALL_TIME }, () => {
  const clone = freshClone();
  symlinkSync(join(CHECKOUT, "node_modules"), clone.path("node_modules"), "junction");
  const pack = npm(clone.root, "pack", "--silent");
  expect(pack.status, pack.stderr).toBe(0);
  expectWorkingInstall(clone.path(pack.stdout.trim().split("\n").at(-1)));
});

test("installed from a git URL, it finds a fault", { timeout: INSTALL_TIME }, () => {
  const clone = freshClone();
  clone.commit("Release");
  expectWorkingInstall(`git+${pathToFileURL(clone.root).href}`);
});
