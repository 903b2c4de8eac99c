import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";

export const CHECKOUT = join(import.meta.dirname, "..");

export const range = (length) => Array.from({ length }, (_, index) => index);

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

let temporary;

/** A new folder outside the checkout, so that it is a project of its own. It is removed on exit. */
export function temporaryProject(files) {
  if (!temporary) {
    temporary = mkdtempSync(join(tmpdir(), "contract-check-bench-"));
    process.on("exit", () => rmSync(temporary, { recursive: true }));
  }
  return writeFiles(mkdtempSync(join(temporary, "project-")), { "package.json": '{ "type": "module" }', ...files });
}
