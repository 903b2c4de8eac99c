import { merged } from "../../../collections/copies.ts";
import { type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { callBack } from "../../../evaluator/calls.ts";
import { Compiled } from "../../../langgraph/builder.ts";
import { messageAt } from "../../../langgraph/messages.ts";
import {
  askModel,
  Lambda,
  lambdaOf,
  Runnable,
  runStep,
  sequence,
  withFallbacks,
} from "../../../langgraph/runnables.ts";
import { isFalse } from "../../../langgraph/settings.ts";
import { argument } from "../../../values/arguments.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf, setting } from "../../../values/objects.ts";
import { makerOf } from "../../../values/unknowns.ts";
import { type Call, constant, type Host, isCallable, UNDEFINED, type Value } from "../../../values/values.ts";
import { graphMethod } from "./graph-methods.ts";
import { sampleOf } from "./zod-samples.ts";
import { ZodType } from "./zod.ts";

/** Methods that give a runnable which takes and returns the same. */
const RECONFIGURES = /^(withConfig|withRetry|withListeners|withFallbacks|bindTools|bind)$/;

/** The methods of a runnable that this library made. */
export function hostMethod(host: Host, name: string, call: Call): Value | undefined {
  if (!(host instanceof Runnable)) return undefined;
  const used = host instanceof Compiled ? graphMethod(host, name, call) : undefined;
  if (used) return used;
  return name === "invoke" || name === "batch" || name === "stream"
    ? host[name](call)
    : runnableMethod(host, name, call);
}

/** Turns a model's text into what a zod type describes. */
class Parser extends Runnable {
  constructor(private readonly type: ZodType) {
    super();
  }

  invoke(call: Call): Value {
    return sampleOf(call, this.type);
  }

  override method(name: string, call: Call): Value | undefined {
    return name === "parse" ? this.invoke(call) : undefined;
  }
}

function structured(m: Machine, given: Call): Lambda {
  const type = hostIn(m, given.args[0], ZodType);
  const option = setting(m, given.args[1], "includeRaw");
  const includesRaw = option !== undefined && !isFalse(option);
  return new Lambda((call) => {
    const unknown = askModel(call);
    const parsed = type ? sampleOf(call, type) : unknown;
    return includesRaw
      ? objectOf(m, [
          ["raw", messageAt(call, "plain")],
          ["parsed", parsed],
        ])
      : parsed;
  });
}

const CHAT_MODEL = /\.((Azure)?Chat(?!Prompt|Message)\w+|initChatModel|Fake\w*ChatModel)$/;

/** The methods of LangChain's runnables, on a value that may be one. */
export function runnableMethod(receiver: Value, name: string, call: Call): Value | undefined {
  if (name === "withFallbacks" && receiver instanceof Runnable) {
    const given = argument(call, 0);
    return withFallbacks(
      receiver,
      elementsOf(call.m, setting(call.m, given, "fallbacks") ?? given, call.at).map(({ value }) => value),
    );
  }
  if (RECONFIGURES.test(name)) return receiver;
  if (name === "pipe") return sequence([receiver, argument(call, 0)]);
  if (name === "withStructuredOutput") return structured(call.m, call);
  if (name !== "invoke") return undefined;
  const result = askModel(call, receiver);
  const isChat = receiver.kind === "unknown" && CHAT_MODEL.test(makerOf(receiver)?.path ?? "");
  return isChat ? messageAt(call, "plain") : result;
}

export const RUNNABLES: Functions = {
  "RunnableLambda.from": ({ args }) => lambdaOf(args[0]),
  ...sharedBy("RunnableLambda RunnableCallable", ({ m, args }: Call) => lambdaOf(setting(m, args[0], "func"))),
  "RunnableSequence.from": (call) => sequence(elementsOf(call.m, argument(call, 0), call.at).map(({ value }) => value)),
  ...sharedBy("RunnableParallel.from RunnableMap.from", ({ args }: Call) => lambdaOf(args[0])),
  "Runnable.isRunnable": (call) => call.m.each(argument(call, 0), (one) => constant(one instanceof Runnable)),
  "StructuredOutputParser.fromZodSchema": ({ m, args }) => {
    const type = hostIn(m, args[0], ZodType);
    return type && new Parser(type);
  },
  RunnablePassthrough: () => sequence([]),
  "RunnablePassthrough.assign": ({ args: [added = UNDEFINED] }) =>
    new Lambda((call) => merged(call.m, [argument(call, 0), runStep(added, call)], call.at)),
  task: (call) => argument(call, 1),
};

/** Tracing and retry packages, which leave a function's result as it is. A default export has no name. */
export const WRAPPERS: Functions = {
  ...sharedBy("traceable observe", (call: Call) => argument(call, 0)),
  ...sharedBy(" startActiveObservation", (call: Call) =>
    callBack(call, call.args.find(isCallable), call.m.unknown(call.at)),
  ),
};
