import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../workspace.ts";
import { folderWithPackages, judge, typeErrors } from "./project.ts";

const FOLDER = join(CHECKOUT, "fixtures/harmful-edits");
const root = folderWithPackages();

/** In each program, the obvious edit does harm or depends on what was meant. A choice has to say what it changes. */
const CHOICES = {
  "append-mixes-fallback.ts": ['Give "trend" a reducer that appends, so that no write replaces an earlier one'],
  "overwrite-nothing-to-add.ts": ['Discard what "findings" holds so far, with Overwrite'],
};

test.each(readdirSync(FOLDER))("%s is offered only what is safe to choose", (name) => {
  const { rules, offered } = judge(join(root, name), { code: readFileSync(join(FOLDER, name), "utf8") });
  expect(rules).not.toEqual([]);
  expect(offered().map(({ title, isAutomatic }) => isAutomatic || title)).toEqual(CHOICES[name] ?? []);
});

test("the choices compile", { timeout: 120_000 }, () => {
  const files = Object.keys(CHOICES).flatMap((name) =>
    judge(join(root, name), { code: readFileSync(join(FOLDER, name), "utf8") })
      .offered()
      .map(({ code }, index) => judge(join(root, `${index}-${name}`), { code }).file),
  );
  expect(typeErrors(files)).toEqual([]);
});
