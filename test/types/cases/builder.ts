// Importing the checker adds overloads to `addNode`. Nodes that do not use it must be typed as before.

import { Annotation, Command, END, StateGraph } from "@langchain/langgraph";
import "contract-check/types";
import { expectTypeOf } from "vitest";
import { State } from "./states.ts";

const Private = Annotation.Root({ hint: Annotation<string> });

export const graph = new StateGraph(State, Annotation.Root({ user: Annotation<string> }))
  .addNode("plain", (state, config) => {
    expectTypeOf(state).toEqualTypeOf<typeof State.State>();
    expectTypeOf(config.context?.user).toEqualTypeOf<string | undefined>();
    return { status: "done" };
  })
  .addNode("unchecked", () => ({ hint: "x" }))
  .addNode("route", () => new Command({ goto: END }), { ends: [END] })
  .addNode("private", (state) => new Command({ update: { draft: state.hint.trim() } }), { input: Private })
  .addEdge("plain", "route")
  .compile();

type Results = (typeof graph)["~NodeReturnType"];
expectTypeOf<Results["plain"]>().toEqualTypeOf<{ status: "done" }>();
expectTypeOf<Results["route"]["draft"]>().toEqualTypeOf<string | undefined>();

new StateGraph(State).addNode("mistyped", () => ({ count: "1" })); // error: No overload matches this call
new StateGraph(State).addNode("route", () => new Command({})).addEdge("route", "nowhere"); // error: '"nowhere"' is not assignable

// Subgraphs are taken and refused as LangGraph's own signatures do it.
const Topic = Annotation.Root({ topic: Annotation<string> });
const child = new StateGraph(Topic).compile();
const mistypedChild = new StateGraph(Annotation.Root({ topic: Annotation<number> })).compile();
const childWithContext = new StateGraph(Topic, Annotation.Root({ user: Annotation<string> })).compile();

export const mounted = new StateGraph(State).addNode("child", child).addEdge("child", END).compile();
expectTypeOf<keyof (typeof mounted)["~NodeReturnType"]>().toBeNever();
new StateGraph(State, Annotation.Root({ user: Annotation<string> })).addNode("child", childWithContext);
new StateGraph(State, Annotation.Root({ user: Annotation<number> })).addNode("child", childWithContext); // error: No overload matches this call
new StateGraph(State).addNode("child", mistypedChild); // error: No overload matches this call
new StateGraph(State).addNode("child", new StateGraph(Topic)); // error: No overload matches this call
