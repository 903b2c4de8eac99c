import { merged } from "../../../collections/copies.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import type { ChannelFacts } from "../../../langgraph/channels.ts";
import { delegating } from "../../../langgraph/deep-agents.ts";
import {
  KnownMiddleware,
  libraryMiddleware,
  type Middleware,
  type MiddlewareFacts,
} from "../../../langgraph/middleware.ts";
import { itemsIn, type Listed } from "../../../langgraph/tools.ts";
import { callOf } from "../../../values/arguments.ts";
import { objectOf, setting } from "../../../values/objects.ts";
import { type Call, type ObjectValue, UNDEFINED, type Value } from "../../../values/values.ts";
import { option } from "../builtins/arguments.ts";
import { dictFrom } from "../builtins/dicts.ts";
import { agentSchemas, agentWith } from "./agents.ts";
import { compiledBy } from "./builder.ts";
import { PRIVATE } from "./channels.ts";
import { HUMAN_IN_THE_LOOP, known, middlewareGiven, TODO_LIST } from "./middleware.ts";

const MERGED: ChannelFacts = { reducer: "opaque", hasDefault: true };

const FILESYSTEM: MiddlewareFacts = {
  name: "FilesystemMiddleware",
  keys: { files: MERGED },
  tools: { write_file: ["files"], edit_file: ["files"] },
};
const SUMMARIZATION: MiddlewareFacts = {
  name: "SummarizationMiddleware",
  keys: { _summarization_event: PRIVATE, _summarization_session_id: PRIVATE },
  modelWrites: ["_summarization_event", "_summarization_session_id"],
};
const PATCH: MiddlewareFacts = { name: "PatchToolCallsMiddleware", hooks: { beforeAgent: { writes: ["messages"] } } };
const SKILLS: MiddlewareFacts = {
  name: "SkillsMiddleware",
  keys: { skills_metadata: PRIVATE, skills_load_errors: PRIVATE },
  hooks: { beforeAgent: { writes: ["skills_metadata", "skills_load_errors"] } },
};
const MEMORY: MiddlewareFacts = {
  name: "MemoryMiddleware",
  keys: { memory_contents: PRIVATE },
  hooks: { beforeAgent: { writes: ["memory_contents"] } },
};
const ASYNC_SUB_AGENTS: MiddlewareFacts = {
  name: "AsyncSubAgentMiddleware",
  keys: { async_tasks: MERGED },
  tools: { start_async_task: ["async_tasks"] },
};

/** The keys that `task` neither gives to a sub-agent nor takes from it, beside the private ones. */
const WITHHELD = ["todos", "structured_response"];

/** The built-in middleware around an agent's own. Some releases leave the to-do list out. */
function stackOf(spec: Call, parent: Call): Middleware[] {
  const { m, at } = spec;
  const custom = middlewareGiven(m, option(spec, -1, "middleware"), at);
  const builtIn = (all: (MiddlewareFacts | undefined)[]): Middleware[] =>
    all.flatMap((facts) =>
      facts && !custom.some(({ name }) => name === facts.name) ? [libraryMiddleware(spec, facts).middleware] : [],
    );
  const pauses = option(spec, -1, "interrupt_on") ?? option(parent, -1, "interrupt_on");
  return [
    ...builtIn([TODO_LIST, option(spec, -1, "skills") && SKILLS, FILESYSTEM, SUMMARIZATION, PATCH]),
    ...custom,
    ...builtIn([option(spec, -1, "memory") && MEMORY, pauses && HUMAN_IN_THE_LOOP]),
  ];
}

/** A sub-agent's description has the options of an agent. It takes its tools and its schema from its parent. */
function subAgentFrom(parent: Call, spec: ObjectValue, at: Place, isDeep: boolean): Value {
  const { m } = parent;
  const schema = option(parent, -1, "state_schema");
  const keywords = merged(m, [objectOf(m, schema ? [["state_schema", schema]] : []), spec], at);
  const call = { ...callOf(m, at, []), keywords };
  const middleware = isDeep ? stackOf(call, parent) : middlewareGiven(m, option(call, -1, "middleware"), at);
  const tools = option(call, -1, "tools") ?? option(parent, isDeep ? 1 : -1, "tools", "default_tools");
  return agentWith(call, tools, middleware).compile(parent.at, (name) =>
    name === "name" ? setting(m, spec, "name") : undefined,
  );
}

function specsOf(call: Call): Listed[] {
  return itemsIn(call.m, option(call, -1, "subagents") ?? UNDEFINED, call.at);
}

const isRemote = ({ value }: Listed): boolean => value.kind === "object" && value.cells.has("graph_id");

function subAgents(call: Call, withheld: string[], isDeep: boolean): Middleware {
  return delegating(call, {
    name: "SubAgentMiddleware",
    specs: specsOf(call).filter((spec) => !isRemote(spec)),
    withheld,
    graphOptions: ["runnable", "graph"],
    make: (spec, at) => subAgentFrom(call, spec, at, isDeep),
  });
}

function deepAgent(call: Call): Value {
  const remote = specsOf(call).some(isRemote) ? [libraryMiddleware(call, ASYNC_SUB_AGENTS).middleware] : [];
  const stack = [...stackOf(call, call), ...remote];
  const hidden = (agentSchemas(call, stack).state.keys ?? []).filter(({ facts }) => facts.omittedFrom?.length === 2);
  const tasks = subAgents(call, [...WITHHELD, ...hidden.map(({ name }) => name)], true);
  return compiledBy(agentWith(call, option(call, 1, "tools"), [tasks, ...stack]), call);
}

export const DEEP_AGENTS: Functions = {
  ...sharedBy("create_deep_agent async_create_deep_agent", deepAgent),
  ...sharedBy("SubAgent CompiledSubAgent AsyncSubAgent", dictFrom),
  SubAgentMiddleware: (call) => new KnownMiddleware(subAgents(call, WITHHELD, false)),
  FilesystemMiddleware: known(FILESYSTEM),
  ...sharedBy(
    "create_summarization_middleware create_summarization_tool_middleware SummarizationToolMiddleware",
    known(SUMMARIZATION),
  ),
  PatchToolCallsMiddleware: known(PATCH),
  SkillsMiddleware: known(SKILLS),
  MemoryMiddleware: known(MEMORY),
  AsyncSubAgentMiddleware: known(ASYNC_SUB_AGENTS),
};
