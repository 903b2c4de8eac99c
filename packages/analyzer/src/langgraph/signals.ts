import { END } from "@contract-check/core";
import { merged } from "../collections/copies.ts";
import { getMember } from "../evaluator/members.ts";
import { escape } from "../evaluator/unknown-calls.ts";
import { objectOf } from "../values/objects.ts";
import { raiseSignal } from "../values/signals.ts";
import { type Call, constant, type ObjectValue, UNDEFINED, type Value } from "../values/values.ts";
import { nodeRunOf } from "./node-run.ts";

export const PARENT = "__parent__";

/** The signal that stops a run to wait for a person. */
export const PAUSE = "pause";

/** The tags of objects that steer a run. A command has `update`, `goto` and `graph`; a send has `node` and `args`. */
export const COMMAND = "Command";
export const SEND = "Send";
export const OVERWRITE = "Overwrite";

export function commandOf({ m, at }: Call, options: Value): ObjectValue {
  return { ...merged(m, [options], at), tag: COMMAND };
}

export function sendOf({ m, at }: Call, node: Value = UNDEFINED, args: Value = UNDEFINED): ObjectValue {
  return { ...objectOf(m, Object.entries({ node, args }), at), tag: SEND };
}

export function overwriteOf({ m, at }: Call, value: Value = UNDEFINED): ObjectValue {
  return { ...objectOf(m, [["value", value]], at), tag: OVERWRITE };
}

export function interrupt({ m, at, args }: Call): Value {
  const run = nodeRunOf(m);
  if (run) run.interrupts = true;
  raiseSignal(m, PAUSE, at);
  for (const value of args) escape(value, at);
  return m.unknown(at);
}

/** The prebuilt router after a model. */
export function toolsCondition(call: Call): Value {
  return toolsConditionOn(call, "messages");
}

/** `key` is `undefined` where it is not known. */
export function toolsConditionOn({ m, at, args }: Call, key: string | undefined): Value {
  if (key !== undefined) getMember(m, args[0] ?? UNDEFINED, key, at);
  return m.anyOf([constant("tools"), constant(END)]);
}
