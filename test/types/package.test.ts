import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { agency as repaired } from "../../examples/agency/repaired/graph.ts";
import { agency as typed } from "../../examples/agency/typed/graph.ts";
import { root } from "./diagnostics.ts";

function dependenciesOf(file: string) {
  const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(
    readFileSync(join(root, file), "utf8"),
    true,
    true,
  );
  return new Set([...importedFiles, ...typeReferenceDirectives].map(({ fileName }) => fileName));
}

test.each([
  ["dist/types.js", "dist/types.d.ts"],
  ["dist/types.cjs", "dist/types.d.cts"],
])("%s imports nothing, and %s only LangGraph", (code, declarations) => {
  expect(dependenciesOf(code)).toEqual(new Set());
  expect(dependenciesOf(declarations)).toEqual(new Set(["@langchain/langgraph"]));
});

test("on LangGraph, the typed agency gives the repaired agency's result", async () => {
  const [actual, expected] = await Promise.all(
    [typed, repaired].map(async (agency) => {
      const result = await agency.invoke({ topic: "tides" });
      return { ...result, messages: result.messages.map((message) => message.content) };
    }),
  );

  expect(actual).toEqual(expected);
  expect(actual.headlines).toEqual(["Why tides matter", "Ten facts about tides"]);
});
