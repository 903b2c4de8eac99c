import type { Graph } from "@contract-check/core";
import { merged } from "../../../collections/copies.ts";
import { type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import { declarationsOf, mergedState } from "../../../langgraph/agent-state.ts";
import { type Agent, agentBuilder } from "../../../langgraph/agents.ts";
import type { Builder, Compiled } from "../../../langgraph/builder.ts";
import { Channel, type DeclaredKey, type GraphSchemas, messagesChannel } from "../../../langgraph/channels.ts";
import { entrypointOf } from "../../../langgraph/entrypoint.ts";
import type { Middleware } from "../../../langgraph/middleware.ts";
import { optionsIn } from "../../../langgraph/settings.ts";
import { wireSupervisor, wireSwarm } from "../../../langgraph/teams.ts";
import { argument } from "../../../values/arguments.ts";
import { cellOf } from "../../../values/cells.ts";
import { objectOf, setting } from "../../../values/objects.ts";
import { type Call, constant, isCallable, textOf, type Value } from "../../../values/values.ts";
import { COMPILE_OPTIONS, StateGraph } from "./builder.ts";
import { SchemaValue } from "./channels.ts";
import { agentKeys, agentSchema, CONVENTIONS, middlewareGiven, MODEL_NODE, RESPONSE } from "./middleware.ts";
import { fieldsIn, schemaReader } from "./schemas.ts";
import { sampleOf } from "./zod-samples.ts";
import { ZodType } from "./zod.ts";

export function option({ m, args }: Call, ...names: string[]): Value | undefined {
  return setting(m, args[0], ...names);
}

/** What stands for the options that could not be read, if there are such. */
function unreadOptions(call: Call): Value | undefined {
  const { m, at } = call;
  return m.options(argument(call, 0)).some(({ value }) => value.kind !== "object") ? m.unknown(at) : undefined;
}

/** A state with messages, the keys of the `stateSchema` option, and keys of the library's own. */
function stateOf(call: Call, own: Record<string, Channel | undefined>): () => GraphSchemas {
  const { m, at } = call;
  const schemas = [option(call, "stateSchema"), unreadOptions(call)];
  const declared = schemas.flatMap((schema) => (schema ? [fieldsIn(m, schema) ?? m.unknown(at)] : []));
  const fields = merged(m, [objectOf(m, [["messages", messagesChannel()]]), ...declared], at);
  for (const [name, channel] of Object.entries(own)) if (channel) fields.cells.set(name, cellOf(m, channel));
  return () => ({ state: schemaReader(m, at)(new SchemaValue("built-in", fields)) });
}

function builderFor(call: Call, at: Place, agent: Omit<Agent, "conventions" | "model" | "responseKey">): Builder {
  const { m } = call;
  const format = option(call, "responseFormat");
  const model = option(call, "model", "llm");
  const builder = agentBuilder(m, at, { ...agent, conventions: CONVENTIONS, model, responseKey: format && RESPONSE });
  builder.knownOutputs = (run) => {
    const type = hostIn(m, format, ZodType);
    return type && new Map([[RESPONSE, sampleOf(run, type)]]);
  };
  return builder;
}

export function compiled(builder: Builder, call: Call): Compiled {
  const options = argument(call, 0);
  return builder.compile(call.at, optionsIn(call.m, options, COMPILE_OPTIONS), options.kind === "unknown");
}

function reactAgent(call: Call, at: Place, hasResponse: boolean): Builder {
  const [before, model] = [option(call, "preModelHook"), option(call, "llm")];
  const prompts = [option(call, "prompt", "stateModifier"), model && isCallable(model) ? model : undefined];
  return builderFor(call, at, {
    schemas: stateOf(call, {
      [RESPONSE]: hasResponse ? new Channel({}) : undefined,
      llmInputMessages: before && new Channel({ lifetime: "one-step", reducer: "opaque" }),
    }),
    modelNode: "agent",
    prompts: prompts.filter((prompt) => prompt !== undefined),
    before,
    after: option(call, "postModelHook"),
    tools: option(call, "tools"),
    middleware: [],
  });
}

function crosses({ name }: DeclaredKey, way: "in" | "out"): boolean {
  return !name.startsWith("_") && name !== CONVENTIONS.jumpKey && (name !== RESPONSE || way === "out");
}

/** Each hook's node declares the structured response, and so does an agent whose model is wrapped. */
function bringsResponse({ hooks, wrapModelCall, unread, isFromTable }: Middleware): boolean {
  return Object.keys(hooks).length > 0 || Boolean(wrapModelCall ?? unread ?? isFromTable);
}

/** The graph that `createAgent` builds from the options of a call, with these tools and middleware. */
export function agentWith(call: Call, tools: Value | undefined, middleware: Middleware[]): Builder {
  const { m, at, items } = call;
  const [schema, open] = [option(call, "stateSchema"), unreadOptions(call)];
  const schemas = (): GraphSchemas => {
    const declared = agentSchema(m, at, schema ?? open);
    const own = agentKeys(middleware.some(bringsResponse) || option(call, "responseFormat") !== undefined);
    const all = [...(declared ? [declared] : []), ...declarationsOf(middleware)];
    return mergedState(declared?.at ?? items[0]?.at ?? at, all, own, crosses);
  };
  return builderFor(call, at, { schemas, modelNode: MODEL_NODE, prompts: [], tools, middleware });
}

function team(call: Call, kind: Graph["kind"], own: Record<string, Channel | undefined>): StateGraph {
  return new StateGraph(call.m, call.at, stateOf(call, own), kind);
}

function membersIn(call: Call): Value {
  return option(call, "agents") ?? call.m.unknown(call.at);
}

export const AGENTS: Functions = {
  createReactAgent: (call) => compiled(reactAgent(call, call.at, option(call, "responseFormat") !== undefined), call),
  createAgent: (call) => {
    const middleware = middlewareGiven(call.m, option(call, "middleware"), call.at);
    return compiled(agentWith(call, option(call, "tools"), middleware), call);
  },
  ...sharedBy("toolStrategy providerStrategy", (call: Call) => argument(call, 0)),
  createSupervisor: (call) => {
    const hasResponse = option(call, "stateSchema") === undefined;
    const builder = team(call, "supervisor", { [RESPONSE]: hasResponse ? new Channel({}) : undefined });
    const name = textOf(option(call, "supervisorName")) ?? "supervisor";
    // Two graphs are told apart by their places, so this one stands at the options.
    const supervisor = reactAgent(call, call.items[0]?.at ?? call.at, hasResponse);
    const options = optionsIn(call.m, objectOf(call.m, [["name", constant(name)]]), COMPILE_OPTIONS);
    wireSupervisor(builder, membersIn(call), name, supervisor.compile(call.at, options));
    return builder;
  },
  createSwarm: (call) => {
    const builder = team(call, "swarm", { activeAgent: new Channel({}) });
    wireSwarm(builder, membersIn(call));
    return builder;
  },
  entrypoint: (call) => entrypointOf(call, argument(call, 1), option(call, "name") ?? argument(call, 0)),
  "entrypoint.final": (call) => option(call, "value"),
};
