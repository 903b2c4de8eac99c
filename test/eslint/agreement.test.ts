import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";
import { cliLines, eslintLines, linter, plugin } from "./linter.ts";

/** Each copy is a new project to the plugin, so nothing carries over between them. */
function fixtures() {
  const user = workspace({ "package.json": "{}" });
  // The plugin leaves Python alone.
  const filter = (path) => path !== join(CHECKOUT, "fixtures/python");
  cpSync(join(CHECKOUT, "fixtures"), user.path("fixtures"), { recursive: true, filter });
  user.copyExample("faulty", "agency");
  return user;
}

test.each(["recommended", "strict"])("under %s, the plugin reports what the CLI does, in any order", async (preset) => {
  const user = fixtures();
  const expected = cliLines(user.report("--preset", preset));
  expect(expected.length).toBeGreaterThan(20);

  const together = await linter(user.root, plugin.configs[preset]).lintFiles(".");
  expect(eslintLines(together, user.root)).toEqual(expected);

  const copy = fixtures();
  const eslint = linter(copy.root, plugin.configs[preset]);
  const files = together.map(({ filePath }) => filePath.replace(user.root, copy.root));
  const alone = [];
  for (const file of files.sort().reverse()) alone.push(...(await eslint.lintFiles(file)));
  expect(eslintLines(alone, copy.root)).toEqual(expected);
});

test.each(["editors.ts", "graph.ts", "writer.ts"])(
  "%s gets its findings as the only file ever linted",
  async (file) => {
    const user = workspace({ "package.json": "{}" });
    user.copyExample("faulty");
    const expected = cliLines(user.report(file));
    expect(expected).not.toEqual([]);
    expect(eslintLines(await linter(user.root).lintFiles(file), user.root)).toEqual(expected);
  },
);
