import { setMaxListeners } from "node:events";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatLedger, run, RunError, type Ledger } from "../../packages/runtime/src/index.ts";
import { traceGraph } from "../../packages/runtime/src/testing.ts";
import { cases } from "./generate.ts";
import { graphsOf } from "./graph-spec.ts";
import { inputOf, loadGraph, runSettings, seededWorld } from "./load.ts";
import { printModule } from "./print.ts";

function kindsOfRealError(error) {
  if (error instanceof AggregateError) return error.errors.flatMap(kindsOfRealError);
  if (error.name === "GraphRecursionError") return ["recursion-limit"];
  if (/only receive one value per step|only one Overwrite/.test(error.message)) return ["collision"];
  if (/unknown or null destination|in Send packet/.test(error.message)) return ["invalid-route"];
  return [error.message === "planned failure" ? "thrown" : `unexpected: ${error.stack}`];
}

/** Whether a live value was edited while another task ran, in its own graph or in one around it. */
function mutatesBesideParallelNode({ steps }: Ledger) {
  return steps.some((step, index) => {
    if (!step.entries.some((entry) => entry.event === "mutated" && entry.depth === "nested")) return false;
    const around = step.graph.map((_, depth) => steps.slice(index).find((outer) => outer.graph.length === depth));
    return [step, ...around].some((each) => each.nodes.length > 1);
  });
}

// LangGraph adds an abort listener for each parallel task.
setMaxListeners(0);

const settings = runSettings(300);

test(`${settings.numRuns} generated graphs end alike on both runtimes`, { timeout: 0 }, async () => {
  const seen = new Map<string, number>();
  const count = (...labels: string[]) => new Set(labels).forEach((it) => seen.set(it, (seen.get(it) ?? 0) + 1));

  const property = fc.property(cases, async ({ graph, inputKeys, recursionLimit, routeSeed }) => {
    const load = (dialect) => loadGraph(printModule(graph, { dialect }), seededWorld(routeSeed));
    const ours = await run(load("reference"), inputOf(inputKeys), { recursionLimit }).catch((error) => error);
    if (ours instanceof Error && !(ours instanceof RunError)) throw ours;
    const dependsOnTiming = mutatesBesideParallelNode(ours.ledger);
    if (dependsOnTiming) count("left out");
    fc.pre(!dependsOnTiming);

    const real = await load("langgraph")
      .invoke(inputOf(inputKeys), { recursionLimit })
      .then(
        (state) => ({ state }),
        (error) => ({ errors: kindsOfRealError(error) }),
      );
    const source = printModule(graph, { dialect: "langgraph" });
    if (ours instanceof RunError) {
      const kinds = [ours, ...ours.alongside].map((error) => error.kind);
      expect(kinds, source).toContain(real.errors?.[0]);
    } else {
      expect({ state: ours.state }, source).toStrictEqual(real);
    }

    const { steps } = ours.ledger as Ledger;
    count(
      `ends: ${ours.kind ?? "state"}`,
      ...steps.flatMap((step) => [`depth: ${step.graph.length}`, ...step.entries.map((entry) => entry.event)]),
      ...["new Send", "new Overwrite", "goto:", "Command.PARENT", "defer:", "input:", "output:", ".invoke("].filter(
        (text) => source.includes(text),
      ),
      ...graphsOf(graph).flatMap(({ edges }) => (edges.some((edge) => edge.sources.length > 1) ? ["join"] : [])),
    );
  });
  await fc.assert(property, settings);

  if (process.env.AGREEMENT_RUNS) console.table(Object.fromEntries([...seen].sort()));
  expect([...seen.keys()]).toEqual(
    expect.arrayContaining([
      ...["state", "collision", "recursion-limit", "invalid-route", "thrown"].map((kind) => `ends: ${kind}`),
      ...["depth: 2", "join", "new Send", "new Overwrite", "goto:", "Command.PARENT", "defer:", "input:", "output:"],
      ...[".invoke(", "dropped", "echoed", "mutated", "replaced-unread"],
    ]),
  );
});

test("a traced real run has the result and the ledger of the reference runtime", { timeout: 0 }, async () => {
  const property = fc.property(cases, async ({ graph, inputKeys, recursionLimit, routeSeed }) => {
    const load = (dialect) => loadGraph(printModule(graph, { dialect }), seededWorld(routeSeed));
    const ours = await run(load("reference"), inputOf(inputKeys), { recursionLimit }).catch(() => undefined);
    fc.pre(ours !== undefined && !mutatesBesideParallelNode(ours.ledger));

    const traced = await traceGraph(load("langgraph"), inputOf(inputKeys), { recursionLimit });
    const source = printModule(graph, { dialect: "langgraph" });
    expect(traced.result, source).toStrictEqual(ours.state);
    expect(formatLedger(traced.ledger), source).toBe(formatLedger(ours.ledger));
  });
  await fc.assert(property, { ...settings, numRuns: Math.ceil(settings.numRuns / 5) });
});
