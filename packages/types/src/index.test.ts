import { Annotation, START, StateGraph } from "@langchain/langgraph";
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
