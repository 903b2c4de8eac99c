import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { npm } from "./npm.ts";
import { CHECKOUT } from "./workspace.ts";

const manifest = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));

/** Packs what is built, in an empty folder. Without the scripts, it does not build again under the tests that run beside. */
export function packIn(folder) {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  for (const name of manifest.files) cpSync(join(CHECKOUT, name), join(folder, name), { recursive: true });
  const pack = npm(folder, "pack", "--silent");
  expect(pack.status, pack.stderr).toBe(0);
  return join(folder, pack.stdout.trim());
}
