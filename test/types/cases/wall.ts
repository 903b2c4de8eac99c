import type { BaseMessage } from "@langchain/core/messages";
import { Annotation, MessagesAnnotation, StateGraph, StateSchema } from "@langchain/langgraph";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { wall } from "contract-check/types";
import { createAgent, createMiddleware } from "langchain";
import { z } from "zod";
import { concat, SchemaState, State, ZodState } from "./states.ts";

const topic = Annotation<string>;
const Topic = Annotation.Root({ topic });
const Draft = Annotation.Root({ draft: Annotation<string> });
const Inner = Annotation.Root({ ...MessagesAnnotation.spec, ...Draft.spec, topic, brief: topic, scratch: topic });

const open = new StateGraph(Annotation.Root({ topic, scratch: topic })).compile();
wall(State, open); // error: The subgraph outputs 'scratch', which the parent lacks. Rename it, or leave it out of the output schema.
wall(SchemaState, open); // error: outputs 'scratch'
wall(ZodState, open); // error: outputs 'scratch'
wall(State, new StateGraph({ state: Inner, output: Annotation.Root({ brief: topic }) }).compile()); // error: outputs 'brief'
wall(State, new StateGraph(new StateSchema({ drat: z.string() })).compile()); // error: outputs 'drat'
wall(State, new StateGraph(z.object({ drat: z.string() })).compile()); // error: outputs 'drat'

wall(State, new StateGraph(Annotation.Root({ count: Annotation<string> })).compile()); // error: The subgraph and the parent give 'count' different types.
wall(SchemaState, new StateGraph(z.object({ status: z.string() })).compile()); // error: give 'status' different types
wall(State, new StateGraph({ state: z.object({ topic: z.number() }), output: Draft }).compile()); // error: give 'topic' different types

const Brief = Annotation.Root({ topic, brief: topic });
wall(State, new StateGraph({ state: Inner, input: Brief, output: Draft }).compile()); // error: The subgraph requires the input 'brief', which the parent lacks.
wall(State, new StateGraph({ stateSchema: Inner, input: Brief, output: Draft }).compile()); // error: requires the input 'brief'
wall(State, new StateGraph(Inner, { input: Brief, output: Draft }).compile()); // error: requires the input 'brief'
wall(State, new StateGraph({ state: Inner, input: z.object({ brief: z.string() }), output: Draft }).compile()); // error: requires the input 'brief'
wall(State, new StateGraph({ state: Inner, input: new StateSchema({ brief: z.string() }), output: Draft }).compile()); // error: requires the input 'brief'

const chat = new StateGraph(MessagesAnnotation).compile();
const Notes = Annotation.Root({ notes: Annotation<BaseMessage[]>, ...MessagesAnnotation.spec });
const agent = createAgent({ model: "any", tools: [] }).graph;
wall(State, chat); // error: The subgraph's 'messages' list joins the parent's. Name it in share, or leave it out of the output schema.
wall(SchemaState, chat); // error: 'messages' list joins
wall(ZodState, chat, { share: [] }); // error: 'messages' list joins
wall(Notes, new StateGraph(Notes).compile(), { share: ["messages"] }); // error: 'notes' list joins
wall(State, agent); // error: 'messages' list joins
wall(Topic, chat); // error: outputs 'messages'
wall(State, chat, { share: ["messages", "mesages"] }); // error: Type '"mesages"' is not assignable
wall(State, new StateGraph(Topic)); // error: Compile the graph first

// The repairs.
const sealed = new StateGraph({ state: Inner, input: Topic, output: Draft }).compile();
new StateGraph(State)
  .addNode("sealed", wall(State, sealed))
  .addNode("chat", wall(State, chat, { share: ["messages"] }))
  .addNode("agent", wall(State, agent, { share: ["messages"] }));
wall(SchemaState, sealed);
wall(ZodState, sealed.withConfig({ runName: "sealed" }));
wall(SchemaState, new StateGraph(SchemaState).compile(), { share: ["messages"] });
wall(ZodState, new StateGraph(ZodState).compile(), { share: ["messages"] });

// With no input schema, scratch keys are not required, and messages that only go in do not leak.
wall(State, new StateGraph({ state: Inner, output: Draft }).compile());

// Inputs that can be left out.
const Optional = Annotation.Root({ brief: Annotation<string | undefined>, hints: Annotation<string[]>({ reducer: concat }) });
const defaults = { brief: z.string().default(""), hint: z.string().optional() };
wall(State, new StateGraph({ state: Inner, input: Optional, output: Draft }).compile());
wall(State, new StateGraph({ state: Inner, input: z.object(defaults), output: Draft }).compile());
wall(State, new StateGraph({ state: Inner, input: new StateSchema(defaults), output: Draft }).compile());

declare const react: ReturnType<typeof createReactAgent<typeof MessagesAnnotation>>;
wall(State, react); // error: 'messages' list joins
wall(State, react, { share: ["messages"] });

// An agent's keys are those of its own schema and of its middleware.
const meter = createMiddleware({ name: "meter", stateSchema: z.object({ fee: z.number().default(0) }) });
const share = ["messages"] as const;
wall(State, createAgent({ model: "any" })); // error: 'messages' list joins
wall(State, createAgent({ model: "any", middleware: [meter] }), { share }); // error: outputs 'fee'
wall(State, createAgent({ model: "any", stateSchema: z.object({ drat: z.string() }) }), { share }); // error: outputs 'drat'
wall(State, createAgent({ model: "any", stateSchema: new StateSchema({ topic: z.number() }) }), { share }); // error: give 'topic' different types
wall(State, createAgent({ model: "any", responseFormat: z.object({ fee: z.number() }) }), { share }); // error: outputs 'structuredResponse'
const clerk = createAgent({ model: "any", stateSchema: z.object({ topic: z.string(), _tries: z.number().optional() }) });
new StateGraph(State).addNode("clerk", wall(State, clerk, { share }));
