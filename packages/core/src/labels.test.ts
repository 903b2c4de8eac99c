import * as fc from "fast-check";
import { expect, test } from "vitest";
import { graphLabels } from "./labels.ts";

let made = 0;
const graph = (name, file, { line = 1, nodes = [], ...rest } = {}) => ({
  id: `id${made++}`,
  name,
  location: { file, line, column: 1 },
  nodes,
  ...rest,
});
const labelsOf = (graphs, given = graphs) => {
  const labels = graphLabels(given);
  return graphs.map(({ id }) => labels.get(id));
};
const workflowsIn = (...files) => labelsOf(files.map((file) => graph("workflow", `/home/app/${file}`)));

test("a graph goes by its public name, or else by its name", () => {
  const graphs = [graph("workflow", "/a.ts", { publicName: "Billing" }), graph("workflow", "/b.ts")];
  expect(labelsOf(graphs)).toEqual(["Billing", "workflow"]);
});

test.for([
  [
    ["intro/src/index.ts", "broker/backend/src/index.ts", "human/src/pause.ts", "human/src/edit.ts"],
    ["intro", "broker", "pause", "edit"],
  ],
  [
    ["a/x/graph.ts", "a/y/graph.ts", "b/x/graph.ts", "b/z/graph.ts"],
    ["a/x", "y", "b/x", "z"],
  ],
  [
    ["qa/index.ts", "qa/other.ts", "main.ts"],
    ["qa/index", "other", "main"],
  ],
  [
    ["agent.ts", "agent.js"],
    ["agent.ts", "agent.js"],
  ],
])("namesakes in %j take as much of their path as they need", ([files, places]) => {
  expect(workflowsIn(...files)).toEqual(places.map((place) => `${place}/workflow`));
});

test("a new test does not relabel the code", () => {
  expect(workflowsIn("src/qa/index.ts", "src/qa/index.test.ts")).toEqual(["workflow", "index.test/workflow"]);
  const code = ["src/qa/index.ts", "src/db/index.ts"];
  expect(workflowsIn(...code, "src/qa/run.test.ts", "tests/all.ts")).toEqual([
    ...workflowsIn(...code),
    "run.test/workflow",
    "tests/workflow",
  ]);
});

test("a public name stays whole beside variables of that name, but not beside another public name", () => {
  const served = graph("builder", "/src/main.ts", { publicName: "agent" });
  expect(labelsOf([graph("agent", "/demo/a.ts"), served])).toEqual(["demo/agent", "agent"]);
  expect(labelsOf([graph("agent", "/src/main.ts"), served])).toEqual(["agent~2", "agent"]);
  expect(labelsOf([graph("x", "/demo/a.ts", { publicName: "agent" }), served])).toEqual(["demo/agent", "src/agent"]);
});

test("a factory's graphs are told apart by the nodes that hold them, and others in one file by a count", () => {
  const [writer, critic] = [graph("makeAgent", "/a.ts"), graph("makeAgent", "/a.ts")];
  const nodes = Object.entries({ writer, critic }).map(([name, inner]) => ({ name, calls: [{ graph: inner }] }));
  expect(labelsOf([writer, critic], [graph("team", "/a.ts", { nodes })])).toEqual([
    "makeAgent@writer",
    "makeAgent@critic",
  ]);
  expect(labelsOf([90, 9].map((line) => graph("graph", "/a.ts", { line })))).toEqual(["graph~2", "graph"]);
});

test("two readings of one graph are not namesakes", () => {
  const one = graph("workflow", "/a.ts");
  expect(labelsOf([one, { ...one }])).toEqual(["workflow", "workflow"]);
});

test("labels are distinct, and stay when the order, the lines or the checkout's folder change", async () => {
  const name = fc.constantFrom("g", "g~2", "a/g", "a/g~2", "h");
  const folders = fc.array(fc.constantFrom("a", "b", "index", "test"), { maxLength: 3 });
  const spec = fc.tuple(
    name,
    fc.option(name, { nil: undefined }),
    folders,
    fc.constantFrom("a.ts", "a.js", "index.ts"),
  );
  const property = fc.property(fc.array(spec, { maxLength: 12 }), (specs) => {
    const project = (root, shift) =>
      specs.map(([name, publicName, path, file], line) =>
        graph(name, [root, ...path, file].join("/"), { publicName, line: line + shift }),
      );
    const labels = labelsOf(project("/home/app", 1));
    expect(new Set(labels).size).toBe(specs.length);
    const moved = project("/ci/build/checkout", 40);
    expect(labelsOf(moved, moved.toReversed())).toEqual(labels);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
