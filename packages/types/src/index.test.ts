import { Annotation, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createAgent, fakeModel } from "langchain";
import { expect, test } from "vitest";
import { checked, node, parallel, wall } from "./index.ts";

test("each call returns what it was given", () => {
  const State = Annotation.Root({ topic: Annotation<string> });
  const write = () => ({ topic: "bees" });
  const nodes = { write };
  const graph = new StateGraph(State).addNode(nodes).addEdge(START, "write").compile();

  expect(node(State, write, { writes: ["topic"] })).toBe(write);
  expect(wall(State, graph, { share: [] })).toBe(graph);
  expect(parallel(State, nodes)).toBe(nodes);
  expect(checked(graph)).toBe(graph);
});

test("a wall around an agent gives the graph that addNode takes", () => {
  const agent = createAgent({ model: fakeModel() });
  expect(wall(MessagesAnnotation, agent, { share: ["messages"] })).toBe(agent.graph);
});
