import { END, type Graph, START } from "@contract-check/core";
import { hostIn } from "../collections/table.ts";
import { callBack } from "../evaluator/calls.ts";
import { getMember } from "../evaluator/members.ts";
import { escape } from "../evaluator/unknown-calls.ts";
import type { Place } from "../ir/places.ts";
import { argument } from "../values/arguments.ts";
import { both } from "../values/guards.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { objectOf, setProperty } from "../values/objects.ts";
import { constant, HostFunction, isCallable, type Value } from "../values/values.ts";
import { declarationsOf, mergedState, viewFor } from "./agent-state.ts";
import { Builder } from "./builder.ts";
import type { DeclaredKey, DeclaredSchema, GraphSchemas } from "./channels.ts";
import { messageAt } from "./messages.ts";
import type { Hook, HookName, Middleware } from "./middleware.ts";
import { nodeRunOf } from "./node-run.ts";
import type { PartCall } from "./parts.ts";
import { addNode, link } from "./prebuilt.ts";
import { ToolNode, type ToolReader } from "./tools.ts";

type WrapperName = "wrapModelCall" | "wrapToolCall";

/** Where the languages' agents differ. */
export interface Conventions {
  toolOf: ToolReader;
  spellings: Record<HookName | WrapperName, string>;
  /** The key of a hook's result that names its jump. */
  jumpKey: string;
  /** Every key, or these beside those of the hook's own middleware. */
  hooksSee: "all" | string[];
  /** A jump that a hook does not declare has no effect. Otherwise it throws. */
  ignoresUndeclaredJumps: boolean;
  /** A jump to the model or the end goes straight there, past the hooks before it. */
  jumpsSkipHooks: boolean;
  hooksTakeCommands: boolean;
  /** A model's answer without tool calls ends the turns, wherever the last hook after it jumps. */
  endsOnAnswer?: boolean;
}

export interface Agent {
  conventions: Conventions;
  schemas: () => GraphSchemas;
  modelNode: string;
  model?: Value;
  /** What is given the state on each turn of the model, if it is a function or a runnable. */
  prompts: Value[];
  /** The key of its structured response, if it gives one. */
  responseKey?: string;
  /** Plain nodes on either side of the model. */
  before?: Value;
  after?: Value;
  /** A list, or a `ToolNode`. */
  tools?: Value;
  middleware: Middleware[];
}

const TOOLS = "tools";

/** A node in the row that leads to the model or away from it. */
interface Stage {
  name: string;
  add(next: string[], end: string, isLast?: boolean): void;
}

/** Adds an agent's nodes and edges to a builder as LangChain does, so that it is read like any other graph. */
class AgentWiring {
  private readonly names = new Set<string>();
  private readonly tools: ToolNode | undefined;
  private loopEntry = "";

  constructor(
    private readonly builder: Builder,
    private readonly agent: Agent,
  ) {
    this.tools = this.toolNode();
  }

  wire(): void {
    const { builder, agent, tools } = this;
    const model = this.plain(agent.modelNode, this.modelTurn());
    const opening = this.hooks("beforeAgent");
    const turn = [
      ...this.hooks("beforeModel"),
      ...(agent.before ? [this.plain("pre_model_hook", agent.before)] : []),
      model,
      ...(agent.after ? [this.plain("post_model_hook", agent.after)] : []),
      ...this.hooks("afterModel").reverse(),
    ];
    const closing = this.hooks("afterAgent").reverse();
    const exit = closing[0]?.name ?? END;
    this.loopEntry = turn[0]!.name;

    const row = [...opening, ...turn];
    link(builder, START, row[0]!.name);
    row.forEach((stage, index) => {
      const next = row[index + 1];
      const skips = agent.conventions.jumpsSkipHooks && next && turn.includes(stage);
      stage.add(next ? [next.name] : tools ? [TOOLS, exit] : [exit], skips ? END : exit, !next);
    });
    if (tools) {
      addNode(builder, TOOLS, tools);
      link(builder, TOOLS, this.loopEntry, ...(tools.hasToolThatReturnsDirect(builder.m, builder.at) ? [exit] : []));
    }
    closing.forEach((stage, index) => stage.add([closing[index + 1]?.name ?? END], END));
  }

  private plain(name: string, action: Value): Stage {
    const add = (next: string[]): void => {
      addNode(this.builder, name, action);
      link(this.builder, name, ...next);
    };
    return { name, add };
  }

  /** Two middleware of one name are alternatives, or have names that could not be read. */
  private nameFor(wanted: string): string {
    let name = wanted;
    for (let count = 2; this.names.has(name); count++) name = `${wanted} ${count}`;
    this.names.add(name);
    return name;
  }

  private view(middleware: Middleware, isOfWrapper = false): () => DeclaredSchema | undefined {
    const { hooksSee } = this.agent.conventions;
    let view: DeclaredSchema | undefined;
    return () => {
      if (hooksSee === "all" || (isOfWrapper && middleware.showsWrappersAll)) return undefined;
      return (view ??= viewFor(middleware, this.builder.schemas().state, isOfWrapper ? ["messages"] : hooksSee));
    };
  }

