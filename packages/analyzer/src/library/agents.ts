import { END, START } from "@contract-check/core";
import { callBack } from "../evaluator/calls.ts";
import { cellOf } from "../evaluator/cells.ts";
import { elementsOf } from "../evaluator/lists.ts";
import { getMember } from "../evaluator/members.ts";
import { objectOf, setting } from "../evaluator/objects.ts";
import { escape } from "../evaluator/unknown-calls.ts";
import {
  type Call,
  constant,
  HostFunction,
  isCallable,
  type ObjectValue,
  textOf,
  UNDEFINED,
  type Value,
} from "../evaluator/values.ts";
import { fieldsIn } from "../extract/schemas.ts";
import { Builder, Compiled } from "./builder.ts";
import { Channel, messagesChannel, SchemaValue } from "./channels.ts";
import { merged } from "./copies.ts";
import { message } from "./signals.ts";
import { argument, type Functions, hostIn, sharedBy } from "./table.ts";
import { ToolNode } from "./tools.ts";

/** Writes out a prebuilt graph, so that it is read like any other. */
class Prebuilt {
  readonly builder: Builder;
  readonly fields: ObjectValue;

  constructor(
    private readonly call: Call,
    kind: Builder["graphKind"],
    schemas: (Value | undefined)[],
  ) {
    const { m, at } = call;
    const declared = schemas.flatMap((schema) => (schema ? [fieldsIn(m, schema) ?? m.unknown(at)] : []));
    this.fields = merged(m, [objectOf(m, [["messages", messagesChannel()]]), ...declared], at);
    this.builder = new Builder(m, at, [new SchemaValue("built-in", this.fields)], kind);
  }

  key(name: string, channel = new Channel({})): void {
    this.fields.cells.set(name, cellOf(this.call.m, channel));
  }

  node(name: string, action: Value): void {
    this.builder.add(this.call.at, { kind: "node", name: constant(name), action });
  }

  /** An edge to the only target, or a choice of one. */
  link(source: string, ...targets: string[]): void {
    const { m, at } = this.call;
    const action = new HostFunction(() => m.anyOf(targets.map(constant)));
    this.builder.add(
      at,
      targets.length === 1
        ? { kind: "edge", source: constant(source), target: constant(targets[0]) }
        : { kind: "router", source: constant(source), action },
    );
  }
}

function option({ m, args }: Call, ...names: string[]): Value | undefined {
  return setting(m, args[0], ...names);
}

const HOOKS = ["beforeAgent", "beforeModel", "afterModel", "afterAgent"];

/** A model's turn. Prompts and middleware that could not be followed may read any key. */
function modelTurn(made: Call, writes: string[] = []): Value {
  return new HostFunction((call) => {
    const { m, at } = call;
    const state = argument(call, 0);
    getMember(m, state, "messages", at);
    const prompt = option(made, "prompt", "stateModifier");
    if (prompt && isCallable(prompt)) callBack(call, prompt, state, m.unknown(at));
    else if (option(made, "middleware") || prompt?.kind === "host") escape(state, at);
    for (const { value: middleware } of elementsOf(m, option(made, "middleware") ?? UNDEFINED)) {
      const hooks = HOOKS.map((name) => setting(m, middleware, name));
      for (const hook of hooks)
        if (hook && isCallable(hook)) m.under([], () => callBack(call, hook, state, m.unknown(at)));
    }
    return objectOf(m, [
      ["messages", m.listOf([message(call, "plain")])],
      ...writes.map((key): [string, Value] => [key, m.unknown(at)]),
    ]);
  });
}

function agentState(call: Call, schemas: (Value | undefined)[] = []): Prebuilt {
  const { m, at } = call;
  const isUnread = m.options(argument(call, 0)).some(({ value }) => value.kind !== "object");
  return new Prebuilt(call, "agent", [...schemas, option(call, "stateSchema"), isUnread ? m.unknown(at) : undefined]);
}

function agent(call: Call, graph: Prebuilt, model: string): Compiled {
  const { m, at } = call;
  const formats = option(call, "responseFormat") !== undefined;
  if (formats) graph.key("structuredResponse");
  const [before, after, tools] = [option(call, "preModelHook"), option(call, "postModelHook"), option(call, "tools")];
  const entry = before ? "pre_model_hook" : model;
  const last = after ? "post_model_hook" : model;
  graph.node(model, modelTurn(call, formats ? ["structuredResponse"] : []));
  graph.link(START, entry);
  if (before) {
    graph.key("llmInputMessages", new Channel({ lifetime: "one-step", reducer: "opaque" }));
    graph.node(entry, before);
    graph.link(entry, model);
  }
  if (after) {
    graph.node(last, after);
    graph.link(model, last);
  }
  if (tools && !(tools.kind === "list" && tools.elements.length === 0)) {
    graph.node("tools", hostIn(m, tools, ToolNode) ?? new ToolNode(tools));
    graph.link(last, "tools", END);
    graph.link("tools", entry);
  } else graph.link(last, END);
  return graph.builder.compile(at, argument(call, 0));
}

function middlewareSchemas(call: Call): (Value | undefined)[] {
  const { m } = call;
  return elementsOf(m, option(call, "middleware") ?? UNDEFINED).map((element) => {
    const middleware = m.force(element.value);
    if (middleware.kind !== "unknown") return setting(m, middleware, "stateSchema");
    // LangChain's own middleware keeps its keys private, but for the to-do list.
    const maker = middleware.madeBy?.path ?? "";
    if (maker === "lang.todoListMiddleware")
      return new SchemaValue("built-in", objectOf(m, [["todos", new Channel({})]]));
    return maker.startsWith("lang.") ? undefined : middleware;
  });
}

function createAgent(call: Call): Compiled {
  const graph = agentState(call, middlewareSchemas(call));
  graph.key("messages", messagesChannel());
  graph.builder.hidesKey = (name) => name.startsWith("_");
  return agent(call, graph, "model_request");
}

function team(call: Call, kind: "supervisor" | "swarm"): { graph: Prebuilt; names: string[] } {
  const { m, at } = call;
  const graph = new Prebuilt(call, kind, [option(call, "stateSchema")]);
  const names = elementsOf(m, option(call, "agents") ?? m.unknown(at)).map(({ value }, index) => {
    const name = textOf(hostIn(m, value, Compiled)?.builder.option("name")) ?? `agent ${index + 1}`;
    graph.node(name, value);
    return name;
  });
  return { graph, names };
}

export const AGENTS: Functions = {
  createReactAgent: (call) => agent(call, agentState(call), "agent"),
  createAgent,
  ...sharedBy("createMiddleware toolStrategy providerStrategy", (call: Call) => argument(call, 0)),
  createSupervisor: (call) => {
    const { graph, names } = team(call, "supervisor");
    const supervisor = textOf(option(call, "supervisorName")) ?? "supervisor";
    if (!option(call, "stateSchema")) graph.key("structuredResponse");
    graph.node(supervisor, modelTurn(call, option(call, "responseFormat") ? ["structuredResponse"] : []));
    graph.link(START, supervisor);
    graph.link(supervisor, ...names, END);
    for (const name of names) graph.link(name, supervisor);
    return graph.builder;
  },
  createSwarm: (call) => {
    const { graph, names } = team(call, "swarm");
    graph.key("activeAgent");
    graph.link(START, ...names);
    for (const name of names) graph.link(name, ...names.filter((other) => other !== name), END);
    return graph.builder;
  },
};
