import { check } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";

async function verdictOn(files) {
  const { findings, graphs } = await check({ cwd: workspace({ "package.json": "{}", ...files }).root });
  return { graphs: graphs.length, rules: findings.map(({ rule }) => rule) };
}

const IMPORT = 'import { MessagesAnnotation, StateGraph } from "@langchain/langgraph";\n';
const WIRED = '.addNode("work", () => ({ stray: 1 })).addEdge("__start__", "work").compile()';
const READ = { graphs: 1, rules: ["unknown-update-key"] };

test("a function of another file that is handed StateGraph is read", async () => {
  const files = {
    "main.ts": `${IMPORT}import { build } from "./build.ts";\nexport const graph = build(StateGraph, MessagesAnnotation);`,
    "build.ts": `export const build = (Graph, State) => new Graph(State)${WIRED};`,
  };
  expect(await verdictOn(files)).toEqual(READ);
});

test.each(["StateGraph", "kind=StateGraph"])("so is build(%s) in Python", async (argument) => {
  const code = `from langgraph.graph import MessagesState, StateGraph
def build(kind):
    return kind(MessagesState).add_node("work", lambda s: {"stray": 1}).add_edge("__start__", "work").compile()
graph = build(${argument})
`;
  expect(await verdictOn({ "main.py": code })).toEqual(READ);
});

test("code that only keeps it is a gap", async () => {
  const code = `${IMPORT}const kinds = new Map();\nconst register = (kind) => kinds.set("graph", kind);\nregister(StateGraph);`;
  expect(await verdictOn({ "main.ts": code })).toEqual({ graphs: 1, rules: ["unchecked-graph"] });
});

test("a package that is handed it, and a class that is made of it, are no graphs", async () => {
  const code = `${IMPORT}import { vi } from "vitest";
vi.mocked(StateGraph);
const traced = (Base) => class extends Base {};
const Traced = traced(StateGraph);
export const graph = new Traced(MessagesAnnotation)${WIRED};`;
  expect(await verdictOn({ "main.ts": code })).toEqual(READ);
});
