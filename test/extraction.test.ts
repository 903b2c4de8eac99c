import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProjectRoot, Project } from "@contract-check/analyzer";
import { allKeys, Contracts, hasAllKeys, inputOf, outputOf } from "@contract-check/core";
import { afterAll, expect, test } from "vitest";
import { filesIn } from "./files.ts";
import { CHECKOUT } from "./workspace.ts";

const FIXTURES = join(CHECKOUT, "fixtures");
const EXPORTS_GRAPH =
  /^export const graph\b|^export \{[^}]*\bgraph\b|^(module\.)?exports(\.graph =| = \{[^}]*\bgraph\b)/m;
const runnable = filesIn(FIXTURES, "**/*.{ts,mts,cts,js,mjs,cjs}").filter((file) =>
  EXPORTS_GRAPH.test(readFileSync(join(FIXTURES, file), "utf8")),
);

// Outside the checkout, a folder of idioms is a project of its own, with its own tsconfig and workspace.
const copy = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-fixtures-")));
cpSync(FIXTURES, copy, { recursive: true });
afterAll(() => rmSync(copy, { recursive: true, force: true }));

const projects = new Map();
function graphsAround(file) {
  const root = findProjectRoot(join(copy, ...file.split("/").slice(0, 2)));
  if (!projects.has(root)) projects.set(root, new Contracts(new Project(root).analyze().graphs).all);
  return projects.get(root).map(({ graph }) => graph);
}

const edgeName = (sources, target) => `edge ${[...sources].sort().join(" + ")} -> ${target}`;
const isHidden = (name) => /^__.*error_handler__/.test(name);

/** One line for each fact, so that a difference reads well. */
function compiledFacts({ builder }) {
  const schemaKeys = (definition) => Object.keys(definition);
  const nodes = Object.entries(builder.nodes).filter(([name]) => !isHidden(name));
  return [
    ...Object.entries(builder.channels).map(([name, channel]) => `key ${name}${merges(channel) ? " (reduced)" : ""}`),
    ...schemaKeys(builder._inputDefinition).map((name) => `key ${name} is input`),
    ...schemaKeys(builder._outputDefinition).map((name) => `key ${name} is output`),
    ...nodes.map(([name, { defer }]) => `node ${name}${defer ? " (deferred)" : ""}`),
    ...[...builder.edges].map(([source, target]) => edgeName([source], target)),
    ...[...builder.waitingEdges].map(([sources, target]) => edgeName(sources, target)),
    ...Object.entries(builder.branches).flatMap(([source, routers]) => [
      `router after ${source}`,
      ...Object.values(routers).flatMap(({ ends }) =>
        Object.entries(ends ?? {}).map(([label, target]) => `router after ${source}: ${label} -> ${target}`),
      ),
    ]),
  ];
}

/** Whether a channel takes two writes in one step, which is what the model calls a reducer. */
function merges(channel) {
  if (channel.lc_graph_name === "LastValue") return false;
  return channel.guard !== true;
}

/** What is wired under an `if` may be absent from the one variant that the fixture compiles. */
function extractedFacts(graph, includes) {
  const nodes = graph.nodes.filter((node) => includes(node) && !node.handlesErrorsOf);
  return [
    ...[...allKeys(graph).values()].map(
      ({ name, reducer, droppedReducer }) => `key ${name}${reducer || droppedReducer?.throws ? " (reduced)" : ""}`,
    ),
    ...inputOf(graph).keys.map(({ name }) => `key ${name} is input`),
    ...outputOf(graph).keys.map(({ name }) => `key ${name} is output`),
    ...nodes.map(({ name, defer }) => `node ${name}${defer ? " (deferred)" : ""}`),
    ...graph.edges.filter(includes).map(({ sources, target }) => edgeName(sources, target)),
    ...graph.routers
      .filter(includes)
      .flatMap(({ source, pathMap = [] }) => [
        `router after ${source}`,
        ...pathMap.map(({ label, target }) => `router after ${source}: ${label} -> ${target}`),
      ]),
  ];
}

function differences(graph, compiled) {
  const isKey = (fact) => fact.startsWith("key ");
  // A prebuilt graph is modelled by what crosses its wall, and not by the library's inner wiring.
  const isCompared = (fact) => graph.kind === "graph" || (isKey(fact) && !fact.includes(" is "));
  const real = compiledFacts(compiled).filter(isCompared);
  const possible = extractedFacts(graph, () => true);
  const certain = extractedFacts(graph, ({ when }) => when.length === 0).filter(isCompared);
  const isBehindGap = (fact) => graph.gaps.length > 0 && !(isKey(fact) ? hasAllKeys(graph) : graph.wiringComplete);
  return [
    ...real.filter((fact) => !possible.includes(fact) && !isBehindGap(fact)).map((fact) => `missing ${fact}`),
    ...certain.filter((fact) => !real.includes(fact)).map((fact) => `extra ${fact}`),
    ...(graph.kind === "graph" ? differencesInSubgraphs(graph, compiled) : []),
  ];
}

function differencesInSubgraphs(graph, { builder }) {
  return graph.nodes.flatMap(({ name, calls, outcomes }) => {
    const mounted = builder.nodes[name]?.runnable;
    if (!mounted?.builder) return [];
    const child = calls.find((call) => call.mounted)?.graph;
    if (child) return differences(child, mounted).map((line) => `in ${name}: ${line}`);
    return outcomes.some((outcome) => !outcome.writesComplete) ? [] : [`missing subgraph in ${name}`];
  });
}

test("every case and rule fixture is among those compared", () => {
  expect(runnable).toEqual(expect.arrayContaining(filesIn(FIXTURES, "{cases,rules}/*/*.ts")));
});

test.each(runnable)("%s is extracted as LangGraph compiles it", async (file) => {
  const { graph: compiled } = await import(join(FIXTURES, file));
  // An idiom may build its graph in another file of its folder.
  const scope = join(copy, file.startsWith("idioms/") ? file.split("/").slice(0, 2).join("/") : file);
  const graphs = graphsAround(file).filter(({ location }) => `${location.file}/`.startsWith(`${scope}/`));
  const [closest] = graphs.map((graph) => differences(graph, compiled)).sort((one, other) => one.length - other.length);
  expect(closest).toEqual([]);
});
