import { type Functions, sharedBy } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import { declarationsOf, mergedState } from "../../../langgraph/agent-state.ts";
import { type Agent, agentBuilder } from "../../../langgraph/agents.ts";
import type { Builder } from "../../../langgraph/builder.ts";
import type { DeclaredSchema, GraphSchemas } from "../../../langgraph/channels.ts";
import { entrypointOf } from "../../../langgraph/entrypoint.ts";
import type { Middleware } from "../../../langgraph/middleware.ts";
import { wireSupervisor, wireSwarm } from "../../../langgraph/teams.ts";
import { argument } from "../../../values/arguments.ts";
import { itemAt } from "../../../values/lists.ts";
import { openPart } from "../../../values/objects.ts";
import { type Call, constant, HostFunction, isCallable, textOf, type Value } from "../../../values/values.ts";
import { given, givenAt, option } from "../builtins/arguments.ts";
import { nameOf, UNCHANGED } from "../builtins/functions.ts";
import { compiledBy, StateGraph } from "./builder.ts";
import { CONVENTIONS, middlewareGiven } from "./middleware.ts";
import { sampleOf } from "./samples.ts";
import { AGENT_KEYS, type Keys, keysFrom, REACT_KEYS, Schemas, SWARM_KEYS } from "./schemas.ts";

const RESPONSE = "structured_response";

/** What stands for the options that could not be read, if there are such. */
function unreadOptions({ m, keywords }: Call): Value | undefined {
  return keywords && openPart(m, keywords);
}

function builderFor(call: Call, at: Place, agent: Omit<Agent, "conventions" | "model" | "responseKey">): Builder {
  const { m } = call;
  const format = option(call, -1, "response_format");
  const model = given(call, 0, "model");
  const builder = agentBuilder(m, at, { ...agent, conventions: CONVENTIONS, model, responseKey: format && RESPONSE });
  // A tuple has a prompt before the type.
  const type = format?.kind === "list" ? itemAt(m, format, -1, at) : format;
  builder.knownOutputs = (run) => type && new Map([[RESPONSE, sampleOf(run, type)]]);
  return builder;
}

/** The `state_schema` option, or else the library's own keys. `added` are there in either case. */
function stateOf(call: Call, own: Keys, added: Keys = {}): () => GraphSchemas {
  const { m, at } = call;
  const given = option(call, -1, "state_schema");
  return () => {
    const state: DeclaredSchema = given
      ? new Schemas(m, at).read(given, givenAt(call, -1, "state_schema"))
      : { style: "built-in", at, keys: keysFrom(own), access: "item", open: unreadOptions(call) };
    const more = keysFrom(added).filter(({ name }) => !state.keys?.some((key) => key.name === name));
    return { state: { ...state, keys: state.keys && [...state.keys, ...more] } };
  };
}

function reactAgent(call: Call, at: Place, tools: Value | undefined): Builder {
  const [before, model] = [option(call, -1, "pre_model_hook"), given(call, 0, "model")];
  const prompts = [option(call, -1, "prompt", "state_modifier"), model && isCallable(model) ? model : undefined];
  const own = option(call, -1, "response_format") ? { ...REACT_KEYS, [RESPONSE]: {} } : REACT_KEYS;
  return builderFor(call, at, {
    schemas: stateOf(call, own, before && { llm_input_messages: { lifetime: "one-step", reducer: "opaque" } }),
    modelNode: "agent",
    prompts: prompts.filter((prompt) => prompt !== undefined),
    before,
    after: option(call, -1, "post_model_hook"),
    tools,
    middleware: [],
  });
}

/** The schemas of `create_agent`, in which its own beats those of its middleware. */
export function agentSchemas(call: Call, middleware: Middleware[]): GraphSchemas {
  const { m, at } = call;
  const given = option(call, -1, "state_schema") ?? unreadOptions(call);
  const declared = given ? [new Schemas(m, at).read(given, givenAt(call, -1, "state_schema"))] : [];
  const all = [...declared, ...declarationsOf(middleware).reverse()];
  const schemas = mergedState(
    declared[0]?.at ?? at,
    all,
    keysFrom(AGENT_KEYS),
    ({ facts }, way) => !facts.omittedFrom?.includes(way),
  );
  return { ...schemas, state: { ...schemas.state, access: "item" } };
}

/** The graph that `create_agent` builds from the options of a call, with these tools and middleware. */
export function agentWith(call: Call, tools: Value | undefined, middleware: Middleware[]): Builder {
  const schemas = (): GraphSchemas => agentSchemas(call, middleware);
  return builderFor(call, call.at, { schemas, modelNode: "model", prompts: [], tools, middleware });
}

function membersIn(call: Call): Value {
  return given(call, 0, "agents") ?? call.m.unknown(call.at);
}

function supervisor(call: Call): Value {
  const { m, at } = call;
  const builder = new StateGraph(
    m,
    at,
    stateOf(call, REACT_KEYS, option(call, -1, "response_format") && { [RESPONSE]: {} }),
    "supervisor",
  );
  const name = textOf(given(call, -1, "supervisor_name")) ?? "supervisor";
  // Two graphs are told apart by their places, so this one stands at the model.
  const agent = reactAgent(
    { ...call, args: [], items: [] },
    givenAt(call, -1, "model") ?? at,
    option(call, -1, "tools"),
  );
  const compiled = agent.compile(at, (which) => (which === "name" ? constant(name) : undefined));
  wireSupervisor(builder, membersIn(call), name, compiled);
  return builder;
}

export const AGENTS: Functions = {
  create_react_agent: (call) => compiledBy(reactAgent(call, call.at, option(call, 1, "tools")), call),
  create_agent: (call) => {
    const middleware = middlewareGiven(call.m, option(call, -1, "middleware"), call.at);
    return compiledBy(agentWith(call, option(call, 1, "tools"), middleware), call);
  },
  ...sharedBy("ToolStrategy ProviderStrategy AutoStrategy", (call: Call) => given(call, 0, "schema")),
  create_supervisor: supervisor,
  create_swarm: (call) => {
    const builder = new StateGraph(call.m, call.at, stateOf(call, SWARM_KEYS), "swarm");
    wireSwarm(builder, membersIn(call));
    return builder;
  },
  entrypoint: (call) =>
    new HostFunction((inner) => entrypointOf(call, argument(inner, 0), constant(nameOf(call.m, argument(inner, 0))))),
  "entrypoint.final": (call) => given(call, -1, "value"),
  task: (call) => option(call, 0) ?? UNCHANGED,
};
