import type { Graph } from "@contract-check/core";
import { merged } from "../../../collections/copies.ts";
import { type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { type Model, wireAgent, wireSupervisor, wireSwarm } from "../../../langgraph/agents.ts";
import type { Compiled } from "../../../langgraph/builder.ts";
import { Channel, type GraphSchemas, messagesChannel } from "../../../langgraph/channels.ts";
import { optionsIn } from "../../../langgraph/settings.ts";
import { argument } from "../../../values/arguments.ts";
import { cellOf } from "../../../values/cells.ts";
import { elementsOf } from "../../../values/lists.ts";
import { objectOf, setting } from "../../../values/objects.ts";
import { makerOf } from "../../../values/unknowns.ts";
import { type Call, textOf, UNDEFINED, type Value } from "../../../values/values.ts";
import { StateGraph } from "./builder.ts";
import { SchemaValue } from "./channels.ts";
import { fieldsIn } from "./schemas.ts";
import { sampleOf } from "./zod-samples.ts";
import { ZodType } from "./zod.ts";

const MODEL_OPTIONS = {
  prompt: ["prompt", "stateModifier"],
  middleware: ["middleware"],
  before: ["preModelHook"],
  after: ["postModelHook"],
  tools: ["tools"],
};
const HOOKS = ["beforeAgent", "beforeModel", "afterModel", "afterAgent"];
const RESPONSE = "structuredResponse";

function option({ m, args }: Call, name: string): Value | undefined {
  return setting(m, args[0], name);
}

function modelOf(call: Call, name: string): Model {
  const { m, args } = call;
  return {
    name,
    options: optionsIn(m, args[0], MODEL_OPTIONS),
    hooksOf: (middleware) => HOOKS.map((hook) => setting(m, middleware, hook)),
    responseKey: option(call, "responseFormat") && RESPONSE,
  };
}

/** A builder whose state has messages, the keys of some schemas, and keys of its own. */
function prebuilt(
  { m, at }: Call,
  kind: Graph["kind"],
  schemas: (Value | undefined)[],
  own: Record<string, Channel | undefined>,
  hidesKey?: GraphSchemas["hidesKey"],
): StateGraph {
  const declared = schemas.flatMap((schema) => (schema ? [fieldsIn(m, schema) ?? m.unknown(at)] : []));
  const fields = merged(m, [objectOf(m, [["messages", messagesChannel()]]), ...declared], at);
  for (const [name, channel] of Object.entries(own)) if (channel) fields.cells.set(name, cellOf(m, channel));
  return new StateGraph(m, at, (read) => ({ state: read(new SchemaValue("built-in", fields)), hidesKey }), kind);
}

function agent(
  call: Call,
  model: string,
  schemas: (Value | undefined)[],
  hidesKey?: GraphSchemas["hidesKey"],
): Compiled {
  const { m, at } = call;
  const options = argument(call, 0);
  const isUnread = m.options(options).some(({ value }) => value.kind !== "object");
  const own = {
    messages: hidesKey && messagesChannel(),
    [RESPONSE]: option(call, "responseFormat") && new Channel({}),
    llmInputMessages: option(call, "preModelHook") && new Channel({ lifetime: "one-step", reducer: "opaque" }),
  };
  const builder = prebuilt(
    call,
    "agent",
    [...schemas, option(call, "stateSchema"), isUnread ? m.unknown(at) : undefined],
    own,
    hidesKey,
  );
  builder.knownOutputs = (run) => {
    const format = hostIn(m, option(call, "responseFormat"), ZodType);
    return format && new Map([[RESPONSE, sampleOf(run, format)]]);
  };
  wireAgent(builder, modelOf(call, model));
  return builder.compileWith(at, options);
}

function middlewareSchemas(call: Call): (Value | undefined)[] {
  const { m } = call;
  return elementsOf(m, option(call, "middleware") ?? UNDEFINED).map((element) => {
    const middleware = m.force(element.value);
    if (middleware.kind !== "unknown") return setting(m, middleware, "stateSchema");
    // LangChain's own middleware keeps its keys private, but for the to-do list.
    const maker = makerOf(middleware)?.path ?? "";
    if (maker === "lang.todoListMiddleware")
      return new SchemaValue("built-in", objectOf(m, [["todos", new Channel({})]]));
    return maker.startsWith("lang.") ? undefined : middleware;
  });
}

function membersIn(call: Call): Value {
  return option(call, "agents") ?? call.m.unknown(call.at);
}

export const AGENTS: Functions = {
  createReactAgent: (call) => agent(call, "agent", []),
  createAgent: (call) => agent(call, "model_request", middlewareSchemas(call), (name) => name.startsWith("_")),
  ...sharedBy("createMiddleware toolStrategy providerStrategy", (call: Call) => argument(call, 0)),
  createSupervisor: (call) => {
    const schema = option(call, "stateSchema");
    const builder = prebuilt(call, "supervisor", [schema], { [RESPONSE]: schema ? undefined : new Channel({}) });
    wireSupervisor(builder, membersIn(call), modelOf(call, textOf(option(call, "supervisorName")) ?? "supervisor"));
    return builder;
  },
  createSwarm: (call) => {
    const builder = prebuilt(call, "swarm", [option(call, "stateSchema")], { activeAgent: new Channel({}) });
    wireSwarm(builder, membersIn(call));
    return builder;
  },
};
