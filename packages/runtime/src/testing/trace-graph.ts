import { ledgerOf, type Ledger } from "../record/ledger.ts";
import { isCompiledGraph, type CompiledGraph } from "./langgraph.ts";
import { scopes, TracedRun, type Scope } from "./traced-run.ts";
import { trackTurns } from "./turns.ts";
import { violationsOf, type Violation } from "./violations.ts";

export interface Trace<Result> {
  /** What `invoke` resolved to; undefined if the run threw. */
  result: Result | undefined;
  /** What the run threw, untouched. */
  error: unknown;
  ledger: Ledger;
  violations: Violation[];
}

/** Runs a compiled graph once on the real LangGraph, and reports the faults that this run showed. */
export async function traceGraph<Input, Config, Result>(
  graph: { invoke(input: Input, config?: Config): Promise<Result> },
  input: NoInfer<Input>,
  config?: NoInfer<Config>,
): Promise<Trace<Result>> {
  // An agent keeps its graph in `graph`, and a runnable with retries or listeners in `bound`.
  const compiled = [graph, ...["graph", "bound"].map((name): unknown => graph?.[name as never])].find(isCompiledGraph);
  if (!compiled) {
    const hint = graph?.["compile" as never] ? " Call .compile() first." : "";
    throw new TypeError(`traceGraph takes a compiled StateGraph as its first argument.${hint}`);
  }

  const scope: Scope = { runs: new Map() };
  const stopTracing = traceRuns(compiled);
  let result: Result | undefined;
  let error: unknown;
  try {
    result = await scopes.run(scope, () => graph.invoke(input, config));
  } catch (thrown) {
    error = thrown;
  } finally {
    stopTracing();
  }

  const root = [...scope.runs.keys()].findLast((run) => !run.caller);
  if (!root) return { result, error, ledger: { steps: [], keys: {} }, violations: [] };
  const ledger = ledgerOf(root);
  return { result, error, ledger, violations: violationsOf(root, scope.runs, ledger) };
}

const hooks = new Map<object, { users: number; remove: () => void }>();

/**
 * A subgraph that a node invokes by hand cannot be reached from outside, so the method behind every run is wrapped
 * while a trace lasts. Runs outside a trace's scope pass straight through.
 */
function traceRuns(graph: CompiledGraph): () => void {
  let owner = graph;
  while (!Object.hasOwn(owner, "_streamIterator")) owner = Object.getPrototypeOf(owner) as CompiledGraph;
  const hook = hooks.get(owner) ?? { users: 0, remove: wrapRuns(owner) };
  hooks.set(owner, hook);
  hook.users++;
  return () => {
    if (--hook.users > 0) return;
    hooks.delete(owner);
    hook.remove();
  };
}

function wrapRuns(owner: CompiledGraph): () => void {
  const original = Reflect.get(owner, "_streamIterator");
  const stopTracking = trackTurns();
  owner._streamIterator = function (input, options) {
    const scope = scopes.getStore();
    if (!scope || !isCompiledGraph(this)) return original.call(this, input, options);
    const run = new TracedRun(this, scope);
    return run.follow(original.call(run.standIn, input, options), options?.streamMode);
  };
  return () => {
    owner._streamIterator = original;
    stopTracking();
  };
}
