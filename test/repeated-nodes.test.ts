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

test.each([
  ["a variable", 'let key = "answer";', "key = name;", "key"],
  ["a table", 'const keys = { own: "answer" };', "keys.own = name;", "keys.own"],
  ["a static field", 'class Keys { static own = "answer"; }', "Keys.own = name;", "Keys.own"],
])("a node is read again where wiring has changed %s of a module", async (_, declaration, change, key) => {
  const settings = `${declaration}\nexport function choose(name) { ${change} return name; }\n`;
  const files = { "factory.ts": settings + factory(`[${key}]`) };
  for (const name of ["first", "second"])
    files[`${name}.ts`] = user([`build(quiet, (choose("${name}"), "count"))`]).replace(
      "{ build }",
      "{ build, choose }",
    );
  const writes = writesOf((await new Project(workspace(files).root).load()).graphs);
  expect(writes.map((keys) => keys.match(/first|second/g))).toEqual([["first"], ["second"]]);
});

test("a node that runs a subgraph is read again where that is made with other arguments", async () => {
  const files = {
    "parts.py": `
from typing import TypedDict
from langgraph.graph import START, StateGraph

class State(TypedDict):
    count: int

class Inner:
    def __init__(self, key):
        builder = StateGraph(State)
        builder.add_node("work", lambda state: {key: ${"state['count'] + ".repeat(300)}1})
        builder.add_edge(START, "work")
        self.graph = builder.compile()

class Runner:
    def __init__(self, key):
        self.inner = Inner(key)

    def __call__(self, state):
        return self.inner.graph.invoke({"count": 0})

def build(key):
    builder = StateGraph(State)
    builder.add_node("run", Runner(key))
    builder.add_edge(START, "run")
    return builder.compile()
`,
    "user.py": `
from langgraph.graph import START, StateGraph
from parts import State, build
builder = StateGraph(State)
builder.add_sequence([("a", build("count")), ("b", build("count")), ("c", build("cuont"))])
builder.add_edge(START, "a")
graph = builder.compile()
`,
  };
  const { graphs } = await new Project(workspace(files).root).load();
  const { nodes } = graphs.find(({ location }) => location.file.endsWith("user.py"));
  const innermost = nodes.map(({ calls }) => calls[0].graph.nodes[0].calls[0].graph.nodes[0]);
  expect(innermost.map(({ outcomes }) => outcomes[0].writes[0].key)).toEqual(["count", "count", "cuont"]);
});

test("a shared node's conditions are about its own graph's settings", async () => {
  const files = {
    "factory.ts": `
import { Annotation, START, StateGraph } from "@langchain/langgraph";
export function build(isFast, extra) {
  const costly = (state) => {
    let total = 0;
    ${"total = total + state.count * 2;\n".repeat(300)}
    return isFast ? { answer: total } : {};
  };
  return new StateGraph(Annotation.Root({ answer: Annotation(), count: Annotation() }))
    .addNode("costly", costly)
    .addNode(extra, () => (isFast ? {} : { answer: 1 }))
    .addEdge(START, "costly")
    .addEdge(START, extra)
    .compile();
}`,
    "user.ts": user(['build(Math.random() > 0.5, "one")', 'build(Math.random() > 0.5, "two")']),
  };
  const { graphs } = await new Project(workspace(files).root).load();
  const { nodes } = graphs.find(({ location }) => location.file.endsWith("user.ts"));
  const subjects = nodes.map(({ calls }) => calls[0].graph.nodes.map(({ outcomes }) => outcomes[0].when[0].subject));
  expect(subjects.map((both) => new Set(both).size)).toEqual([1, 1]);
  expect(new Set(subjects.flat()).size).toBe(2);
});

test("a node is read again where another module has replaced what it uses", async () => {
  const user = (name, patch) => `
from langgraph.graph import START, StateGraph
import factory
def make_${name}():
    ${patch}
    builder = StateGraph(factory.State)
    builder.add_node("inner", factory.build())
    builder.add_edge(START, "inner")
    return builder.compile()
`;
  const files = {
    "factory.py": `
from typing import TypedDict
from langgraph.graph import START, StateGraph
KEY = "count"
class State(TypedDict):
    count: int
def work(state):
    return {KEY: ${"state['count'] + ".repeat(400)}1}
def build():
    builder = StateGraph(State)
    builder.add_node("work", work)
    builder.add_edge(START, "work")
    return builder.compile()
`,
    "first.py": user("first", "pass"),
    "second.py": user("second", 'factory.KEY = "other"'),
  };
  const { graphs } = await new Project(workspace(files).root).load();
  const written = (file) => writesOf(graphs.filter(({ location }) => location.file.endsWith(file)));
  expect([written("first.py"), written("second.py")]).toEqual([["count"], ["other"]]);
});
