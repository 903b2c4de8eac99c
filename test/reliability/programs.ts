export const range = (length) => Array.from({ length }, (_, index) => index);
export const times = (count, text, separator = "\n") => range(count).map(text).join(separator);

export const HEADER = `import { Annotation, Command, END, Send, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({ items: Annotation(), pick: Annotation(), answer: Annotation() });`;

/** A node with one fault. Whatever else a program holds, this has to be found. */
export const PLANTED = `(state) => {
  state.items.push("x"); // expect: state-mutation items
  return {};
}`;

/** The text of a graph that runs the planted node and then `work`. `wiring` may add to `builder`. */
export function graphWith({ before = "", work = '() => ({ answer: "done" })', wiring = "" }) {
  return `${HEADER}
${before}
const builder = new StateGraph(State).addNode("planted", ${PLANTED});
builder.addNode("work", ${work});
builder.addEdge(START, "planted").addEdge("planted", "work");
${wiring}
export const graph = builder.compile();
`;
}

/** Returns a key that the state lacks, so it gives a finding exactly when the checker gets to it. */
export const STRAY = `{ answer: "done", stray: 1 } // expect: unknown-update-key stray
`;