  private hooks(hookName: HookName): Stage[] {
    return this.agent.middleware.flatMap((middleware) => {
      const { name, at, hooks, unread } = middleware;
      const stages: Stage[] = [];
      const hook = hooks[hookName];
      if (hook) stages.push(this.hook(`${name}.${this.agent.conventions.spellings[hookName]}`, middleware, hook));
      // One node on every turn stands for whatever hooks it has.
      if (unread && hookName === "beforeModel")
        stages.push(this.hook(name, middleware, { action: unread, at, canJumpTo: [] }));
      return stages;
    });
  }

  private hook(wanted: string, middleware: Middleware, { action, at, callWith, canJumpTo, mayJump }: Hook): Stage {
    const { builder, agent } = this;
    const { jumpKey, jumpsSkipHooks, ignoresUndeclaredJumps, hooksTakeCommands } = agent.conventions;
    const name = this.nameFor(wanted);
    const add: Stage["add"] = (next, end, isLast) => {
      const overruledBy = isLast && agent.conventions.endsOnAnswer ? end : undefined;
      const targets: Record<string, string> = {
        model: jumpsSkipHooks ? agent.modelNode : this.loopEntry,
        tools: this.tools ? TOOLS : end,
        end,
      };
      const jumps = new Map(Object.entries(targets).filter(([jump]) => canJumpTo.includes(jump)));
      builder.add(at, {
        kind: "node",
        name: constant(name),
        action,
        callWith,
        input: this.view(middleware),
        hook: {
          when: middleware.when,
          jumpKey,
          jumps,
          mayJump,
          overruledBy,
          next,
          ignoresUndeclaredJumps,
          hooksTakeCommands,
        },
      });
      // A jump takes the place of the way on, which is then one of the hook's own routes.
      if (jumps.size === 0) link(builder, name, ...next);
    };
    return { name, add };
  }

  private wrappers(wrapper: WrapperName): PartCall[] {
    const repeats = wrapper === "wrapToolCall";
    return this.agent.middleware.flatMap((middleware): PartCall[] => {
      const { [wrapper]: code, when } = middleware;
      const name = `${middleware.name}.${this.agent.conventions.spellings[wrapper]}`;
      const role = repeats ? "tool-wrapper" : "model-wrapper";
      return code ? [{ ...code, name, when, role, repeats, input: this.view(middleware, true) }] : [];
    });
  }

  private toolNode(): ToolNode | undefined {
    const { m, at } = this.builder;
    const { tools, middleware, conventions } = this.agent;
    const given = hostIn(m, tools, ToolNode);
    if (given) return given;
    const elements = [{ tools, when: [] }, ...middleware].flatMap(({ tools: list, when }) =>
      !list || (list.kind === "list" && list.elements.length === 0 && !m.isShared(list))
        ? []
        : elementsOf(m, list, at).map((element) => ({ ...element, when: both(when, element.when) })),
    );
    const wrappers = this.wrappers("wrapToolCall");
    if (elements.length + wrappers.length === 0) return undefined;
    // An empty list from outside a node would be taken for one that is filled at run time.
    return new ToolNode(elements.length > 0 ? m.list(elements) : constant(null), conventions.toolOf, { wrappers, at });
  }

  private modelTurn(): Value {
    const { model, prompts, responseKey } = this.agent;
    const wrappers = this.wrappers("wrapModelCall");
    return new HostFunction((call) => {
      const { m, at } = call;
      const state = argument(call, 0);
      getMember(m, state, "messages", at);
      for (const prompt of prompts) {
        if (isCallable(prompt)) m.under([], () => callBack(call, prompt, state, m.unknown(at)));
        else if (prompt.kind === "host") escape(state, at);
      }
      nodeRunOf(m)?.noteModel(model);
      nodeRunOf(m)?.runParts?.(wrappers, state, at);
      const update = objectOf(m, [["messages", m.listOf([messageAt(call, "plain")])]]);
      if (responseKey) setProperty(m, update, responseKey, m.unknown(at));
      return update;
    });
  }
}

export function agentBuilder(m: Machine, at: Place, agent: Agent, kind: Graph["kind"] = "agent"): Builder {
  let schemas: GraphSchemas | undefined;
  const builder = new Builder(m, at, () => (schemas ??= agent.schemas()), kind);
  if (kind === "agent") for (const middleware of agent.middleware) builder.embedded.add(middleware.at);
  new AgentWiring(builder, agent).wire();
  return builder;
}

/** A middleware in an agent of which nothing else is known. `own` are the keys that every agent has. */
export function middlewareBuilder(
  m: Machine,
  middleware: Middleware,
  agent: Pick<Agent, "conventions" | "modelNode">,
  own: DeclaredKey[],
): Builder {
  const schemas = (): GraphSchemas => {
    const { state } = mergedState(middleware.at, declarationsOf([middleware]), own, () => true);
    return { state: { ...state, isPartial: true } };
  };
  return agentBuilder(m, middleware.at, { ...agent, schemas, prompts: [], middleware: [middleware] }, "middleware");
}
