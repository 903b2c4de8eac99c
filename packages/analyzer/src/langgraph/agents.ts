import { END, START } from "@contract-check/core";
import { hostIn } from "../collections/table.ts";
import { callBack } from "../evaluator/calls.ts";
import { getMember } from "../evaluator/members.ts";
import { escape } from "../evaluator/unknown-calls.ts";
import { argument } from "../values/arguments.ts";
import { elementsOf } from "../values/lists.ts";
import { objectOf, setProperty } from "../values/objects.ts";
import { constant, HostFunction, isCallable, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { type Builder, Compiled } from "./builder.ts";
import { messageAt } from "./messages.ts";
import type { OptionsOf } from "./settings.ts";
import { ToolNode } from "./tools.ts";

/** Adds a prebuilt graph's nodes and edges to a builder, so that it is read like any other. */
class Prebuilt {
  constructor(private readonly builder: Builder) {}

  node(name: string, action: Value): void {
    this.builder.add(this.builder.at, { kind: "node", name: constant(name), action });
  }

  /** An edge to the only target, or a choice of one. */
  link(source: string, ...targets: string[]): void {
    const { m, at } = this.builder;
    const action = new HostFunction(() => m.anyOf(targets.map(constant)));
    this.builder.add(
      at,
      targets.length === 1
        ? { kind: "edge", source: constant(source), target: constant(targets[0]) }
        : { kind: "router", source: constant(source), action },
    );
  }

  /** Adds each agent under its own name, and gives the names. */
  members(agents: Value): string[] {
    const { m } = this.builder;
    return elementsOf(m, agents).map(({ value }, index) => {
      const name = textOf(hostIn(m, value, Compiled)?.builder.option("name")) ?? `agent ${index + 1}`;
      this.node(name, value);
      return name;
    });
  }
}

export interface Model {
  /** The name of its node. */
  name: string;
  options: OptionsOf<"prompt" | "middleware" | "before" | "after" | "tools">;
  hooksOf: (middleware: Value) => (Value | undefined)[];
  /** The key of its structured response, if it gives one. */
  responseKey?: string;
}

/** A model's turn. Prompts and middleware that could not be followed may read any key. */
function modelTurn({ options, hooksOf, responseKey }: Model): Value {
  return new HostFunction((call) => {
    const { m, at } = call;
    const state = argument(call, 0);
    getMember(m, state, "messages", at);
    const prompt = options("prompt");
    if (prompt && isCallable(prompt)) callBack(call, prompt, state, m.unknown(at));
    else if (options("middleware") || prompt?.kind === "host") escape(state, at);
    for (const { value: middleware } of elementsOf(m, options("middleware") ?? UNDEFINED))
      for (const hook of hooksOf(middleware))
        if (hook && isCallable(hook)) m.under([], () => callBack(call, hook, state, m.unknown(at)));
    const update = objectOf(m, [["messages", m.listOf([messageAt(call, "plain")])]]);
    if (responseKey) setProperty(m, update, responseKey, m.unknown(at));
    return update;
  });
}

export function wireAgent(builder: Builder, model: Model): void {
  const graph = new Prebuilt(builder);
  const [before, after, tools] = [model.options("before"), model.options("after"), model.options("tools")];
  const entry = before ? "pre_model_hook" : model.name;
  const last = after ? "post_model_hook" : model.name;
  graph.node(model.name, modelTurn(model));
  graph.link(START, entry);
  if (before) {
    graph.node(entry, before);
    graph.link(entry, model.name);
  }
  if (after) {
    graph.node(last, after);
    graph.link(model.name, last);
  }
  if (tools && !(tools.kind === "list" && tools.elements.length === 0)) {
    graph.node("tools", hostIn(builder.m, tools, ToolNode) ?? new ToolNode(tools));
    graph.link(last, "tools", END);
    graph.link("tools", entry);
  } else graph.link(last, END);
}

export function wireSupervisor(builder: Builder, agents: Value, model: Model): void {
  const graph = new Prebuilt(builder);
  const names = graph.members(agents);
  graph.node(model.name, modelTurn(model));
  graph.link(START, model.name);
  graph.link(model.name, ...names, END);
  for (const name of names) graph.link(name, model.name);
}

export function wireSwarm(builder: Builder, agents: Value): void {
  const graph = new Prebuilt(builder);
  const names = graph.members(agents);
  graph.link(START, ...names);
  for (const name of names) graph.link(name, ...names.filter((other) => other !== name), END);
}
