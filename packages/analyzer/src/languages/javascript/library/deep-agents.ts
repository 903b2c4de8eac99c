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
import { optionsIn } from "../../../langgraph/settings.ts";
import { itemsIn, type Listed } from "../../../langgraph/tools.ts";
import { callOf } from "../../../values/arguments.ts";
import { type Call, UNDEFINED, type Value } from "../../../values/values.ts";
import { agentWith, compiled, option } from "./agents.ts";
import { COMPILE_OPTIONS } from "./builder.ts";
import { humanInTheLoop, known, middlewareGiven } from "./middleware.ts";

const MERGED: ChannelFacts = { reducer: "opaque", hasDefault: true };

const FILESYSTEM: MiddlewareFacts = {
  name: "FilesystemMiddleware",
  keys: { files: MERGED },
  hooks: { beforeAgent: { writes: ["files", "messages"] } },
  tools: sharedBy("write_file edit_file delete", ["files"]),
};
const SUMMARIZATION: MiddlewareFacts = {
  name: "SummarizationMiddleware",
  keys: { _summarizationSessionId: {}, _summarizationEvent: {} },
  modelWrites: ["_summarizationSessionId", "_summarizationEvent"],
};
const NOTIFIER: MiddlewareFacts = { name: "parentNotifierMiddleware", hooks: { afterAgent: {} } };
const PATCH: MiddlewareFacts = { name: "patchToolCallsMiddleware", hooks: { beforeAgent: { writes: ["messages"] } } };
const SKILLS: MiddlewareFacts = {
  name: "SkillsMiddleware",
  keys: { skillsMetadata: {}, pinnedSkills: MERGED, files: MERGED, _skillToolsDisclosed: { reducer: "last" } },
  hooks: { beforeModel: { writes: ["skillsMetadata", "pinnedSkills", "messages"] } },
  modelWrites: ["_skillToolsDisclosed"],
};
const MEMORY: MiddlewareFacts = {
  name: "MemoryMiddleware",
  keys: { memoryContents: {}, files: MERGED },
  hooks: { beforeAgent: { writes: ["memoryContents"] } },
};
const ASYNC_SUB_AGENTS: MiddlewareFacts = {
  name: "asyncSubAgentMiddleware",
  keys: { asyncTasks: MERGED },
  tools: sharedBy("start_async_task check_async_task update_async_task cancel_async_task list_async_tasks", [
    "asyncTasks",
  ]),
};

/** The keys that `task` neither gives to a sub-agent nor takes from it. */
const WITHHELD = [
  "todos structuredResponse skillsMetadata pinnedSkills memoryContents jumpTo",
  "threadModelCallCount runModelCallCount threadToolCallCount runToolCallCount",
  "_summarizationEvent _summarizationSessionId _skillToolsDisclosed",
].flatMap((names) => names.split(" "));

/** What an agent's sub-agents take over from it. */
interface Defaults {
  tools: Value | undefined;
  /** The middleware of a sub-agent, given its own. */
  stackOf: (spec: Call, own: Middleware[]) => Middleware[];
}

function builtIn(call: Call, all: (MiddlewareFacts | undefined)[]): Middleware[] {
  return all.flatMap((facts) => (facts ? [libraryMiddleware(call, facts).middleware] : []));
}

/** A middleware that has the name of a built-in one takes its place. The others go between the two lists. */
function stack(head: Middleware[], custom: Middleware[], tail: Middleware[]): Middleware[] {
  const replaced = (own: Middleware): Middleware => custom.findLast(({ name }) => name === own.name) ?? own;
  const novel = custom.filter(({ name }) => ![...head, ...tail].some((own) => own.name === name));
  return [...head.map(replaced), ...novel, ...tail.map(replaced)];
}

function subAgentFrom(parent: Call, spec: Value, at: Place, defaults: Defaults): Value {
  const { m } = parent;
  const call = callOf(m, at, [spec]);
  const middleware = defaults.stackOf(call, middlewareGiven(m, option(call, "middleware"), at));
  const builder = agentWith(call, option(call, "tools") ?? defaults.tools, middleware);
  return builder.compile(parent.at, optionsIn(m, spec, COMPILE_OPTIONS));
}

function specsOf(call: Call): Listed[] {
  return itemsIn(call.m, option(call, "subagents") ?? UNDEFINED, call.at);
}

const isRemote = ({ value }: Listed): boolean => value.kind === "object" && value.cells.has("graphId");

function subAgents(call: Call, defaults: Defaults): Middleware {
  return delegating(call, {
    name: "subAgentMiddleware",
    specs: specsOf(call).filter((spec) => !isRemote(spec)),
    withheld: WITHHELD,
    graphOptions: ["runnable"],
    make: (spec, at) => subAgentFrom(call, spec, at, defaults),
  });
}

function deepAgent(call: Call): Value {
  const { m, at } = call;
  const tools = option(call, "tools");
  const approval = (interruptOn?: Value): MiddlewareFacts | undefined => interruptOn && humanInTheLoop(m, interruptOn);
  const tail = (spec: Call): (MiddlewareFacts | undefined)[] => [
    option(spec, "skills") && SKILLS,
    option(spec, "memory") && MEMORY,
    approval(option(spec, "interruptOn") ?? option(call, "interruptOn")),
  ];
  const stackOf = (spec: Call, own: Middleware[]): Middleware[] =>
    stack(builtIn(spec, [FILESYSTEM, SUMMARIZATION, PATCH]), own, builtIn(spec, tail(spec)));
  const hasRemote = specsOf(call).some(isRemote);
  const head = [
    ...builtIn(call, [NOTIFIER, FILESYSTEM]),
    subAgents(call, { tools, stackOf }),
    ...builtIn(call, [SUMMARIZATION, PATCH, hasRemote ? ASYNC_SUB_AGENTS : undefined]),
  ];
  const custom = middlewareGiven(m, option(call, "middleware"), at);
  return compiled(agentWith(call, tools, stack(head, custom, builtIn(call, tail(call)))), call);
}

export const DEEP_AGENTS: Functions = {
  createDeepAgent: (call) => deepAgent(call.args.length > 0 ? call : callOf(call.m, call.at, [call.m.object(call.at)])),
  createSubAgentMiddleware: (call) => {
    const shared = middlewareGiven(call.m, option(call, "defaultMiddleware"), call.at);
    const stackOf = (_: Call, own: Middleware[]): Middleware[] => [...shared, ...own];
    return new KnownMiddleware(subAgents(call, { tools: option(call, "defaultTools"), stackOf }));
  },
  createFilesystemMiddleware: known(FILESYSTEM),
  createSummarizationMiddleware: known(SUMMARIZATION),
  createPatchToolCallsMiddleware: known(PATCH),
  createSkillsMiddleware: known(SKILLS),
  createMemoryMiddleware: known(MEMORY),
  createAsyncSubAgentMiddleware: known(ASYNC_SUB_AGENTS),
  createUnsupportedContentMiddleware: known({ name: "UnsupportedContentMiddleware" }),
  createAgentMemoryMiddleware: known({
    name: "AgentMemoryMiddleware",
    keys: { userMemory: {}, projectMemory: {} },
    hooks: { beforeAgent: { writes: ["userMemory", "projectMemory"] } },
  }),
};
