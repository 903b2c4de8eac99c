import { Annotation, Command, END, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { checked } from "contract-check/types";
import { SchemaState, State, ZodState } from "./states.ts";

const good = () => ({ draft: "x" });
const bad = () => ({ topic: "x", drat: "x" });
const builder = new StateGraph(State).addNode("good", good);

checked(builder.addNode("write", bad).addEdge(START, "write").compile()); // error: Node 'write' returns 'drat', which is not a state key, so LangGraph drops it.
checked(builder.addNode("write", bad).addNode("later", good).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode("write", async (state) => ({ ...state, drat: "x" })).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode("write", bad, { defer: true }).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode({ write: bad }).compile()); // error: Node 'write' returns 'drat'
checked(builder.addSequence({ write: bad, later: good }).compile()); // error: Node 'write' returns 'drat'
checked(new StateGraph(SchemaState).addNode("write", bad).compile()); // error: Node 'write' returns 'drat'
checked(new StateGraph(ZodState).addNode("write", bad).compile()); // error: Node 'write' returns 'drat'
checked(builder); // error: Compile the graph first

// Results with no known key, of which LangGraph's own signatures keep no type.
checked(builder.addNode("write", () => ({ drat: "x" })).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode("write", async (state) => ({ drat: state.topic })).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode("write", (state) => ({ drat: state.topic }), { defer: true }).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode("write", () => new Command({ update: bad() }), { ends: [END] }).compile()); // error: Node 'write' returns 'drat'
checked(builder.addNode("write", (state: typeof State.State) => new Command({ update: { drat: state.topic } }), { ends: [END] }).compile()); // error: Node 'write' returns 'drat'

// The repair keeps the graph's type.
const graph = checked(builder.addEdge(START, "good").compile());
export const draft: string = (await graph.invoke({ topic: "x" })).draft;

// Keys of the input and output schemas can be written.
const Extra = Annotation.Root({ drat: Annotation<string> });
checked(new StateGraph({ state: State, output: Extra }).addNode("write", bad).compile());
checked(new StateGraph({ state: State, input: Extra }).addNode("write", bad).compile());

// Subgraphs are for `wall`, and other runnables do not say what they write.
const child = new StateGraph(Annotation.Root({ topic: Annotation<string>, scratch: Annotation<string> })).compile();
checked(builder.addNode("child", child).addNode("tools", new ToolNode([])).compile());
checked(builder.addNode({ child, other: good }).compile());
checked(new StateGraph(State).compile());
