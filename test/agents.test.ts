import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { check, Project } from "@contract-check/analyzer";
import { allKeys, END, inputOf, outputOf, viewOf } from "@contract-check/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { traceGraph } from "../packages/runtime/src/testing.ts";
import { filesIn } from "./files.ts";
import { disagreements, markersIn } from "./markers.ts";
import { AGENTS } from "./observed/agents.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

const FOLDER = join(CHECKOUT, "fixtures/agents");
const PROGRAMS = filesIn(FOLDER, "*/{bad,good}.ts");
const sourceOf = (file) => readFileSync(join(FOLDER, file), "utf8");

/** A fake model answers once, so each use gets the program afresh. */
const load = (file, use) => import(`${join(FOLDER, file)}?${use}`);

// In the checkout, every other fixture would be read too.
const copy = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-agents-")));
cpSync(FOLDER, copy, { recursive: true });
afterAll(() => rmSync(copy, { recursive: true, force: true }));

let report, graphs;
beforeAll(async () => {
  report = await check({ cwd: copy });
  graphs = new Project(copy).analyze().graphs;
});

const findingsIn = (file) => report.findings.filter(({ location }) => location.file === file);

describe.each(PROGRAMS)("%s", (file) => {
  test("behaves on LangChain as its header says", async () => {
    const { graph, input, run } = await load(file, "run");
    await AGENTS[dirname(file)][basename(file, ".ts")](run ?? (() => graph.invoke(input)));
  });

  test("is understood, and has the marked findings", () => {
    const own = report.graphs.filter(({ location }) => location.file === file);
    expect(own).not.toEqual([]);
    expect(own.flatMap(({ gaps }) => gaps)).toEqual([]);
    expect(disagreements(markersIn(FOLDER, file), findingsIn(file))).toEqual([]);
  });
});

const TRACED_RULES =
  /^(silent-drop|parallel-write|lost-write|state-mutation|message-leak|duplicate-append|whole-state-return|unknown-update-key)$/;

/** Where a run rightly says otherwise than the source does, with the reason. */
const SEEN_OTHERWISE = { "dynamic-model-reads-key/bad.ts": "createReactAgent copies its state, which reads every key" };

test.for(PROGRAMS.filter((file) => !(file in SEEN_OTHERWISE)))("traceGraph agrees on %s", async (file) => {
  const { graph, input } = await load(file, "trace");
  const { violations, error } = await traceGraph(graph, input);
  // Tools collide only in a run whose model calls two at once.
  const canShow = ({ rule }) => TRACED_RULES.test(rule) && (rule !== "parallel-write" || error);
  const named = ({ rule, keys, node }) => `${rule} ${keys} ${node.replace(/\(.*/, "")}`;
  const faults = findingsIn(file).filter(canShow);
  // In a run, a wrapper has no task of its own, and neither has a tool in a hand-wired graph.
  const hasNoTask = /wrap\w+Call|new ToolNode/.test(sourceOf(file));
  const shown = (all) => new Set(all.map((one) => named(hasNoTask ? { ...one, node: "" } : one)));
  expect(shown(violations)).toEqual(shown(faults));
});

