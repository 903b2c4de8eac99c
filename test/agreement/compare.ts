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
  specNameOf,
  withOpenRoutes,
  withoutOtherFaults,
  type Fault,
} from "./faults.ts";
import { KEY_TYPES, type GraphSpec, type KeyName, type OutcomeSpec } from "./graph-spec.ts";
import { inputOf, loadGraph, seededWorld, type World } from "./load.ts";
import { sampleValue } from "./print-code.ts";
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
/** Some faults take ten choices in a row, so the few that a short search does not show get a long one. */
const ATTEMPTS = [200, 2000];
const MOST_CHOICES = 60;
const MOST_VISITS = 7;
const LIMIT = { recursionLimit: 10 };

/** A real LangGraph, and how a generated graph is written for it. */
export interface Library {
  file: string;
  sourceOf(graph: GraphSpec): string;
  /** What one run shows. The seed chooses its routes. */
  faultsOf(graph: GraphSpec, input: Record<string, unknown>, seed: number): Promise<Fault[]>;
}

const faultsIn = (graph: GraphSpec, { steps }: Ledger): Fault[] =>
  shownFaults(graph, { steps: withRepeatedTotals(steps) });

const hasInput = (attempt: number): boolean => attempt % 2 === 0;
const inputFor = (attempt: number): Record<string, unknown> => inputOf(hasInput(attempt) ? ALL_KEYS : []);
const isWrite = ({ event }: LedgerEntry): boolean => event === "wrote";
const includes = (faults: Fault[], fault: Fault): boolean => faults.some((other) => nameOf(other) === nameOf(fault));

/** Each visit of a site chooses anew, so that two tasks of a node, or two runs of a subgraph, can go different ways. */
function worldFor(attempt: number): World {
  const world = seededWorld(attempt);
  const visits: string[] = [];
  return {
    ...world,
    choose(site, count) {
      visits.push(site);
      const step = visits.filter((one) => one === site).length;
      // Nested loops fan out to thousands of tasks, or double a list dozens of times, before the recursion limit stops them.
      if (visits.length > MOST_CHOICES || step > MOST_VISITS) throw new Error("The run is too long.");
      return world.choose(site, count, { step });
    },
  };
}

export const JAVASCRIPT: Library = {
  file: "graph.ts",
  sourceOf: (graph) => printModule(graph, { dialect: "langgraph", validatedSchemas: true }),
  async faultsOf(graph, input, seed) {
    const { ledger } = await traceGraph(loadGraph(this.sourceOf(graph), worldFor(seed)), input, LIMIT);
    return [...shownFaults(graph, ledger), ...faultsIn(graph, ledger).map((fault) => ({ ...fault, isGuess: true }))];
  },
};

/** The reference runtime is the quicker way to find the routes; LangGraph then has to show the fault on them. */
async function search(
  library: Library,
  graph: GraphSpec,
  fault: Fault,
  attempts: number,
): Promise<"shown" | "not shown" | "not reached"> {
  const source = printModule(graph, { dialect: "reference" });
  let timesReached = 0;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const running = run(loadGraph(source, worldFor(attempt)), inputFor(attempt), LIMIT);
    const ours = await running.catch((error: RunError) => error);
    // The last steps of a failed run did not finish.
    const finished = ours.ledger.steps.filter(({ entries }) => "state" in ours || entries.some(isWrite));
    const isReached = finished.some(
      (step) => graphAt(graph, step.graph).name === fault.graph && step.nodes.includes(fault.reportedAt),
    );
    // The reference runtime lacks what validated schemas add, so the first runs that get there are tried regardless.
    const isEarly = isReached && ++timesReached <= RUNS_FOR_EVERY_GRAPH;
    const isPromising = isEarly || includes(faultsIn(graph, ours.ledger), fault);
    if (isPromising && includes(await library.faultsOf(graph, inputFor(attempt), attempt), fault)) return "shown";
  }
  // The router of a node that always hands over to the parent never runs.
  const leavesEarly = nodeNamed(graph, fault.reportedAt)?.action.outcomes?.every(({ toParent }) => toParent);
  return timesReached > 0 && !(leavesEarly && fault.kind === "mutation") ? "not shown" : "not reached";
}

