import { callBack, callMethod, callOf, callValue } from "../evaluator/calls.ts";
import { elementsOf } from "../evaluator/lists.ts";
import type { Machine } from "../evaluator/machine.ts";
import { objectOf, propertiesOf, setting } from "../evaluator/objects.ts";
import { callUnknown } from "../evaluator/unknown-calls.ts";
import { type Call, constant, Host, HostFunction, isCallable, UNDEFINED, type Value } from "../evaluator/values.ts";
import { valueIn } from "../evaluator/cells.ts";
import { merged } from "./copies.ts";
import { mapElements } from "./list-methods.ts";
import { message } from "./signals.ts";
import { argument, type Functions, hostIn, sharedBy } from "./table.ts";
import { sampleOf } from "./zod-samples.ts";
import { ZodType } from "./zod.ts";

/** Methods that give a runnable which takes and returns the same. */
const RECONFIGURES = /^(withConfig|withRetry|withListeners|withFallbacks|bindTools|bind)$/;

export abstract class Runnable extends Host {
  abstract invoke(call: Call): Value;

  override method(name: string, call: Call): Value | undefined {
    if (name === "stream") return this.stream(call);
    if (name === "batch") return this.batch(call);
    return name === "invoke" ? this.invoke(call) : runnableMethod(this, name, call);
  }

  private batch(call: Call): Value {
    const invoke = new HostFunction(({ m, at, args }) => this.invoke(callOf(m, at, args.slice(0, 1))));
    return call.m.list(mapElements(argument(call, 0), call, invoke));
  }

  protected stream(call: Call): Value | undefined {
    return call.m.listOf([this.invoke(call)]);
  }
}

export class Lambda extends Runnable {
  constructor(
    readonly invoke: (call: Call) => Value,
    /** The function inside, where that is all there is to it. */
    readonly action?: Value,
  ) {
    super();
  }
}

/** Runs anything that LangChain accepts in the place of a runnable. */
export function runStep(step: Value, call: Call): Value {
  const { m } = call;
  return m.each(m.force(step), (one) => {
    if (one instanceof Runnable) return one.invoke(call);
    if (one.kind !== "object")
      return one.kind === "unknown" && one.madeBy ? callMethod(one, "invoke", call) : callValue(one, call);
    if (one.instanceOf || one.cells.has("invoke")) return callMethod(one, "invoke", call);
    const branches = propertiesOf(m, one).map(([key, options]): [string, Value] => [
      key,
      runStep(valueIn(m, options), call),
    ]);
    return objectOf(m, branches, one.at);
  });
}

function sequence(steps: Value[]): Lambda {
  return new Lambda(({ m, at, args: [input = UNDEFINED, ...rest] }) =>
    steps.reduce((value, step) => runStep(step, callOf(m, at, [value, ...rest])), input),
  );
}

/** A model is handed its input, and may read all of it. */
function askModel(call: Call, model?: Value): Value {
  const { m, at } = call;
  const input = call.args[0] ?? UNDEFINED;
  for (const { value, many, cut } of input.kind === "object"
    ? []
    : elementsOf(m, input.kind === "unknown" && input.pending ? UNDEFINED : input)) {
    const origin = value.kind === "unknown" && many && !cut ? value.origin : undefined;
    if (origin?.depth === "item" && !origin.root.call) m.run?.modelInputs.push({ key: origin.key, at });
  }
  return callUnknown(call, model);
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
    return name === "parse" ? this.invoke(call) : super.method(name, call);
  }
}

function structured(m: Machine, given: Call): Lambda {
  const type = hostIn(m, given.args[0], ZodType);
  const includesRaw = setting(m, given.args[1], "includeRaw") !== undefined;
  return new Lambda((call) => {
    const unknown = askModel(call);
    const parsed = type ? sampleOf(call, type) : unknown;
    return includesRaw
      ? objectOf(m, [
          ["raw", message(call, "plain")],
          ["parsed", parsed],
        ])
      : parsed;
  });
}

const CHAT_MODEL = /\.((Azure)?Chat(?!Prompt|Message)\w+|initChatModel|Fake\w*ChatModel)$/;

/** The methods of LangChain's runnables, on a value that may be one. */
export function runnableMethod(receiver: Value, name: string, call: Call): Value | undefined {
  if (RECONFIGURES.test(name)) return receiver;
  if (name === "pipe") return sequence([receiver, argument(call, 0)]);
  if (name === "withStructuredOutput") return structured(call.m, call);
  if (name !== "invoke") return undefined;
  const result = askModel(call, receiver);
  const isChat = receiver.kind === "unknown" && CHAT_MODEL.test(receiver.madeBy?.path ?? "");
  return isChat ? message(call, "plain") : result;
}

function lambdaOf(action: Value | undefined): Lambda | undefined {
  return action && new Lambda((call) => runStep(action, call), action);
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
