import { nameAround } from "../ir/names.ts";
import type { Place } from "../ir/places.ts";
import { argument, callOf } from "../values/arguments.ts";
import { copyObject, objectOf, setProperty, setting } from "../values/objects.ts";
import { type Call, type Element, HostFunction, type ObjectValue, textOf, type Value } from "../values/values.ts";
import { messageAt } from "./messages.ts";
import type { Middleware } from "./middleware.ts";
import { runStep } from "./runnables.ts";
import { commandOf } from "./signals.ts";
import { type Listed, Tool } from "./tools.ts";

/** A state or a result without some keys, and with one new message in the place of its own. */
function passedOn(call: Call, whole: Value, withheld: string[], message: Value): Value {
  const { m, at } = call;
  return m.each(m.force(whole), (one) => {
    if (one.kind !== "object") return one;
    const copy = { ...copyObject(m, one, withheld), at };
    setProperty(m, copy, "messages", m.listOf([message]), at);
    return copy;
  });
}

/** The `task` tool, for one sub-agent. All keys but the withheld cross in both directions. */
function delegation(name: string, at: Place, subAgent: Value, withheld: string[]): Tool {
  const action = new HostFunction((call) => {
    const { m } = call;
    const input = passedOn(call, argument(call, 0), withheld, messageAt(call, "plain"));
    const update = passedOn(call, runStep(subAgent, callOf(m, at, [input])), withheld, messageAt(call, "tool"));
    return commandOf(call, objectOf(m, [["update", update]]));
  });
  return new Tool({ name: `task(${name})`, at, action });
}

/** How a language describes its sub-agents. */
interface SubAgents {
  name: string;
  specs: Listed[];
  withheld: string[];
  /** The options under which a description gives a finished graph. */
  graphOptions: string[];
  make: (spec: ObjectValue, at: Place) => Value;
}

/** The middleware with a `task` tool for each sub-agent. The general-purpose one is left out: all that it hands back is merged. */
export function delegating({ m, at }: Call, { name, specs, withheld, graphOptions, make }: SubAgents): Middleware {
  const tools = specs.map(({ value, when, at: near }): Element => {
    if (value.kind !== "object") return { value, when, at: near };
    const place = value.at ?? near;
    const agent = setting(m, value, ...graphOptions) ?? m.under(when, () => make(value, place));
    return { value: delegation(textOf(setting(m, value, "name")) ?? nameAround(place), near, agent, withheld), when };
  });
  return { name, at, when: [], hooks: {}, tools: tools.length > 0 ? m.list(tools) : undefined };
}
