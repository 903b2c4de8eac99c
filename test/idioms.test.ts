import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { traceGraph } from "../packages/runtime/src/testing.ts";
import { filesIn } from "./files.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

const IDIOMS = join(CHECKOUT, "fixtures/idioms");
const sourceOf = (file) => readFileSync(join(IDIOMS, file), "utf8");

/** An idiom that exports an `input` reaches all of its faults in one run. */
const RUNNABLE = filesIn(IDIOMS, "*.ts").filter((file) => /^export const input\b/m.test(sourceOf(file)));

const faultsOf = (reported) =>
  new Set(reported.flatMap(({ rule, node, keys }) => keys.map((key) => `${node}: ${rule} ${key}`)));

test.for(RUNNABLE)("a real run of %s has the faults that are found in its source", async (file) => {
  const { findings } = await check({ cwd: workspace({ [file]: sourceOf(file) }).root });
  const { graph, input } = await import(join(IDIOMS, file));
  const { violations } = await traceGraph(graph, input, { recursionLimit: 100 });
  expect(findings).not.toEqual([]);
  expect(faultsOf(findings)).toEqual(faultsOf(violations));
});
