import type { Place } from "../ir/places.ts";
import { argument, callOf } from "../values/arguments.ts";
import { copyObject, objectOf, setProperty } from "../values/objects.ts";
import { type Call, HostFunction, type Value } from "../values/values.ts";
import { messageAt } from "./messages.ts";
import { runStep } from "./runnables.ts";
import { commandOf } from "./signals.ts";
import { Tool } from "./tools.ts";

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
export function delegation(name: string, at: Place, subAgent: Value, withheld: string[]): Tool {
  const action = new HostFunction((call) => {
    const { m } = call;
    const input = passedOn(call, argument(call, 0), withheld, messageAt(call, "plain"));
    const update = passedOn(call, runStep(subAgent, callOf(m, at, [input])), withheld, messageAt(call, "tool"));
    return commandOf(call, objectOf(m, [["update", update]]));
  });
  return new Tool({ name: `task(${name})`, at, action });
}
