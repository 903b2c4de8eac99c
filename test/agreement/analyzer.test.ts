import { setMaxListeners } from "node:events";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { compare, sourceOf } from "./compare.ts";
import { nameOf } from "./faults.ts";
import { cases } from "./generate.ts";
import { runSettings } from "./load.ts";

// LangGraph adds an abort listener for each parallel task.
setMaxListeners(0);

const settings = runSettings(300);

test(`the analyzer and real runs agree on ${settings.numRuns} generated graphs`, { timeout: 0 }, async () => {
  const { root } = workspace({ "package.json": "{}" });
  const counts = {};
  const disagreements = [];
  let shortest;

  // Shrinking would repeat the search for routes at every try, so the shortest disagreeing graph is printed instead.
  for (const [index, { graph }] of (await fc.sample(cases, settings)).entries()) {
    const comparison = await compare(graph, root);
    for (const [verdict, faults] of Object.entries(comparison)) {
      for (const { kind } of faults) (counts[kind] ??= { confirmed: 0, hidden: 0, missed: 0, unfounded: 0 })[verdict]++;
    }
    const own = ["missed", "unfounded"].flatMap((verdict) =>
      comparison[verdict].map((fault) => `graph ${index}: ${verdict} ${nameOf(fault)}`),
    );
    disagreements.push(...own);
    const source = `// graph ${index}\n${sourceOf(graph)}`;
    if (own.length > 0 && (!shortest || source.length < shortest.length)) shortest = source;
  }

  if (process.env.AGREEMENT_RUNS) console.table(counts);
  expect(disagreements, shortest).toEqual([]);
  expect(Object.keys(counts).sort()).toEqual(["collision", "drop", "echo", "mutation", "unknown key"]);
});