/** `endless` names the graphs that are reported for a cycle, which keeps what they write from ever coming out. */
async function verdictOn(
  library: Library,
  graph: GraphSpec,
  fault: Fault,
  endless: string[],
): Promise<keyof Comparison> {
  for (const attempts of ATTEMPTS) {
    const outcomeOn = (spec: GraphSpec) => search(library, spec, fault, attempts);
    if ((await outcomeOn(graph)) === "shown") return "confirmed";
    for (const sparesKey of [false, true]) {
      const repaired = withoutOtherFaults(graph, fault, sparesKey);
      let outcome = await outcomeOn(repaired);
      if (outcome === "not shown" && endless.length > 0) outcome = await outcomeOn(withOpenRoutes(repaired, endless));
      if (outcome === "not reached") outcome = await outcomeOn(withOpenRoutes(repaired));
      if (outcome === "shown") return "hidden";
    }
  }
  return "unfounded";
}

function mustBeReported(root: GraphSpec, { kind, graph, node, key, value }: Fault, attempt: number): boolean {
  const action = nodeNamed(root, node)?.action;
  // A key that a subgraph without an output schema keeps may well be meant, and nothing is lost with `undefined`.
  if (kind === "drop") return action.graph.output !== undefined && value !== undefined;
  // So may an echo of the caller's input. A total that the node has just assigned, or a constant that it
  // writes again, only looks like the old one.
  const isConstant = action?.outcomes?.some((_, index) => value === sampleValue(key, `${node}.${index}`));
  if (kind === "echo")
    return !hasInput(attempt) && !isConstant && !(action.mutation?.key === key && action.mutation.depth === "top");
  // A top-level graph has no parent whose keys a `Command.PARENT` could be held against.
  const isForParent = ({ toParent, writes }: OutcomeSpec): boolean => toParent && writes.some((it) => it.key === key);
  return !(kind === "unknown key" && graph === root.name && action.outcomes?.some(isForParent));
}

async function findingsOf(library: Library, graph: GraphSpec, emptyFolder: string): Promise<Finding[]> {
  const project = new Project(emptyFolder);
  project.setBuffer(join(emptyFolder, library.file), library.sourceOf(graph));
  const analysis = await project.load();
  const { findings, crashes } = runRules(analysis.graphs, { preset: "recommended" });
  for (const { error } of [...analysis.crashes, ...crashes]) throw error;
  // An assignment that the node returns shows in a run too, but only `strict` reports it.
  const isMutation = ({ rule }: Finding): boolean => rule === "state-mutation";
  const mutations = runRules(analysis.graphs, { preset: "strict" }).findings.filter(isMutation);
  return [...findings.filter((finding) => !isMutation(finding)), ...mutations];
}

export async function compare(library: Library, graph: GraphSpec, emptyFolder: string): Promise<Comparison> {
  const findings = await findingsOf(library, graph, emptyFolder);
  const reported = findings.flatMap(reportedFaults);
  const comparison: Comparison = { missed: [], unfounded: [], confirmed: [], hidden: [] };
  const endless = findings.filter(({ rule }) => rule === "endless-cycle").map((one) => specNameOf(one.graph));
  const shown: Fault[] = [];
  for (let attempt = 0; attempt < RUNS_FOR_EVERY_GRAPH; attempt++) {
    for (const fault of await library.faultsOf(graph, inputFor(attempt), attempt)) {
      if (fault.isGuess) continue;
      shown.push(fault);
      if (mustBeReported(graph, fault, attempt) && !includes([...reported, ...comparison.missed], fault))
        comparison.missed.push(fault);
    }
  }
  for (const fault of findings.filter(({ severity }) => severity === "error").flatMap(reportedFaults)) {
    comparison[includes(shown, fault) ? "confirmed" : await verdictOn(library, graph, fault, endless)].push(fault);
  }
  return comparison;
}
