import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { CHECKOUT } from "../workspace.ts";

/** A copy of the Python fixtures outside the checkout, where a folder with a `pyproject.toml` is a project of its own. */
export const FOLDER = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-python-")));
for (const group of ["cases", "graphs", "idioms"])
  cpSync(join(CHECKOUT, "fixtures/python", group), join(FOLDER, group), { recursive: true });
afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));
