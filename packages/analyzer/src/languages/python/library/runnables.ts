import { merged } from "../../../collections/copies.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import { messageAt } from "../../../langgraph/messages.ts";
import { askModel, Lambda, Runnable, sequence, withFallbacks } from "../../../langgraph/runnables.ts";
import { isFalse } from "../../../langgraph/settings.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf } from "../../../values/objects.ts";
import { makerOf, TEXT } from "../../../values/unknowns.ts";
import { type Call, UNDEFINED, type Value } from "../../../values/values.ts";
import { given, option } from "../builtins/arguments.ts";
import { runnableOf } from "./actions.ts";
import { sampleOf } from "./samples.ts";

/** Methods that give a runnable which takes and returns the same. */
const RECONFIGURES =
  /^(with_(config|retry|a?listeners|fallbacks|types)|bind_tools|bind|configurable_(fields|alternatives))$/;

const CHAT_MODEL = /^langchain.*\.((Azure)?Chat(?!Prompt|Message)\w+|init_chat_model|\w*Fake\w*ChatModel)$/;

/** The same call with its input in the first place, however that is passed. */
function withInput(call: Call): Call {
  return call.args.length > 0
    ? call
    : { ...call, ...callOf(call.m, call.at, [given(call, 0, "input", "inputs") ?? UNDEFINED]) };
}

function chain(steps: Value[]): Lambda {
  return sequence(steps.map(runnableOf));
}

/** Turns a model's answer into what a class describes. */
class Parser extends Runnable {
  constructor(readonly invoke: (call: Call) => Value) {
    super();
  }

  override method(name: string, call: Call): Value | undefined {
    return name === "parse" ? this.invoke(call) : undefined;
  }
}

function structured(made: Call): Lambda {
  const [type, raw] = [given(made, 0, "schema"), option(made, -1, "include_raw")];
  const invoke = (call: Call): Value => {
    const unknown = askModel(call);
    const parsed = type ? sampleOf(call, type) : unknown;
    if (!raw || isFalse(raw)) return parsed;
    return objectOf(call.m, Object.entries({ raw: messageAt(call, "plain"), parsed, parsing_error: unknown }));
  };
  return new Lambda(invoke, ["structured", type, raw]);
}

/** The methods of LangChain's runnables, on a value that may be one. */
export function runnableMethod(receiver: Value, name: string, call: Call): Value | undefined {
  if (name === "with_fallbacks" && receiver instanceof Runnable) {
    const others = elementsOf(call.m, given(call, 0, "fallbacks") ?? UNDEFINED, call.at);
    return withFallbacks(
      receiver,
      others.map(({ value }) => runnableOf(value)),
    );
  }
  if (RECONFIGURES.test(name)) return receiver;
  if (name === "with_structured_output") return structured(call);
  if (receiver instanceof Runnable) {
    if (name === "pipe") return chain([receiver, ...call.args]);
    const [, method] = /^a?(invoke|batch|stream)$/.exec(name) ?? [];
    return method ? receiver[method as "invoke" | "batch" | "stream"](withInput(call)) : undefined;
  }
  if (name !== "invoke" && name !== "ainvoke") return undefined;
  const result = askModel(withInput(call), receiver);
  return CHAT_MODEL.test(makerOf(receiver)?.path ?? "") ? messageAt(call, "plain") : result;
}

function isRunnable(m: Machine, value: Value): boolean {
  const isOne = (one: Value): boolean =>
    one instanceof Runnable || /^langchain.*(Template|Parser|\.Chat\w+|_chat_model)/.test(makerOf(one)?.path ?? "");
  return m.options(value).some((one) => isOne(one.value));
}

/** `prompt | model` */
export function piped(m: Machine, left: Value, right: Value): Value | undefined {
  const steps = [left, right].map((step) => m.glance(step));
  return steps.some((step) => isRunnable(m, step)) ? chain(steps) : undefined;
}

export const RUNNABLES: Functions = {
  ...sharedBy("RunnableLambda RunnableCallable chain", (call: Call) => {
    const action = option(call, 0, "func") ?? option(call, 1, "afunc");
    return action && runnableOf(action);
  }),
  RunnableSequence: (call) => (call.args.length > 0 ? chain(call.args) : undefined),
  ...sharedBy("RunnableParallel RunnableMap", ({ m, at, args, keywords }: Call) =>
    runnableOf(merged(m, [...args, keywords ?? UNDEFINED], at)),
  ),
  RunnablePassthrough: () => sequence([]),
  "RunnablePassthrough.assign": ({ keywords = UNDEFINED }) =>
    new Lambda((call) => merged(call.m, [argument(call, 0), runnableOf(keywords).invoke(call)], call.at)),
  StrOutputParser: () => new Parser(({ m, at }) => m.unknown(at, TEXT)),
  PydanticOutputParser: (made) => {
    const type = given(made, -1, "pydantic_object");
    return type && new Parser((call) => sampleOf(call, type));
  },
};
