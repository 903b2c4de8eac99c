import { range } from "../helpers.js";
import { projectFiles } from "../project.js";
import { pythonFiles } from "../python-project.js";

const lines = (count, line) => range(count).map(line).join("\n");

/** One file's graph, each of whose nodes has the fault of its `update`. */
const faultyTypeScript = (nodes, update) => `import { Annotation, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({ log: Annotation({ reducer: (had, more) => had.concat(more), default: () => [] }) });
${lines(nodes, (index) => `function step${index}(state) {\n  return { ${update(index)} };\n}`)}
const builder = new StateGraph(State);
${lines(nodes, (index) => `builder.addNode("step${index}", step${index});`)}
${lines(nodes, (index) => `builder.addEdge(${index ? `"step${index - 1}"` : "START"}, "step${index}");`)}
export const graph = builder.compile();
`;

const faultyPython = (nodes, update) => `import operator
from typing import Annotated, TypedDict
from langgraph.graph import START, StateGraph
class State(TypedDict):
    log: Annotated[list, operator.add]
${lines(nodes, (index) => `def step${index}(state):\n    return {${update(index)}}`)}
builder = StateGraph(State)
${lines(nodes, (index) => `builder.add_node("step${index}", step${index})`)}
${lines(nodes, (index) => `builder.add_edge(${index ? `"step${index - 1}"` : "START"}, "step${index}")`)}
graph = builder.compile()
`;

export const LANGUAGES = {
  TypeScript: {
    extension: "ts",
    project: projectFiles,
    caller: (index) => `import { graph } from "./agent0/graph.ts";
export async function ask${index}(topic: string) {
  return (await graph.invoke({ topic, part0: "" })).part1;
}`,
    undeclared: (nodes) => faultyTypeScript(nodes, (index) => `note${index}: 1`),
    doubled: (nodes) => faultyTypeScript(nodes, (index) => `log: [...state.log, ${index}]`),
  },
  Python: {
    extension: "py",
    project: pythonFiles,
    caller: (index) => `from agent0.graph import graph
def ask${index}(topic):
    return graph.invoke({"topic": topic, "part0": ""})["part1"]
`,
    undeclared: (nodes) => faultyPython(nodes, (index) => `"note${index}": 1`),
    doubled: (nodes) => faultyPython(nodes, (index) => `"log": state["log"] + [${index}]`),
  },
};

const sized = (part, from, size) => ({
  from,
  files: (count, { project }) => project({ unrelated: 0, ...size, [part]: count }),
});

/** Each starts large enough that starting up does not hide how the work grows. */
export const SCALES = {
  graphs: sized("graphs", 50),
  nodes: sized("nodes", 100, { graphs: 1 }),
  keys: sized("keys", 200, { graphs: 5 }),
  "unrelated files": sized("unrelated", 2000, { graphs: 1 }),
  callers: {
    from: 200,
    files: (count, { project, caller, extension }) => ({
      ...project({ graphs: 1, unrelated: 0 }),
      ...Object.fromEntries(range(count).map((index) => [`ask${index}.${extension}`, caller(index)])),
    }),
  },
  findings: { from: 400, files: (count, { undeclared, extension }) => ({ [`graph.${extension}`]: undeclared(count) }) },
  edits: {
    from: 400,
    args: ["--diff"],
    files: (count, { doubled, extension }) => ({ [`graph.${extension}`]: doubled(count) }),
  },
};
