import { END, START, StateGraph } from "@langchain/langgraph";
import { checked, parallel, wall } from "contract-check/types";
import { copyEditor, searchEditor } from "./editors.ts";
import { planner } from "./planner.ts";
import { researcher } from "./researcher.ts";
import { AgencyState } from "./state.ts";
import { writer } from "./writer.ts";

export const agency = checked(
  new StateGraph(AgencyState)
    .addNode("planner", planner)
    .addNode("researcher", wall(AgencyState, researcher))
    .addNode("writer", writer)
    .addNode(parallel(AgencyState, { copyEditor, searchEditor }))
    .addEdge(START, "planner")
    .addEdge("planner", "researcher")
    .addEdge("researcher", "writer")
    .addEdge("writer", "copyEditor")
    .addEdge("writer", "searchEditor")
    .addEdge("copyEditor", END)
    .addEdge("searchEditor", END)
    .compile(),
);
