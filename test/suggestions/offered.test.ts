import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { OFFERED } from "./offered.ts";
import { folderWithPackages, judge, typeErrors } from "./project.ts";

const root = folderWithPackages();

function fixed({ code, file: name, rule, title = "" }, folder) {
  const suggestion = judge(folder, { code, name })
    .offered(rule)
    .find((one) => one.title.startsWith(title));
  return suggestion && judge(folder, { code: suggestion.code, name });
}

/** What the real LangGraph returns, or the error that it throws. */
async function resultOf(code, file, input = {}) {
  writeFileSync(file, ts.transpile(code, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 }));
  const { graph } = await import(file);
  return graph.invoke(structuredClone(input)).catch((error) => error);
}

test.each(OFFERED.map((one, index) => ({ ...one, folder: join(root, String(index)) })))("$name", async (one) => {
  const { folder, code, input, result } = one;
  const after = fixed(one, folder);
  expect(after?.rules, "findings after the edit").toEqual([]);
  expect(await resultOf(code, join(folder, "before.mjs"), input)).not.toEqual(result);
  expect(await resultOf(ts.sys.readFile(after.file), join(folder, "after.mjs"), input)).toEqual(result);
});

test("every edited file compiles", () => {
  const files = new Map(OFFERED.map((one, index) => [fixed(one, join(root, `typed-${index}`))?.file, one.name]));
  files.delete(undefined);
  const errors = typeErrors([...files.keys()]).map(({ file, message }) => `${files.get(file)}: ${message}`);
  expect(errors).toEqual([]);
  expect(files.size).toBe(OFFERED.length);
});
