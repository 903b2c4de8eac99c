// The limits that docs/types.md lists, and the ways around them.

import { Annotation, Command, StateGraph } from "@langchain/langgraph";
import { checked, node } from "contract-check/types";
import { State } from "./states.ts";

const valid = { topic: "x" };
const stray = { topic: "x", drat: "x" };

// The compiler merges these branches into the one with fewer keys.
node(State, (state) => (state.count > 0 ? {} : stray));
node(State, (state) => (state.count > 0 ? valid : stray));
node(State, (state) => (state.count > 0 ? new Command({ update: valid }) : new Command({ update: stray })));
node(State, (state) => (state.count > 0 ? {} : { ...stray }));
node(State, (state) => (state.count > 0 ? {} : new Command({ update: stray })));
node(State, (state) => (state.count > 0 ? {} : { topic: "x", drat: "x" })); // error: returns 'drat'

node(State, (): typeof State.Update => stray);
node(State, (state) => ({ plan: Object.assign(state.plan, { title: "x" }) }));
node(State, (state: typeof State.State) => ({ log: state.log.sort() }));

node(State, (state) => ({ log: structuredClone(state.log).sort() })); // error: mutates state key 'log'
node(State, () => new Command({ graph: Command.PARENT, update: { parentKey: 1 } })); // error: returns 'parentKey'

const builder = new StateGraph(State);
builder.addNode("write", () => stray);
checked(builder.compile());
checked(new StateGraph(State).addNode("up", (): Command => new Command({ graph: Command.PARENT, update: stray })).compile());

const Private = Annotation.Root({ drat: Annotation<string> });
const withReader = new StateGraph(State).addNode("read", (state) => ({ draft: state.drat }), { input: Private });
checked(withReader.addNode("write", () => stray).compile()); // error: Node 'write' returns 'drat'
checked(withReader.addNode("write", (): Record<string, unknown> => stray).compile());
