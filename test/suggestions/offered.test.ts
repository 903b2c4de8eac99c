import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { CHECKOUT } from "../workspace.ts";
import { OFFERED } from "./offered.ts";
import { judge } from "./project.ts";

const root = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-")));
symlinkSync(join(CHECKOUT, "node_modules"), join(root, "node_modules"), "junction");
afterAll(() => rmSync(root, { recursive: true, force: true }));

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
  const program = ts.createProgram([...files.keys()], {
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    allowJs: true,
    skipLibCheck: true,
    noEmit: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
  });
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) => `${files.get(file?.fileName)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    );
  expect(errors).toEqual([]);
  expect(files.size).toBe(OFFERED.length);
});
