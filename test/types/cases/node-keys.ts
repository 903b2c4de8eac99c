import { AIMessage } from "@langchain/core/messages";
import { Command, Overwrite } from "@langchain/langgraph";
import { node } from "contract-check/types";
import { z } from "zod/v3";
import { SchemaState, State, ZodState } from "./states.ts";

const extra = { drat: "x" };
const update = { topic: "x", drat: "x" };
const Zod3State = z.object({ topic: z.string() });

node(State, (state) => ({ draft: state.topik })); // error: Property 'topik' does not exist
node(SchemaState, (state) => ({ draft: state.topik })); // error: Property 'topik' does not exist
node(ZodState, (state) => ({ draft: state.topik })); // error: Property 'topik' does not exist

node(State, () => ({ drat: "x" })); // error: The node returns 'drat', which is not a state key, so LangGraph drops it.
node(State, (state) => ({ topic: state.topic, drat: "x" })); // error: returns 'drat'
node(State, () => ({ topic: "x", ...extra })); // error: returns 'drat'
node(State, (state) => ({ ...state, drat: "x" })); // error: returns 'drat'
node(State, (state) => ({ topic: "x", ...(state.count > 0 && extra) })); // error: returns 'drat'
node(State, () => update); // error: returns 'drat'
node(State, (state) => (state.count > 0 ? { topic: "x" } : { topic: "x", drat: "x" })); // error: returns 'drat'
node(State, (state) => (state.count > 0 ? { topic: "x" } : update)); // error: returns 'drat'
node(State, async () => ({ topic: "x", drat: "x" })); // error: returns 'drat'
node(State, () => new Command({ update: { topic: "x", drat: "x" } })); // error: returns 'drat'
node(State, async () => new Command({ goto: "next", update })); // error: returns 'drat'
node(State, (state) => (state.count > 0 ? new Command({ goto: "a" }) : new Command({ goto: "a", update }))); // error: returns 'drat'
node(State, (state) => (state.count > 0 ? { topic: "x" } : new Command({ update }))); // error: returns 'drat'
node(State, () => [new Command({ goto: "next" }), { topic: "x", drat: "x" }]); // error: returns 'drat'
node(State, (): { topic?: string; drat?: string } | null => null); // error: returns 'drat'
node(State, () => ({ goto: "next" })); // error: returns 'goto'
node(State, () => new AIMessage("x")); // error: The node returns a message
node(SchemaState, () => update); // error: returns 'drat'
node(ZodState, () => update); // error: returns 'drat'
node(Zod3State, () => update); // error: returns 'drat'

// error below: returns 'drat'
node(State, async (state) => {
  if (state.count > 1) return;
  if (state.count > 0) return new Command({ goto: "a", update: { topic: "x" } });
  return new Command({ goto: "b", update: { topic: "x", drat: "x" } });
});

function declared(state: typeof State.State) {
  return { topic: state.topic, drat: "x" };
}
node(State, declared); // error: returns 'drat'

node(State, () => ({ count: "1" })); // error: The node returns a value of the wrong type for state key 'count'.
node(State, () => new Command({ update: { status: "closed" } })); // error: wrong type for state key 'status'
node(State, () => ({ topic: new Overwrite("x") })); // error: wrong type for state key 'topic'

node(State, (state) => ({ draft: state.draft }), { reads: ["topic"] }); // error: Property 'draft' does not exist
node(State, (state) => ({ draft: state.topic }), { reads: [] }); // error: Property 'topic' does not exist
node(State, () => ({ draft: "x", count: 1 }), { writes: ["draft"] }); // error: The node writes 'count', which is not in its writes option.
node(State, (state) => ({ draft: state.topic }), { writes: [] }); // error: writes 'draft'
node(State, () => new Command({ update: { count: 1 } }), { writes: ["draft"] }); // error: writes 'count'
node(State, () => ({}), { reads: ["topik"] }); // error: Type '"topik"' is not assignable
node(State, () => ({}), { writes: ["drat"] }); // error: Type '"drat"' is not assignable

// The repairs.
node(State, (state) => ({ topic: state.topic, draft: "x" }));
node(State, async (state) => (state.count > 0 ? { topic: "x" } : new Command({ update: { draft: "x" } })));
node(State, (state) => ({ draft: state.topic }), { reads: ["topic"], writes: ["draft"] });
node(State, () => new Command({ goto: "next" }), { reads: [], writes: [] });
node(State, (): typeof State.Update => ({ draft: "x" }), { writes: ["draft"] });
node(Zod3State, (state) => ({ topic: state.topic.trim() }));

node(State, (state: { topik: string }) => ({ draft: state.topik })); // error: is not assignable
