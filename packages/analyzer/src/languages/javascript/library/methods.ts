import { entry } from "../../../collections/table.ts";
import { callMethod, callValue } from "../../../evaluator/calls.ts";
import { baseOf } from "../../../evaluator/classes.ts";
import { getMember } from "../../../evaluator/members.ts";
import { ofKind } from "../../../ir/nodes.ts";
import { ToolNode } from "../../../langgraph/tools.ts";
import { argument } from "../../../values/arguments.ts";
import { partOf } from "../../../values/lists.ts";
import { noteMutation } from "../../../values/observing.ts";
import { fact } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import type { Unknown } from "../../../values/unknowns.ts";
import { type Call, HostFunction, isCallable, isNullish, MAP, type Value } from "../../../values/values.ts";
import { RUNNING_CALLBACKS } from "./contexts.ts";
import { ON_FUNCTIONS } from "./function-methods.ts";
import { listMethod } from "./list-methods.ts";
import { ON_MAPS } from "./map-methods.ts";
import { ON_PROMISES } from "./promises.ts";
import { hostMethod, runnableMethod } from "./runnables.ts";
import { methodOfConstant, methodOfUnknownText } from "./text-methods.ts";
import { toolInstance } from "./tools.ts";

/** `set`, `add` and their kin change a Map or a Set. Awaited, or with their result used, they belong to a client. */
function changesCollection({ origin }: Unknown, name: string, { at }: Call): boolean {
  const call = ofKind(at, "call");
  if (!origin || !/^(set|add|delete|clear)$/.test(name) || !call?.result || call.isAwaited) return false;
  return !origin.root.keys.get(origin.key)?.type.live;
}

function unknownMethod(value: Unknown, name: string, call: Call): Value | undefined {
  const { m, at } = call;

  if (
    changesCollection(value, name, call) ||
    (value.origin && /^set(Date|Month|FullYear|Hours|Minutes|Seconds|Time)$/.test(name))
  ) {
    noteMutation(value, name, at);
    return m.unknown(at);
  }
  if (value.origin && name === "get") return partOf(m, value, SUBJECTS.fresh(), at);
  return listMethod(value, name, call);
}

export function libraryMethod(receiver: Value, name: string, call: Call): Value | undefined {
  if (isNullish(receiver)) return entry(ON_PROMISES, name)?.(receiver, call);
  if (name === "hasOwnProperty") return fact(call.m, undefined, call.at);
  const general = (entry(ON_PROMISES, name) ?? entry(RUNNING_CALLBACKS, name))?.(receiver, call);
  if (general) return general;
  if (isCallable(receiver)) return entry(ON_FUNCTIONS, name)?.(receiver, call);
  switch (receiver.kind) {
    case "list":
      return listMethod(receiver, name, call);
    case "unknown":
      return (
        runnableMethod(receiver, name, call) ??
        methodOfUnknownText(receiver, name, call) ??
        unknownMethod(receiver, name, call)
      );
    case "native":
      if (receiver.path.startsWith("global.Array.prototype.")) {
        const borrowed = new HostFunction((inner) =>
          callMethod(argument(call, 0), receiver.path.split(".").at(-1)!, inner),
        );
        return entry(ON_FUNCTIONS, name)?.(borrowed, call);
      }
      return receiver.path.startsWith("global.") ? undefined : runnableMethod(receiver, name, call);
    case "constant":
      return methodOfConstant(receiver, name, call);
    case "host":
      return hostMethod(receiver, name, call);
    case "object": {
      if (receiver.tag === MAP) return entry(ON_MAPS, name)?.(receiver, call);
      const base = baseOf(call.m, receiver);
      // A subclass of `ToolNode` puts its own work in `run`.
      const own =
        base instanceof ToolNode && name === "invoke" ? getMember(call.m, receiver, "run", call.at) : undefined;
      if (own?.kind === "function") return callValue(own, call, receiver);
      const tool = name === "invoke" ? toolInstance(call.m, receiver) : undefined;
      if (tool) return tool.invoke(call);
      if (base?.kind === "host") return base.method?.(name, call) ?? hostMethod(base, name, call);
      return receiver.instanceOf && name !== "invoke" ? runnableMethod(receiver, name, call) : undefined;
    }
    default:
      return undefined;
  }
}
