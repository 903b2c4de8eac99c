import { check, Project } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { workspace } from "./workspace.ts";

const graphWith = (code) => `
import { Annotation, START, StateGraph } from "@langchain/langgraph";
const builder = new StateGraph(Annotation.Root({ data: Annotation() }));
${code}
export const graph = builder.addEdge(START, "work").compile();
`;

test("a name that may be missing is no node of its own", async () => {
  const code = `
const nodes = {};
nodes[Math.random() > 0.5 ? "work" : null] = () => ({});
for (const name of Object.keys(nodes)) builder.addNode(name, nodes[name]);`;
  const { graphs } = await new Project(workspace({ "graph.ts": graphWith(code) }).root).load();
  expect(graphs[0].nodes.map(({ name }) => name)).toEqual(["work"]);
});

test("a local function that calls itself in several places leaves fuel for the rest of its node", async () => {
  const code = `
builder.addNode("work", (state) => {
  const plain = (value) =>
    Array.isArray(value) ? value.map(plain) : value.inner ? plain(value.inner) : value.next ? [plain(value.next)] : value;
  console.log(plain(state.data));
  return { stray: 1 };
});`;
  const { findings } = await check({ cwd: workspace({ "graph.ts": graphWith(code) }).root });
  expect(findings.map(({ rule }) => rule)).toEqual(["unknown-update-key"]);
});

test.each([
  ["a key is added to state", 'if ("a" in state.data) return {}; state.data.a = 1; const found = "a" in state.data;'],
  ["one branch assigns an item", "const list = [true]; if (state.data) list[0] = false; const found = list[0];"],
])("a test has both outcomes after %s", async (_, before) => {
  const code = `builder.addNode("work", (state) => { ${before} return found ? { stray: 1 } : {}; });`;
  const { findings } = await check({ cwd: workspace({ "graph.ts": graphWith(code) }).root });
  expect(findings.map(({ rule }) => rule)).toContain("unknown-update-key");
});

test("an object that a helper returns early is still the caller's own", async () => {
  const code = `
function pick(isFirst, first, second) {
  if (isFirst) return first;
  return second;
}
builder.addNode("work", (state) => {
  const update = {};
  pick(state.data, update, {}).stray = 1;
  return update;
});`;
  const { findings } = await check({ cwd: workspace({ "graph.ts": graphWith(code) }).root });
  expect(findings.map(({ rule }) => rule)).toEqual(["unknown-update-key"]);
});
