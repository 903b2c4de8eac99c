import { type Methods, sharedBy } from "../../../collections/table.ts";
import { callBack, callValue } from "../../../evaluator/calls.ts";
import { argument, shifted } from "../../../values/arguments.ts";
import { type Call, isCallable, type Value } from "../../../values/values.ts";
import { recovered } from "./promises.ts";

/** Runs the last argument and gives its result, as tracing spans, locks and async contexts do. */
function inContext(receiver: Value, call: Call): Value | undefined {
  const work = call.args.at(-1);
  const isOutside = receiver.kind === "unknown" || receiver.kind === "native";
  return isOutside && work && isCallable(work) ? callBack(call, work, call.m.unknown(call.at)) : undefined;
}

/** Methods of common libraries that run a function on the spot. */
export const RUNNING_CALLBACKS: Methods<Value> = {
  // A result type, with one callback for success and one for failure.
  match: (_, call) => {
    const [success, failure] = call.args;
    return success && failure && isCallable(success)
      ? recovered(callBack(call, success, call.m.unknown(call.at)), call, failure)
      : undefined;
  },
  // What a subclass of LangChain's `Runnable` runs its work through.
  _callWithConfig: (self, call) => callValue(argument(call, 0), shifted(call), self),
  ...sharedBy("startActiveSpan startSpan run runWithConfig with runExclusive $transaction transaction", inContext),
};
