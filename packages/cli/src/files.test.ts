import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../../../test/workspace.ts";
import { replaceFiles } from "./files.ts";

test("when one file cannot be written, none is changed and nothing is left behind", () => {
  const folder = workspace({ "a.ts": "old" });
  const texts = new Map([
    [folder.path("a.ts"), "new"],
    [folder.path("missing/b.ts"), "new"],
  ]);

  expect(() => replaceFiles(texts)).toThrow(/cannot write .*b\.ts: no such file or folder/);
  expect(folder.read("a.ts")).toBe("old");
  expect(readdirSync(folder.root)).toEqual(["a.ts"]);
});

test.skipIf(process.platform === "win32")("a link stays a link, and a script stays executable", () => {
  const folder = workspace({ "script.ts": "old" });
  chmodSync(folder.path("script.ts"), 0o750);
  symlinkSync("script.ts", folder.path("link.ts"));
  replaceFiles(new Map([[folder.path("link.ts"), "new"]]));

  expect(folder.read("script.ts")).toBe("new");
  expect(lstatSync(folder.path("link.ts")).isSymbolicLink()).toBe(true);
  expect(statSync(folder.path("script.ts")).mode & 0o777).toBe(0o750);
});
