import { Annotation, Command, START, StateGraph, StateSchema, UntrackedValue } from "@langchain/langgraph";
import { AnyValue, EphemeralValue, Topic } from "@langchain/langgraph/channels";
import { node, parallel, wall } from "contract-check/types";
import { SchemaState, State, ZodState } from "./states.ts";

const draft = () => ({ draft: "x" });
const topic = () => ({ topic: "x" });
const log = () => ({ log: ["x"] });
const owner = node(State, () => ({}), { writes: ["draft"] });
const reader = new StateGraph(Annotation.Root({ topic: Annotation<string> })).compile();

parallel(State, { a: draft, b: draft }); // error: Node 'a' and another write 'draft' in one step, and it has no reducer.
parallel(State, { a: topic, b: log, c: async () => ({ topic: "x", log: [] }) }); // error: write 'topic'
parallel(State, { a: draft, b: () => new Command({ update: { draft: "x" } }) }); // error: write 'draft'
parallel(State, { a: draft, b: (state) => (state.count > 0 ? { draft: "x" } : {}) }); // error: write 'draft'
parallel(State, { a: draft, b: () => ({ draft: undefined }) }); // error: write 'draft'
parallel(State, { a: draft, b: (state) => ({ ...state }) }); // error: write 'draft'
parallel(State, { a: draft, b: node(State, (state) => ({ draft: state.topic })) }); // error: write 'draft'
parallel(State, { a: draft, b: owner }); // error: write 'draft'
parallel(State, { a: reader, b: wall(State, reader) }); // error: write 'topic'
parallel(SchemaState, { a: draft, b: draft }); // error: write 'draft'

// The repairs: separate keys, or a reducer.
new StateGraph(State)
  .addNode(parallel(State, { a: draft, b: topic, c: log, d: log, e: (state) => ({ count: state.log.length }) }))
  .addNode(parallel(State, { f: owner, g: node(State, (state) => ({ topic: state.draft })) }))
  .addNode(parallel(State, { h: () => ({ status: "done" }), i: (_state, config) => ({ draft: config.signal.reason }) }))
  .addNode(parallel(State, { j: wall(State, reader), k: draft }))
  .addEdge(START, "a");
new StateGraph(SchemaState).addNode(parallel(SchemaState, { a: log, b: log, c: draft }));
parallel(State, { a: () => ({ messages: [] }), b: () => ({ messages: [] }) });
parallel(State, { a: draft, b: node(State, () => new Command({ goto: "next" })) });

// Where a type cannot tell, the nodes are accepted.
new StateGraph(ZodState).addNode(parallel(ZodState, { a: draft, b: draft }));
parallel(State, { a: draft, b: (): typeof State.Update => ({}), c: (): Partial<typeof State.State> => ({}) });
parallel(State, { a: draft, b: () => JSON.parse("{}"), c: (): Record<string, string> => ({}) });
parallel(new StateSchema({ draft: new UntrackedValue<string>(undefined, { guard: false }) }), { a: draft, b: draft });
parallel(Annotation.Root({ draft: new AnyValue<string>() }), { a: draft, b: draft });
parallel(Annotation.Root({ draft: new EphemeralValue<string>(false) }), { a: draft, b: draft });
parallel(Annotation.Root({ draft: () => new Topic<string>() }), { a: draft, b: draft });
