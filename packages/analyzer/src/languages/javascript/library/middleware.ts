import { type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { methodOf } from "../../../evaluator/classes.ts";
import { nameAround } from "../../../ir/names.ts";
import type { Place } from "../../../ir/places.ts";
import { type Conventions, middlewareBuilder } from "../../../langgraph/agents.ts";
import { type DeclaredKey, type DeclaredSchema, messagesChannel } from "../../../langgraph/channels.ts";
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
import { isFalse } from "../../../langgraph/settings.ts";
import { argument } from "../../../values/arguments.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { openPart, setting } from "../../../values/objects.ts";
import { type Call, constant, type ObjectValue, textOf, UNDEFINED, type Value } from "../../../values/values.ts";
import { schemaReader } from "./schemas.ts";
import { toolOf } from "./tools.ts";
import { ZodType } from "./zod.ts";

export const RESPONSE = "structuredResponse";
export const MODEL_NODE = "model_request";

export const CONVENTIONS: Conventions = {
  toolOf,
  spellings: {
    beforeAgent: "beforeAgent",
    beforeModel: "beforeModel",
    afterModel: "afterModel",
    afterAgent: "afterAgent",
    wrapModelCall: "wrapModelCall",
    wrapToolCall: "wrapToolCall",
  },
  jumpKey: "jumpTo",
  hooksSee: ["messages", RESPONSE],
  ignoresUndeclaredJumps: false,
  jumpsSkipHooks: true,
  hooksTakeCommands: false,
  endsOnAnswer: true,
};

/** The keys that `createAgent` declares itself. */
export function agentKeys(hasResponse: boolean): DeclaredKey[] {
  const untracked = [CONVENTIONS.jumpKey, ...(hasResponse ? [RESPONSE] : [])];
  return [
    { name: "messages", facts: messagesChannel().facts },
    ...untracked.map((name): DeclaredKey => ({ name, facts: { lifetime: "untracked" } })),
  ];
}

/** An agent puts the fields in a `StateSchema`, which takes a default from zod 3 but no reducer. */
function asAgentField(key: DeclaredKey): DeclaredKey {
  const { reducer, type, at } = key.facts;
  if (!(type instanceof ZodType && type.facts.isVersion3)) return key;
  if (!reducer) return { ...key, facts: { ...key.facts, hasDefault: type.facts.hasDefault } };
  const remedy =
    key.name === "messages"
      ? "Leave the key out: the agent declares it itself."
      : "Declare the key with zod 4, or with new ReducedValue(schema, { reducer }) in a StateSchema.";
  const dropped = { cause: "createAgent reads no reducer from a field of zod 3", remedy, at, declaredAt: at };
  return { ...key, facts: { ...key.facts, reducer: undefined, dropped } };
}

/** A `stateSchema` as `createAgent` reads it: it takes zod objects and `StateSchema`s, and passes over anything else. */
export function agentSchema(m: Machine, at: Place, value: Value | undefined): DeclaredSchema | undefined {
  const schema = value && schemaReader(m, at)(value);
  if (!schema || schema.style === "unknown") return schema;
  const isTaken = schema.style === "zod" || schema.style === "state-schema" || value.kind === "union";
  return isTaken
    ? { ...schema, keys: schema.keys?.map(asAgentField) }
    : { style: "built-in", at, keys: [], ignored: schema.keys };
}

function hookFrom(m: Machine, { action: given, at }: Code): Hook {
  const allowed = elementsOf(m, setting(m, given, "canJumpTo") ?? UNDEFINED).map(({ value }) => textOf(m.force(value)));
  const canJumpTo = allowed.every((jump) => jump !== undefined) ? allowed : JUMPS;
  const inner = setting(m, given, "hook");
  // Its forms may be alternatives, as in `strict ? { hook, canJumpTo } : hook`.
  const action = inner ? m.each(given, (one) => setting(m, one, "hook") ?? one) : given;
  return { action, at, canJumpTo };
}

/** An object or an instance with the fields of a middleware. */
function middlewareFrom(m: Machine, fields: ObjectValue, at: Place): Middleware {
  const code = (name: string): Code | undefined => {
    const given = setting(m, fields, name) ?? (fields.instanceOf && methodOf(m, fields.instanceOf, fields, name, at));
    if (!given) return undefined;
    const action = given.kind === "function" ? { ...given, self: given.self ?? fields } : given;
    return { action, at: fields.cells.get(name)?.options[0]?.at ?? (given.kind === "function" ? given.node : at) };
  };
  const wrapper = (name: string, role: "tool-wrapper" | "model-wrapper"): Code | undefined => {
    const found = code(name);
    return found && { ...found, callWith: (call) => requestFor(call, role) };
  };
  const hooks = HOOK_NAMES.flatMap((name) => {
    const found = code(name);
    return found ? [[name, hookFrom(m, found)] as const] : [];
  });
  let schema: DeclaredSchema | undefined;
  return {
    name: textOf(setting(m, fields, "name")) ?? nameAround(at),
    at,
    when: [],
    schema: () => (schema ??= agentSchema(m, at, setting(m, fields, "stateSchema"))),
    showsWrappersAll: hostIn(m, setting(m, fields, "stateSchema"), ZodType)?.facts.isOpen,
    hooks: Object.fromEntries(hooks),
    wrapModelCall: wrapper("wrapModelCall", "model-wrapper"),
    wrapToolCall: wrapper("wrapToolCall", "tool-wrapper"),
    tools: setting(m, fields, "tools"),
    unread: openPart(m, fields),
  };
}

export function middlewareGiven(m: Machine, list: Value | undefined, near: Place): Middleware[] {
  return middlewareIn(m, list ?? UNDEFINED, near, (value, at) =>
    value.kind === "object" ? middlewareFrom(m, value, value.at ?? at) : undefined,
  );
}

export const known =
  (facts: MiddlewareFacts) =>
  (call: Call): KnownMiddleware =>
    libraryMiddleware(call, facts);

const SET = { hasDefault: true };
const REWRITES = { writes: ["messages"] };
const ENDS = { writes: ["messages"], canJumpTo: ["end"] };

/** It pauses unless it is known to ask about no tool. */
export function humanInTheLoop(m: Machine, interruptOn: Value | undefined): MiddlewareFacts {
  const asksNothing =
    interruptOn?.kind === "object" &&
    !openPart(m, interruptOn) &&
    interruptOn.cells.keys().every((tool) => isFalse(setting(m, interruptOn, tool)));
  return {
    name: "HumanInTheLoopMiddleware",
    hooks: { afterModel: { writes: ["messages"], canJumpTo: ["model"], pauses: !asksNothing } },
  };
}

const WRITE_NOTHING = [
  "anthropicPauseTurn anthropicPromptCaching autoMode bedrockPromptCaching contextEditing llmToolSelector modelFallback",
  "modelRefusal modelRetry openAIAutoMode providerToolSearch toolEmulator toolError toolRetry",
].flatMap((names) => names.split(" ").map((name) => `${name}Middleware`));

export const MIDDLEWARE: Functions = {
  createMiddleware: (call) => {
    const { m, at } = call;
    return m.each(argument(call, 0), (given) => {
      if (given.kind !== "object") return given;
      const fields = { ...given, at };
      const middleware = middlewareFrom(m, fields, at);
      const agent = { conventions: CONVENTIONS, modelNode: MODEL_NODE };
      const builder = middlewareBuilder(m, middleware, agent, agentKeys(true));
      builder.compile(at, (option) => (option === "name" ? constant(middleware.name) : undefined));
      return fields;
    });
  },
  dynamicSystemPromptMiddleware: ({ at, args: [action = UNDEFINED] }) =>
    new KnownMiddleware({
      name: "DynamicSystemPromptMiddleware",
      at,
      when: [],
      hooks: {},
      wrapModelCall: { action, at },
    }),
  ...Object.fromEntries(WRITE_NOTHING.map((name) => [name, known({ name })])),
  humanInTheLoopMiddleware: (call) =>
    libraryMiddleware(call, humanInTheLoop(call.m, setting(call.m, call.args[0], "interruptOn"))),
  summarizationMiddleware: known({ name: "SummarizationMiddleware", hooks: { beforeModel: REWRITES } }),
  piiMiddleware: known({ name: "PIIMiddleware", hooks: { beforeModel: REWRITES, afterModel: REWRITES } }),
  piiRedactionMiddleware: known({ name: "PIIRedactionMiddleware", hooks: { afterModel: REWRITES } }),
  openAIModerationMiddleware: known({
    name: "OpenAIModerationMiddleware",
    hooks: { beforeModel: ENDS, afterModel: ENDS },
  }),
  ...sharedBy(
    "modelRouterMiddleware openAIModelRouterMiddleware",
    known({
      name: "ModelRouterMiddleware",
      keys: { modelRoute: {} },
      hooks: { beforeAgent: { writes: ["modelRoute"] } },
    }),
  ),
  todoListMiddleware: known({
    name: "todoListMiddleware",
    keys: { todos: SET },
    hooks: { afterModel: REWRITES },
    tools: { write_todos: ["todos"] },
  }),
  modelCallLimitMiddleware: known({
    name: "ModelCallLimitMiddleware",
    keys: { threadModelCallCount: SET, runModelCallCount: SET },
    hooks: {
      beforeModel: { writes: ["threadModelCallCount", "runModelCallCount", "messages"], canJumpTo: ["end"] },
      afterModel: { writes: ["threadModelCallCount", "runModelCallCount"] },
      afterAgent: { writes: ["runModelCallCount"] },
    },
  }),
  toolCallLimitMiddleware: known({
    name: "ToolCallLimitMiddleware",
    keys: { threadToolCallCount: SET, runToolCallCount: SET },
    hooks: {
      afterModel: { writes: ["threadToolCallCount", "runToolCallCount", "messages"], canJumpTo: ["end"] },
      afterAgent: { writes: ["runToolCallCount"] },
    },
  }),
};
