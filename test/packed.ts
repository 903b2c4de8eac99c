import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { entriesIn } from "./files.ts";
import { npm } from "./npm.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

export const manifest = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));

/** Packs what is built, in an empty folder. Without the scripts, it does not build again under the tests that run beside. */
export function packIn(folder) {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  for (const name of entriesIn(CHECKOUT, manifest.files))
    cpSync(join(CHECKOUT, name), join(folder, name), { recursive: true });
  const pack = npm(folder, "pack", "--silent");
  expect(pack.status, pack.stderr).toBe(0);
  return join(folder, pack.stdout.trim());
}

/** The sources as a fresh clone has them. Building in a copy leaves `dist` alone for the tests that run beside these. */
export function freshClone() {
  const clone = workspace();
  const listing = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: CHECKOUT,
  });
  for (const name of listing.toString().split("\0").slice(0, -1)) {
    if (existsSync(join(CHECKOUT, name))) cpSync(join(CHECKOUT, name), clone.path(name));
  }
  return clone;
}
