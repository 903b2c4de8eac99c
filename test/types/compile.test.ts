import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { compilers, errorsIn, markedErrors, root, runCompiler } from "./diagnostics.ts";

const cases = readdirSync(join(root, "test/types/cases")).map((name) => `test/types/cases/${name}`);

describe.each(Object.entries(compilers))("TypeScript %s", (version, compiler) => {
  let errors: ReturnType<typeof errorsIn>;

  beforeAll(async () => {
    expect(await runCompiler(compiler, ["--version"])).toContain(`Version ${version}.`);
    errors = errorsIn(await runCompiler(compiler, ["--project", "test/types", "--pretty", "false"]));
  });

  test.each(cases)("%s has the marked errors and no others", (file) => {
    expect(errors.filter((error) => error.file === file)).toEqual(
      markedErrors(file).map(({ line, text }) => ({ file, line, text: expect.stringContaining(text) })),
    );
  });

  test("the checker and the typed example compile", () => {
    expect(errors.filter((error) => !cases.includes(error.file))).toEqual([]);
  });

  test("no error opens with LangGraph's generics", () => {
    expect(errors.filter((error) => /(StateGraph|AnnotationRoot|BaseChannel|ZodObject)</.test(error.text))).toEqual([]);
  });
});
