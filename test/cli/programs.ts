/** Small programs for the CLI's tests. Each node is a list of statements. */

const STATE = `import { Annotation } from "@langchain/langgraph";

export const State = Annotation.Root({
  items: Annotation<string[]>,
  tags: Annotation<string[]>,
  answer: Annotation<string>,
});
`;

export const GRAPH = `import { END, START, StateGraph } from "@langchain/langgraph";
import { work } from "./node.ts";
import { State } from "./state.ts";

export const graph = new StateGraph(State).addNode("work", work).addEdge(START, "work").addEdge("work", END).compile();
`;

/** The statements start on line 2. */
export function nodeWith(...statements) {
  const body = [...statements, 'return { answer: "done" };'].map((statement) => `  ${statement}\n`);
  return `export function work(state) {\n${body.join("")}}\n`;
}

/** A graph of one node, over three files. */
export function programWith(...statements) {
  return { "state.ts": STATE, "graph.ts": GRAPH, "node.ts": nodeWith(...statements) };
}

export function inFolder(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

export const PUSH_ITEM = 'state.items.push("x");';
export const PUSH_TAG = 'state.tags.push("x");';

/** Has one warning, lost-write, and no error. */
export const OVERWRITING = `import { Annotation, END, START, StateGraph } from "@langchain/langgraph";

const State = Annotation.Root({ topic: Annotation<string>, summary: Annotation<string> });

export const graph = new StateGraph(State)
  .addNode("first", (state) => ({ summary: \`News on \${state.topic}\` }))
  .addNode("second", (state) => ({ summary: \`Papers on \${state.topic}\` }))
  .addEdge(START, "first")
  .addEdge("first", "second")
  .addEdge("second", END)
  .compile();
`;

/** The nodes all start together and write "answer", which throws. The first is on line 4. */
export function colliding(...names) {
  const nodes = names.map(
    (name) => `  .addNode("${name}", () => ({ answer: "from ${name}" })).addEdge(START, "${name}")\n`,
  );
  return `import { Annotation, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({ answer: Annotation<string> });
export const graph = new StateGraph(State)
${nodes.join("")}  .compile();
`;
}

/** Has one impure-reducer finding. It is a warning, and an error if a router makes the reducer run twice. */
export function impure({ routed = false, comment = "" } = {}) {
  return `import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({
  ${comment}
  log: Annotation({ reducer: (old, more) => { old.push(...more); return old; }, default: () => [] }),
});
export const graph = new StateGraph(State)
  .addNode("work", () => ({ log: ["x"] }))
  .addEdge(START, "work")
  ${routed ? '.addConditionalEdges("work", (state) => (state.log.length > 2 ? END : "work"))' : ""}
  .compile();
`;
}

/** Returns its whole state, which does no harm here: only `strict` reports it. */
export function spreading(comment = "") {
  return {
    ...programWith(),
    "node.ts": `export function work(state) {\n  ${comment}\n  return { ...state, answer: "done" };\n}\n`,
  };
}

/** Each finding as "file:line rule". */
export function placesIn(report) {
  return report.findings.map(({ location, rule }) => `${location.file}:${location.line} ${rule}`);
}
