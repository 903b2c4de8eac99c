/** A graph of one node over three files, as `programWith` makes for TypeScript. The statements start on line 5. */
export function pythonWith(...statements) {
  const body = [...statements, 'return {"answer": "done"}'].map((statement) => `    ${statement}\n`);
  return {
    "state.py": `from typing import TypedDict


class State(TypedDict):
    items: list[str]
    answer: str
`,
    "node.py": `from state import State\n\n\ndef work(state: State):\n${body.join("")}`,
    "graph.py": `from langgraph.graph import END, START, StateGraph

from node import work
from state import State

graph = StateGraph(State).add_node("work", work).add_edge(START, "work").add_edge("work", END).compile()
`,
  };
}

export const APPEND_ITEM = 'state["items"].append("x")';
