import { entry, type Functions } from "../../../collections/table.ts";
import { baseOf } from "../../../evaluator/classes.ts";
import type { Operator } from "../../../ir/nodes.ts";
import { Compiled } from "../../../langgraph/builder.ts";
import { KnownMiddleware } from "../../../langgraph/middleware.ts";
import { Runnable } from "../../../langgraph/runnables.ts";
import type { Machine } from "../../../values/machine.ts";
import { ownProperty } from "../../../values/objects.ts";
import {
  type Call,
  type Host,
  HostFunction,
  type Native,
  type ObjectValue,
  textOf,
  type Value,
} from "../../../values/values.ts";
import { given } from "../builtins/arguments.ts";
import { declares } from "../builtins/fields.ts";
import { AGENTS } from "./agents.ts";
import { BUILDERS } from "./builder.ts";
import { CHANNELS } from "./channels.ts";
import { DEEP_AGENTS } from "./deep-agents.ts";
import { graphMethod } from "./graph-methods.ts";
import { inheritedHook, MIDDLEWARE } from "./middleware.ts";
import { shortName } from "./names.ts";
import { piped, runnableMethod, RUNNABLES } from "./runnables.ts";
import { MESSAGES, SIGNAL_CONSTANTS, SIGNALS } from "./signals.ts";
import { toolInstance, TOOLS } from "./tools.ts";

const FUNCTIONS: Functions = {
  ...BUILDERS,
  ...CHANNELS,
  ...SIGNALS,
  ...MESSAGES,
  ...RUNNABLES,
  ...TOOLS,
  ...AGENTS,
  ...MIDDLEWARE,
  ...DEEP_AGENTS,
};

/** The value of a name of the library that is more than a name. */
export function libraryConstant(m: Machine, native: Native): Value | undefined {
  return entry(SIGNAL_CONSTANTS, shortName(native))?.(m);
}

export function libraryCall(native: Native, call: Call): Value | undefined {
  return entry(FUNCTIONS, shortName(native))?.(call, native);
}

/** `state.get("key")` on a model raises, like `state["key"]`. A `Send` may have put a dict in its place. */
function misreadAsDict(state: ObjectValue, call: Call): Value | undefined {
  const key = textOf(given(call, 0));
  if (key !== undefined) state.source?.root.observer?.guard(key);
  return key === undefined ? undefined : ownProperty(call.m, state, key, { ...call.at, kind: "item" });
}

/** A method of a runnable that is handed on, as in `add_node("team", team.invoke)`. */
export function libraryMember(host: Host, name: string): Value | undefined {
  return host instanceof Runnable && /^a?invoke$/.test(name)
    ? new HostFunction((call) => host.invoke(call))
    : undefined;
}

export function libraryMethod(receiver: Value, name: string, call: Call): Value | undefined {
  if (receiver instanceof KnownMiddleware) return inheritedHook(receiver.middleware, name, call);
  if (receiver instanceof Compiled) return graphMethod(receiver, name, call) ?? runnableMethod(receiver, name, call);
  if (receiver instanceof Runnable || receiver.kind === "unknown" || receiver.kind === "native")
    return runnableMethod(receiver, name, call);
  if (receiver.kind !== "object" || !receiver.instanceOf) return undefined;
  if (name === "get" && receiver.source && !declares(call.m, receiver.instanceOf, name))
    return misreadAsDict(receiver, call);
  const base = (/^a?invoke$/.test(name) && toolInstance(call.m, receiver)) || baseOf(call.m, receiver);
  return base?.kind === "host" ? (base.method?.(name, call) ?? libraryMethod(base, name, call)) : undefined;
}

export function libraryOperate(m: Machine, operator: Operator, left: Value, right: Value): Value | undefined {
  return operator === "|" ? piped(m, left, right) : undefined;
}
