/** How the tasks of a graph from LangChain's `createAgent` show its hooks and tools. */
import type { State } from "../engine/definition.ts";
import { isObject } from "../engine/signals.ts";
import type { TaskConfig } from "./langgraph.ts";

function toolCalledBy(input: unknown): string | undefined {
  const call: unknown = isObject(input) ? input.lg_tool_call : undefined;
  return isObject(call) && typeof call.name === "string" ? call.name : undefined;
}

/** The name that the checker gives to what a task runs: `Budget.afterModel`, a tool's, or else the node's own. */
export function actorOf(node: string, input: unknown): string {
  if (node === "tools") return toolCalledBy(input) ?? node;
  const hook = /^(.*\.(?:before|after))_(model|agent)$/.exec(node);
  return hook ? `${hook[1]}${hook[2] === "model" ? "Model" : "Agent"}` : node;
}

/** Whether a task is sent only a tool call, and reads the state for itself. */
export function readsOwnState(input: unknown): boolean {
  return toolCalledBy(input) !== undefined && Object.keys(input as State).length === 1;
}

/** A config whose first read of several keys gives this very state, so that what is done with it can be watched. */
export function reading(state: State, config: TaskConfig): TaskConfig {
  const { __pregel_read: read } = config.configurable;
  const unread = [state];
  return {
    ...config,
    configurable: {
      ...config.configurable,
      __pregel_read: (keys, fresh) => (Array.isArray(keys) ? unread.pop() : undefined) ?? read(keys, fresh),
    },
  };
}
