import { END, START, StateGraph } from "@langchain/langgraph";
import { copyEditor, searchEditor } from "./editors.ts";
import { planner } from "./planner.ts";
import { researcher } from "./researcher.ts";
import { AgencyState } from "./state.ts";
import { writer } from "./writer.ts";

export const agency = new StateGraph(AgencyState)
  .addNode("planner", planner)
  .addNode("researcher", researcher)
  .addNode("writer", writer)
  .addNode("copyEditor", copyEditor)
  .addNode("searchEditor", searchEditor)
  .addEdge(START, "planner")
  .addEdge("planner", "researcher")
  .addEdge("researcher", "writer")
  .addEdge("writer", "copyEditor")
  .addEdge("writer", "searchEditor")
  .addEdge("copyEditor", END)
  .addEdge("searchEditor", END)
  .compile();
