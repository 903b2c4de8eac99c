import { setMaxListeners } from "node:events";
import { Project } from "@contract-check/analyzer";
import { runRules } from "@contract-check/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { traceGraph } from "../../packages/runtime/src/testing.ts";
import { workspace } from "../workspace.ts";
import { nameOf, nodeNamed, reportedFaults, shownFaults, withoutOtherFaults, type Fault } from "./faults.ts";
import { cases } from "./generate.ts";
import { KEY_TYPES, type GraphSpec, type KeyName } from "./graph-spec.ts";
import { inputOf, loadGraph, runSettings, seededWorld } from "./load.ts";
import { printModule } from "./print.ts";

// LangGraph adds an abort listener for each parallel task.
setMaxListeners(0);

const ALL_KEYS = Object.keys(KEY_TYPES) as KeyName[];
const RUNS_FOR_EVERY_GRAPH = 4;
const MOST_RUNS_FOR_ONE_REPORT = 200;

const sourceOf = (graph: GraphSpec) => printModule(graph, { dialect: "langgraph", validatedSchemas: true });

/** Even attempts give every key a value, odd ones none. */
async function realRun(graph: GraphSpec, attempt: number) {
  const input = inputOf(attempt % 2 ? [] : ALL_KEYS);
  const { ledger } = await traceGraph(loadGraph(sourceOf(graph), seededWorld(attempt)), input, { recursionLimit: 10 });
  return shownFaults(graph, ledger);
}

async function isShownByARun(graph: GraphSpec, fault: Fault) {
  const variants = [graph, withoutOtherFaults(graph, fault)];
  for (let attempt = 0; attempt < MOST_RUNS_FOR_ONE_REPORT; attempt++) {
    const shown = await realRun(variants[(attempt >> 1) % 2], attempt);
    if (shown.map(nameOf).includes(nameOf(fault))) return true;
  }
  return false;
}

/** An echo of the caller's input, and a key that a subgraph without an output schema keeps, may well be meant. */
function mustBeReported(graph: GraphSpec, { kind, node }: Fault, hadInput: boolean) {
  if (kind === "drop") return nodeNamed(graph, node).action.graph.output !== undefined;
  return kind !== "echo" || !hadInput;
}

const settings = runSettings(300);

test(`the analyzer and real runs agree on ${settings.numRuns} generated graphs`, { timeout: 0 }, async () => {
  const folder = workspace({ "package.json": "{}" });
  const confirmed = new Map<string, number>();
  const disagreements = [];

  const property = fc.asyncProperty(cases, async ({ graph }) => {
    const source = sourceOf(graph);
    folder.write({ "graph.ts": source });
    const { graphs, crashes } = new Project(folder.root).analyze();
    const judged = runRules(graphs, { preset: "recommended" });
    expect([...crashes, ...judged.crashes], source).toEqual([]);

    const reported = judged.findings.flatMap(reportedFaults).map(nameOf);
    const shown = new Set<string>();
    const missed = new Set<string>();
    for (let attempt = 0; attempt < RUNS_FOR_EVERY_GRAPH; attempt++) {
      for (const fault of await realRun(graph, attempt)) {
        shown.add(nameOf(fault));
        if (mustBeReported(graph, fault, attempt % 2 === 0) && !reported.includes(nameOf(fault)))
          missed.add(nameOf(fault));
      }
    }

    const unfounded = [];
    for (const fault of judged.findings.filter(({ severity }) => severity === "error").flatMap(reportedFaults)) {
      if (shown.has(nameOf(fault)) || (await isShownByARun(graph, fault))) {
        confirmed.set(fault.kind, (confirmed.get(fault.kind) ?? 0) + 1);
      } else unfounded.push(nameOf(fault));
    }
    if (process.env.DUMP && missed.size + unfounded.length)
      return void disagreements.push({ missed: [...missed], unfounded, source });
    expect({ missed: [...missed], unfounded }, source).toEqual({ missed: [], unfounded: [] });
  });
  await fc.assert(property, { ...settings, endOnFailure: !!process.env.DUMP });
  if (process.env.DUMP) (await import("node:fs")).writeFileSync(process.env.DUMP, JSON.stringify(disagreements));

  if (process.env.AGREEMENT_RUNS) console.table(Object.fromEntries(confirmed));
  expect([...confirmed.keys()].sort()).toEqual(["collision", "drop", "echo", "mutation", "unknown key"]);
});
