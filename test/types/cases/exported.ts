import { Annotation, Command, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import {
  type CollidingKeys,
  type DroppedKeys,
  type MissingInputs,
  node,
  type ReducedKeys,
  type SharedMessageKeys,
  type UnreducedKeys,
  type WrittenKeys,
} from "contract-check/types";
import { expectTypeOf } from "vitest";
import { type SchemaState, State, type ZodState } from "./states.ts";

type S = typeof State;

export const stray = async (state: S["State"]) =>
  state.count > 0 ? { draft: "x", drat: "x" } : new Command({ update: { log: ["x"] } });
export const owner = node(State, () => ({ log: ["x"] }), { writes: ["draft", "log"] });
export const child = new StateGraph({
  state: Annotation.Root({ ...MessagesAnnotation.spec, brief: Annotation<string>, scratch: Annotation<string> }),
  input: Annotation.Root({ brief: Annotation<string> }),
}).compile();

expectTypeOf<WrittenKeys<S, typeof stray>>().toEqualTypeOf<"draft" | "log">();
expectTypeOf<WrittenKeys<S, typeof owner>>().toEqualTypeOf<"draft" | "log">();
expectTypeOf<WrittenKeys<S, typeof child>>().toEqualTypeOf<"messages">();
expectTypeOf<DroppedKeys<S, typeof stray>>().toEqualTypeOf<"drat">();
expectTypeOf<DroppedKeys<S, typeof owner>>().toBeNever();
expectTypeOf<DroppedKeys<S, typeof child>>().toEqualTypeOf<"brief" | "scratch">();
expectTypeOf<MissingInputs<S, typeof child>>().toEqualTypeOf<"brief">();
expectTypeOf<SharedMessageKeys<S, typeof child>>().toEqualTypeOf<"messages">();
expectTypeOf<CollidingKeys<S, { stray: typeof stray; owner: typeof owner }>>().toEqualTypeOf<"draft">();

expectTypeOf<ReducedKeys<S>>().toEqualTypeOf<"messages" | "log">();
expectTypeOf<ReducedKeys<typeof SchemaState>>().toEqualTypeOf<"messages" | "log">();
expectTypeOf<ReducedKeys<typeof ZodState>>().toEqualTypeOf<"messages" | "log">();
expectTypeOf<UnreducedKeys<S>>().toEqualTypeOf<"topic" | "draft" | "count" | "status" | "plan" | "tags">();
expectTypeOf<UnreducedKeys<typeof SchemaState>>().toEqualTypeOf<"topic" | "draft" | "status">();
expectTypeOf<UnreducedKeys<typeof ZodState>>().toBeNever();

export const Loose = Annotation.Root({
  parsed: Annotation<ReturnType<typeof JSON.parse>>,
  anything: Annotation<unknown>,
});
expectTypeOf<ReducedKeys<typeof Loose>>().toBeNever();
expectTypeOf<UnreducedKeys<typeof Loose>>().toEqualTypeOf<"parsed" | "anything">();
