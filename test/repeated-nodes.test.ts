import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Project } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { workspace } from "./workspace.ts";

// The node is long, since only a costly one is kept for other graphs.
const factory = (key = "answer") => `
import { Annotation, START, StateGraph } from "@langchain/langgraph";
export function build(finish, name) {
  const State = Annotation.Root({ answer: Annotation(), count: Annotation() });
  const work = (state) => {
    let total = 0;
    ${"total = total + state.count * 2;\n".repeat(300)}
    return { ${key}: total, [name]: 1, ...finish(state) };
  };
  return new StateGraph(State).addNode("work", work).addEdge(START, "work").compile();
}
`;

const user = (calls) => `
import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { build } from "./factory.ts";
const quiet = () => ({});
const wrap = (inner) => (state) => inner(state);
export const graph = new StateGraph(Annotation.Root({ answer: Annotation(), count: Annotation() }))
  ${calls.map((call, index) => `.addNode("step${index}", ${call})`).join("\n")}
  ${calls.map((_, index) => `.addEdge(${index === 0 ? "START" : `"step${index - 1}"`}, "step${index}")`).join("\n")}
  .compile();
`;

const writesOf = (graphs) =>
  graphs
    .filter(({ location }) => !location.file.endsWith("factory.ts"))
    .flatMap(({ nodes }) => nodes)
    .map(({ calls }) => calls[0].graph.nodes[0].outcomes.flatMap(({ writes }) => writes.map(({ key }) => key)).join());

test("a node is read again wherever it can reach something else", async () => {
  const calls = [
    'build(wrap(quiet), "count")',
    'build(wrap(quiet), "count")',
    'build(wrap(quiet), "named")',
    'build(wrap(() => ({ injected: 1 })), "count")',
  ];
  const { graphs } = await new Project(workspace({ "factory.ts": factory(), "user.ts": user(calls) }).root).load();
  expect(writesOf(graphs)).toEqual(["answer,count", "answer,count", "answer,named", "answer,count,injected"]);
});

test("a node that several files use is read again after an edit", async () => {
  const calls = ['build(quiet, "count")', 'build(quiet, "count")'];
  const { root } = workspace({ "factory.ts": factory(), "one.ts": user(calls), "two.ts": user(calls) });
  const project = new Project(root);
  await project.load();
  writeFileSync(join(root, "factory.ts"), factory("anwser"));
  project.refresh();
  expect(writesOf((await project.load()).graphs)).toEqual(Array(4).fill("anwser,count"));
});
