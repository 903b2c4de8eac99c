import { AIMessage } from "@langchain/core/messages";
import { Annotation, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { node } from "contract-check/types";

// `queries` and `sources` are private on purpose: the agency has no use for them.
const ResearchState = Annotation.Root({
  ...MessagesAnnotation.spec,
  topic: Annotation<string>,
  queries: Annotation<string[]>,
  sources: Annotation<string[]>,
  research: Annotation<string>,
});

// Only the topic goes in and only the result comes out, so the researcher's messages stay inside.
const ResearchInput = Annotation.Root({ topic: Annotation<string> });
const ResearchOutput = Annotation.Root({ research: Annotation<string> });

const search = node(ResearchState, (state) => {
  const queries = [`history of ${state.topic}`, `science of ${state.topic}`];
  return { queries, messages: [new AIMessage(`Searching for ${queries.join(" and ")}`)] };
});

const read = node(ResearchState, (state) => {
  const sources = state.queries.map((query) => `a page on the ${query}`);
  return { sources, messages: [new AIMessage(`Reading ${sources.length} pages`)] };
});

const summarize = node(ResearchState, (state) => {
  return { research: state.sources.join(", ") };
});

export const researcher = new StateGraph({ stateSchema: ResearchState, input: ResearchInput, output: ResearchOutput })
  .addNode("search", search)
  .addNode("read", read)
  .addNode("summarize", summarize)
  .addEdge(START, "search")
  .addEdge("search", "read")
  .addEdge("read", "summarize")
  .addEdge("summarize", END)
  .compile();