describe.each(PROGRAMS.filter((file) => /^export const graph = \S*create(Deep)?Agent\(/m.test(sourceOf(file))))(
  "the model of %s",
  (file) => {
    const modelOf = () => {
      const line =
        sourceOf(file)
          .split("\n")
          .findIndex((code) => code.startsWith("export const graph")) + 1;
      return graphs.find(({ location }) => location.file === join(copy, file) && location.line === line);
    };
    const spelt = (name) =>
      name.replace(/\[.*\]/, "").replace(/(?<=\.(?:before|after))_(\w)/, (_, first) => first.toUpperCase());
    // The model has this key wherever a middleware could bring it, and LangChain only where one does.
    const sorted = (names) => [...names].filter((name) => name !== "structuredResponse").sort();
    const namesIn = ({ keys }) => sorted(keys.map(({ name }) => name));

    test("has the keys, nodes, views and ways of the real agent", async () => {
      const { builder } = (await load(file, "model")).graph;
      const graph = modelOf();
      expect(sorted(allKeys(graph).keys())).toEqual(sorted(Object.keys(builder.channels)));
      expect(namesIn(inputOf(graph))).toEqual(sorted(Object.keys(builder._inputDefinition)));
      expect(namesIn(outputOf(graph))).toEqual(sorted(Object.keys(builder._outputDefinition)));

      const nodes = graph.nodes.filter(({ part }) => !part);
      expect(Object.fromEntries(nodes.map((node) => [node.name, namesIn(viewOf(graph, node))]))).toEqual(
        Object.fromEntries(
          Object.entries(builder.nodes).map(([name, { input }]) => [spelt(name), sorted(Object.keys(input))]),
        ),
      );
      const realTools = builder.nodes.tools?.runnable.tools.map(({ name }) => name) ?? [];
      const tools = graph.nodes.filter(({ part }) => part?.role === "tool").map(({ name }) => name.replace(/\(.*/, ""));
      expect(realTools).toEqual(expect.arrayContaining(tools));
      for (const [source, target] of builder.edges)
        expect(graph.edges).toContainEqual(
          expect.objectContaining({ sources: [spelt(source)], target: spelt(target) }),
        );
    });

    test("has every write of a real run", async () => {
      const { graph: agent, input } = await load(file, "writes");
      const { nodes } = modelOf();
      const { steps } = (await traceGraph(agent, input)).ledger;
      const entries = steps.filter((step) => step.graph.length === 0).flatMap((step) => step.entries);
      const written = entries.filter(
        ({ event, node, key }) => /^(wrote|dropped)$/.test(event) && !node.startsWith("__") && key !== "jumpTo",
      );
      for (const { node, key } of written) {
        // A task is that of a hook, of the model with its wrappers, or of one tool with its wrappers and its answer.
        const host = nodes.some(({ name, part }) => name === spelt(node) && !part) ? spelt(node) : "tools";
        const runsInTask = ({ name, part }) =>
          name === host || (part?.of === host && (part.role !== "tool" || name.replace(/\(.*/, "") === node));
        const keys = nodes.filter(runsInTask).flatMap(({ outcomes }) => outcomes.flatMap(({ writes }) => writes));
        expect(
          keys.map((write) => write.key),
          node,
        ).toContain(key);
      }
    });
  },
);

test("a jump is a route under the conditions of its return", () => {
  const { root } = workspace({
    "agent.ts": `import { createAgent } from "langchain";
      import { z } from "zod";
      const hook = (state) => (state.calls > 3 ? { jumpTo: "end" } : undefined);
      const budget = { name: "Budget", stateSchema: z.object({ calls: z.number() }), beforeModel: { canJumpTo: ["end"], hook } };
      export default createAgent({ model: "any", middleware: [budget] });`,
  });
  const [{ nodes }] = new Project(root).analyze().graphs;
  expect(nodes.find(({ isHook }) => isHook).outcomes).toMatchObject([
    { when: [{ keys: ["calls"], holds: true }], routes: [{ target: END, isJump: true }], writes: [] },
    { when: [{ keys: ["calls"], holds: false }], routes: [{ target: "model_request" }] },
  ]);
});

test("an entrypoint or a middleware is a graph of its own only where no graph takes it in", async () => {
  const { root } = workspace({
    "parts.ts": `import { entrypoint } from "@langchain/langgraph";
      import { createMiddleware } from "langchain";
      export const alone = entrypoint("alone", () => 1);
      export const step = entrypoint("step", () => ({}));
      export const spare = createMiddleware({ name: "Spare", afterModel: () => undefined });
      export const used = createMiddleware({ name: "Used", afterModel: () => undefined });`,
    "graph.ts": `import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
      import { createAgent } from "langchain";
      import { step, used } from "./parts.js";
      export const clerk = createAgent({ model: "any", middleware: [used] });
      export const flow = new StateGraph(MessagesAnnotation).addNode("step", step).addEdge(START, "step").compile();`,
  });
  const found = (await check({ cwd: root })).graphs.map(({ kind, name }) => `${kind} ${name}`);
  expect(found.sort()).toEqual(["agent clerk", "entrypoint alone", "graph flow", "middleware Spare"]);
});
