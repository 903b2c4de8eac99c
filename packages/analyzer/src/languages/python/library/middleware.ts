import { entry, type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { callBack } from "../../../evaluator/calls.ts";
import { BASE, baseOf } from "../../../evaluator/classes.ts";
import { getMember } from "../../../evaluator/members.ts";
import type { FunctionNode } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import type { Conventions } from "../../../langgraph/agents.ts";
import type { ChannelFacts } from "../../../langgraph/channels.ts";
import { messageAt } from "../../../langgraph/messages.ts";
import {
  type Hook,
  HOOK_NAMES,
  JUMPS,
  KnownMiddleware,
  libraryMiddleware,
  type Middleware,
  type MiddlewareFacts,
  middlewareIn,
} from "../../../langgraph/middleware.ts";
import { type Code, requestFor } from "../../../langgraph/parts.ts";
import { argument } from "../../../values/arguments.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { setProperty } from "../../../values/objects.ts";
import {
  type Call,
  type ClassValue,
  HostFunction,
  type ObjectValue,
  textOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";
import { given, NONE, option } from "../builtins/arguments.ts";
import { declares, shapeOf } from "../builtins/fields.ts";
import { nameOf, signatureOf } from "../builtins/functions.ts";
import { PRIVATE } from "./channels.ts";
import { libraryName } from "./names.ts";
import { Schemas } from "./schemas.ts";
import { toolOf } from "./tools.ts";

export const CONVENTIONS: Conventions = {
  toolOf,
  spellings: {
    beforeAgent: "before_agent",
    beforeModel: "before_model",
    afterModel: "after_model",
    afterAgent: "after_agent",
    wrapModelCall: "wrap_model_call",
    wrapToolCall: "wrap_tool_call",
  },
  jumpKey: "jump_to",
  hooksSee: "all",
  ignoresUndeclaredJumps: true,
  jumpsSkipHooks: false,
  hooksTakeCommands: true,
};

const ROLES = { wrapModelCall: "model-wrapper", wrapToolCall: "tool-wrapper" } as const;

/** What `@hook_config` has said of a method. */
const declaredJumps = new WeakMap<FunctionNode, string[]>();

function jumpsGiven(call: Call): string[] {
  const { m } = call;
  const listed = elementsOf(m, option(call, -1, "can_jump_to") ?? UNDEFINED).map(({ value }) => textOf(m.force(value)));
  return listed.every((jump) => jump !== undefined) ? listed : JUMPS;
}

function asWrapper(code: Code, name: keyof typeof ROLES): Code {
  return { ...code, callWith: (call) => requestFor(call, ROLES[name]) };
}

function schemaFrom(m: Machine, at: Place, value: Value | undefined): Middleware["schema"] {
  const schemas = new Schemas(m, at);
  return value && (() => schemas.read(value));
}

/** An instance of one of the project's subclasses of `AgentMiddleware`, or of one of the library's middleware. */
function middlewareFrom(m: Machine, instance: ObjectValue, type: ClassValue): Middleware {
  const at = type.node.bases[0] ?? type.node;
  // A constructor need not call the one above it, which does nothing.
  if (!baseOf(m, instance)) setProperty(m, instance, BASE, libraryMiddleware({ m, at }, { name: "AgentMiddleware" }));
  const base = hostIn(m, baseOf(m, instance), KnownMiddleware)?.middleware;
  const attribute = (name: string): Value | undefined =>
    instance.cells.has(name) || declares(m, type, name) ? m.force(getMember(m, instance, name, at)) : undefined;
  // A run calls either the plain method or the asynchronous one.
  const code = (name: keyof Conventions["spellings"]): Hook | undefined => {
    const spelling = CONVENTIONS.spellings[name];
    const methods = [spelling, `a${spelling}`].flatMap((one) => attribute(one) ?? []);
    const nodes = methods.flatMap((method) => signatureOf(m, method)?.closure.node ?? []);
    const canJumpTo = nodes.map((node) => declaredJumps.get(node)).find(Boolean) ?? [];
    return methods.length > 0 ? { action: m.anyOf(methods), at: nodes[0]?.nameAt ?? at, canJumpTo } : undefined;
  };
  const wrapper = (name: keyof typeof ROLES): Code | undefined => {
    const found = code(name);
    return found ? asWrapper(found, name) : base?.[name];
  };
  const unread = shapeOf(m, type).foreign.find((one) => !entry(MIDDLEWARE, libraryName(one)));
  return {
    name: textOf(attribute("name")) ?? type.node.name ?? "middleware",
    at,
    when: [],
    schema: schemaFrom(m, at, attribute("state_schema")) ?? (unread ? undefined : base?.schema),
    hooks: Object.fromEntries(HOOK_NAMES.map((name) => [name, code(name) ?? base?.hooks[name]])),
    wrapModelCall: wrapper("wrapModelCall"),
    wrapToolCall: wrapper("wrapToolCall"),
    tools: attribute("tools") ?? base?.tools,
    unread,
  };
}

/** What a subclass gets from `super().before_model(…)` and its kin. */
export function inheritedHook({ hooks }: Middleware, method: string, call: Call): Value | undefined {
  const isSpelt = (name: keyof Conventions["spellings"]): boolean =>
    [method, method.slice(1)].includes(CONVENTIONS.spellings[name]);
  if (isSpelt("wrapModelCall") || isSpelt("wrapToolCall"))
    return callBack(call, given(call, 1, "handler"), argument(call, 0));
  const name = HOOK_NAMES.find(isSpelt);
  const action = name && hooks[name]?.action;
  return action ? callBack(call, action, given(call, 0, "state") ?? UNDEFINED) : name && NONE;
}

export function middlewareGiven(m: Machine, list: Value | undefined, near: Place): Middleware[] {
  return middlewareIn(m, list ?? UNDEFINED, near, (value) =>
    value.kind === "object" && value.instanceOf ? middlewareFrom(m, value, value.instanceOf) : undefined,
  );
}

type Parts = Pick<Middleware, "wrapModelCall" | "wrapToolCall"> | Pick<Middleware, "hooks">;

/** `@before_model`, or `@before_model(state_schema=…)` */
function decorator(parts: (code: Hook) => Parts): (call: Call) => Value {
  return (call) => {
    const { m } = call;
    const make = (action: Value): Value => {
      const at = signatureOf(m, action)?.closure.node.nameAt ?? call.at;
      const canJumpTo = jumpsGiven(call);
      return new KnownMiddleware({
        name: textOf(option(call, -1, "name")) ?? nameOf(m, action) ?? "middleware",
        at,
        when: [],
        schema: schemaFrom(m, at, option(call, -1, "state_schema")),
        hooks: {},
        tools: option(call, -1, "tools"),
        ...parts({ action, at, canJumpTo }),
      });
    };
    const action = option(call, 0, "func");
    return action ? make(action) : new HostFunction((inner) => make(argument(inner, 0)));
  };
}

export const known =
  (facts: MiddlewareFacts) =>
  (call: Call): KnownMiddleware =>
    libraryMiddleware(call, facts);

const REWRITES = { writes: ["messages"] };
const ENDS = { writes: ["messages"], canJumpTo: ["end"] };
const UNTRACKED: ChannelFacts = { ...PRIVATE, lifetime: "untracked" };

export const HUMAN_IN_THE_LOOP: MiddlewareFacts = {
  name: "HumanInTheLoopMiddleware",
  hooks: { afterModel: { writes: ["messages"], pauses: true } },
};

export const TODO_LIST: MiddlewareFacts = {
  name: "TodoListMiddleware",
  keys: { todos: { omittedFrom: ["in"] } },
  hooks: { afterModel: REWRITES },
  tools: { write_todos: ["todos"] },
};

const WRITE_NOTHING = [
  "AgentMiddleware ContextEditingMiddleware FilesystemFileSearchMiddleware LLMToolEmulator LLMToolSelectorMiddleware",
  "ModelFallbackMiddleware ModelRetryMiddleware ToolRetryMiddleware AnthropicPromptCachingMiddleware",
].flatMap((names) => names.split(" "));

export const MIDDLEWARE: Functions = {
  ...Object.fromEntries(
    HOOK_NAMES.map((name) => [CONVENTIONS.spellings[name], decorator((hook) => ({ hooks: { [name]: hook } }))]),
  ),
  wrap_tool_call: decorator((code) => ({ wrapToolCall: asWrapper(code, "wrapToolCall") })),
  ...sharedBy(
    "wrap_model_call dynamic_prompt",
    decorator((code) => ({ wrapModelCall: asWrapper(code, "wrapModelCall") })),
  ),
  hook_config: (call) =>
    new HostFunction((inner) => {
      const node = signatureOf(call.m, argument(inner, 0))?.closure.node;
      if (node) declaredJumps.set(node, jumpsGiven(call));
      return argument(inner, 0);
    }),
  ModelResponse: (call) => messageAt(call, "plain"),
  ExtendedModelResponse: (call) => option(call, 1, "command") ?? given(call, 0, "model_response"),
  ...Object.fromEntries(WRITE_NOTHING.map((name) => [name, known({ name })])),
  HumanInTheLoopMiddleware: known(HUMAN_IN_THE_LOOP),
  TodoListMiddleware: known(TODO_LIST),
  SummarizationMiddleware: known({ name: "SummarizationMiddleware", hooks: { beforeModel: REWRITES } }),
  PIIMiddleware: known({ name: "PIIMiddleware", hooks: { beforeModel: REWRITES, afterModel: REWRITES } }),
  ShellToolMiddleware: known({
    name: "ShellToolMiddleware",
    keys: { shell_session_resources: UNTRACKED },
    hooks: { beforeAgent: { writes: ["shell_session_resources"] } },
  }),
  ModelCallLimitMiddleware: known({
    name: "ModelCallLimitMiddleware",
    keys: { thread_model_call_count: PRIVATE, run_model_call_count: UNTRACKED },
    hooks: { beforeModel: ENDS, afterModel: { writes: ["thread_model_call_count", "run_model_call_count"] } },
  }),
  ToolCallLimitMiddleware: known({
    name: "ToolCallLimitMiddleware",
    keys: { thread_tool_call_count: PRIVATE, run_tool_call_count: UNTRACKED },
    hooks: {
      afterModel: { writes: ["thread_tool_call_count", "run_tool_call_count", "messages"], canJumpTo: ["end"] },
    },
  }),
};
