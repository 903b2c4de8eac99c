/** Holds what the analyzer reports about a generated graph against runs of it on the real LangGraph. */
import { join } from "node:path";
import { Project } from "@contract-check/analyzer";
import { runRules, type Finding } from "@contract-check/core";
import { withRepeatedTotals } from "../../packages/cli/src/explain/totals.ts";
import { run, type Ledger, type LedgerEntry, type RunError } from "../../packages/runtime/src/index.ts";
import { traceGraph } from "../../packages/runtime/src/testing.ts";
import {
  graphAt,
  nameOf,
  nodeNamed,
  reportedFaults,
  shownFaults,
  withOpenRoutes,
  withoutOtherFaults,
  type Fault,
} from "./faults.ts";
import { KEY_TYPES, type GraphSpec, type KeyName } from "./graph-spec.ts";
import { inputOf, loadGraph, seededWorld, type World } from "./load.ts";
import { printModule } from "./print.ts";

export interface Comparison {
  /** Shown by a run, and not reported. */
  missed: Fault[];
  /** Reported as errors, and shown by no run. */
  unfounded: Fault[];
  confirmed: Fault[];
  /** Shown only once another fault of the graph is repaired. */
  hidden: Fault[];
}

const ALL_KEYS = Object.keys(KEY_TYPES) as KeyName[];
const RUNS_FOR_EVERY_GRAPH = 4;
const MOST_ATTEMPTS = 200;
const MOST_CHOICES = 60;
const LIMIT = { recursionLimit: 10 };

export const sourceOf = (graph: GraphSpec): string =>
  printModule(graph, { dialect: "langgraph", validatedSchemas: true });

const hasInput = (attempt: number): boolean => attempt % 2 === 0;
const inputFor = (attempt: number): Record<string, unknown> => inputOf(hasInput(attempt) ? ALL_KEYS : []);
const isWrite = ({ event }: LedgerEntry): boolean => event === "wrote";
const includes = (faults: Fault[], fault: Fault): boolean => faults.some((other) => nameOf(other) === nameOf(fault));

/** Nested loops that fan out take thousands of tasks before the recursion limit stops them. */
function worldFor(attempt: number): World {
  const world = seededWorld(attempt);
  let choices = 0;
  return {
    ...world,
    choose(...question) {
      if (++choices > MOST_CHOICES) throw new Error("The run is too long.");
      return world.choose(...question);
    },
  };
}

async function realRun(graph: GraphSpec, attempt: number): Promise<Ledger> {
  return (await traceGraph(loadGraph(sourceOf(graph), worldFor(attempt)), inputFor(attempt), LIMIT)).ledger;
}

/** The reference runtime is the quicker way to find the routes; LangGraph then has to show the fault on them. */
async function search(graph: GraphSpec, fault: Fault): Promise<"shown" | "not shown" | "not reached"> {
  const shows = (ledger: Ledger): boolean =>
    includes(shownFaults(graph, { steps: withRepeatedTotals(ledger.steps) }), fault);
  const source = printModule(graph, { dialect: "reference" });
  let isReached = false;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const running = run(loadGraph(source, worldFor(attempt)), inputFor(attempt), LIMIT);
    const ours = await running.catch((error: RunError) => error);
    if (shows(ours.ledger) && shows(await realRun(graph, attempt))) return "shown";
    // The last steps of a failed run did not finish.
    const steps =
      "state" in ours ? ours.ledger.steps : ours.ledger.steps.filter(({ entries }) => entries.some(isWrite));
    isReached ||= steps.some(
      (step) => graphAt(graph, step.graph).name === fault.graph && step.nodes.includes(fault.reportedAt),
    );
  }
  return isReached ? "not shown" : "not reached";
}

async function verdictOn(graph: GraphSpec, fault: Fault): Promise<keyof Comparison> {
  if ((await search(graph, fault)) === "shown") return "confirmed";
  const repaired = withoutOtherFaults(graph, fault);
  const outcome = await search(repaired, fault);
  if (outcome === "not shown") return "unfounded";
  const isShown = outcome === "shown" || (await search(withOpenRoutes(repaired), fault)) === "shown";
  return isShown ? "hidden" : "unfounded";
}

/** An echo of the caller's input, and a key that a subgraph without an output schema keeps, may well be meant. */
function mustBeReported(graph: GraphSpec, { kind, node }: Fault, attempt: number): boolean {
  if (kind === "drop") return nodeNamed(graph, node).action.graph.output !== undefined;
  return kind !== "echo" || !hasInput(attempt);
}

function findingsOf(graph: GraphSpec, emptyFolder: string): Finding[] {
  const project = new Project(emptyFolder);
  project.setBuffer(join(emptyFolder, "graph.ts"), sourceOf(graph));
  const analysis = project.analyze();
  const { findings, crashes } = runRules(analysis.graphs, { preset: "recommended" });
  for (const { error } of [...analysis.crashes, ...crashes]) throw error;
  return findings;
}

export async function compare(graph: GraphSpec, emptyFolder: string): Promise<Comparison> {
  const findings = findingsOf(graph, emptyFolder);
  const reported = findings.flatMap(reportedFaults);
  const comparison: Comparison = { missed: [], unfounded: [], confirmed: [], hidden: [] };
  const shown: Fault[] = [];
  for (let attempt = 0; attempt < RUNS_FOR_EVERY_GRAPH; attempt++) {
    for (const fault of shownFaults(graph, await realRun(graph, attempt))) {
      shown.push(fault);
      if (mustBeReported(graph, fault, attempt) && !includes([...reported, ...comparison.missed], fault))
        comparison.missed.push(fault);
    }
  }
  for (const fault of findings.filter(({ severity }) => severity === "error").flatMap(reportedFaults)) {
    comparison[includes(shown, fault) ? "confirmed" : await verdictOn(graph, fault)].push(fault);
  }
  return comparison;
}
