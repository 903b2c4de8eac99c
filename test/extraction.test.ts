import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProjectRoot, Project } from "@contract-check/analyzer";
import { Contracts } from "@contract-check/core";
import { afterAll, expect, test } from "vitest";
import { closestDifferences, edgeName } from "./compiled.ts";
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

const isHidden = (name) => /^__.*error_handler__/.test(name);

/** One line for each fact, so that a difference reads well. */
function compiledFacts(builder) {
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

function described({ builder }) {
  const mounted = Object.entries(builder.nodes).filter(([, { runnable }]) => runnable?.builder);
  const children = Object.fromEntries(mounted.map(([name, { runnable }]) => [name, described(runnable)]));
  return { facts: compiledFacts(builder), children };
}

test("every case and rule fixture is among those compared", () => {
  expect(runnable).toEqual(expect.arrayContaining(filesIn(FIXTURES, "{cases,rules}/*/*.ts")));
});

test.each(runnable)("%s is extracted as LangGraph compiles it", async (file) => {
  const { graph: compiled } = await import(join(FIXTURES, file));
  // An idiom may build its graph in another file of its folder.
  const scope = join(copy, file.startsWith("idioms/") ? file.split("/").slice(0, 2).join("/") : file);
  const graphs = graphsAround(file).filter(({ location }) => `${location.file}/`.startsWith(`${scope}/`));
  expect(closestDifferences(graphs, described(compiled))).toEqual([]);
});
