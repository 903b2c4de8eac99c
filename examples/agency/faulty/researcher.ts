import { AIMessage } from "@langchain/core/messages";
import { Annotation, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";

// `queries` and `sources` are private on purpose: the agency has no use for them.
const ResearchState = Annotation.Root({
  ...MessagesAnnotation.spec,
  topic: Annotation<string>,
  queries: Annotation<string[]>,
  sources: Annotation<string[]>,
  researchSummary: Annotation<string>,
});

type Research = typeof ResearchState.State;

function search(state: Research) {
  const queries = [`history of ${state.topic}`, `science of ${state.topic}`];
  return { queries, messages: [new AIMessage(`Searching for ${queries.join(" and ")}`)] };
}

function read(state: Research) {
  const sources = state.queries.map((query) => `a page on the ${query}`);
  return { sources, messages: [new AIMessage(`Reading ${sources.length} pages`)] };
}

function summarize(state: Research) {
  return { researchSummary: state.sources.join(", ") };
}

export const researcher = new StateGraph(ResearchState)
  .addNode("search", search)
  .addNode("read", read)
  .addNode("summarize", summarize)
  .addEdge(START, "search")
  .addEdge("search", "read")
  .addEdge("read", "summarize")
  .addEdge("summarize", END)
  .compile();
