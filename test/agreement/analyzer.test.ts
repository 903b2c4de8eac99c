import { setMaxListeners } from "node:events";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pythonTest } from "../python.ts";
import { workspace } from "../workspace.ts";
import { compare, JAVASCRIPT } from "./compare.ts";
import { nameOf } from "./faults.ts";
import { cases } from "./generate.ts";
import { runSettings } from "./load.ts";
import { forPython, python } from "./python.ts";

// LangGraph adds an abort listener for each parallel task.
setMaxListeners(0);

const generated = async (defaultRuns) => (await fc.sample(cases, runSettings(defaultRuns))).map(({ graph }) => graph);

async function expectAgreement(library, graphs) {
  const { root } = workspace({ "package.json": "{}" });
  const counts = {};
  const disagreements = [];
  let shortest;

  // Shrinking would repeat the search for routes at every try, so the shortest disagreeing graph is printed instead.
  for (const [index, graph] of graphs.entries()) {
    const comparison = await compare(library, graph, root);
    for (const [verdict, faults] of Object.entries(comparison)) {
      for (const { kind } of faults) (counts[kind] ??= { confirmed: 0, hidden: 0, missed: 0, unfounded: 0 })[verdict]++;
    }
    const own = ["missed", "unfounded"].flatMap((verdict) =>
      comparison[verdict].map((fault) => `graph ${index}: ${verdict} ${nameOf(fault)}`),
    );
    disagreements.push(...own);
    const source = `graph ${index}\n${library.sourceOf(graph)}`;
    if (own.length > 0 && (!shortest || source.length < shortest.length)) shortest = source;
  }

  if (process.env.AGREEMENT_RUNS) console.table(counts);
  expect(disagreements, shortest).toEqual([]);
  expect(Object.keys(counts).sort()).toEqual(["collision", "drop", "echo", "mutation", "unknown key"]);
}

test("the analyzer and LangGraph.js agree on generated graphs", { timeout: 0 }, async () => {
  await expectAgreement(JAVASCRIPT, await generated(300));
});

pythonTest("the analyzer and Python's LangGraph agree on generated graphs", { timeout: 0 }, async () => {
  using library = python();
  await expectAgreement(library, (await generated(200)).map(forPython));
});
