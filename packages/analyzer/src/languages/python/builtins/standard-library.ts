import { deepCopy } from "../../../collections/copies.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import { callMethod } from "../../../evaluator/calls.ts";
import { load } from "../../../evaluator/expressions.ts";
import { getMember } from "../../../evaluator/members.ts";
import type { Place } from "../../../ir/places.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import { anyItem, elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { copyObject } from "../../../values/objects.ts";
import { choose, splitOnNullish } from "../../../values/splits.ts";
import { NUMBER, storyOf } from "../../../values/unknowns.ts";
import { type Call, HostFunction, textOf, type Value } from "../../../values/values.ts";
import { given, NONE, option } from "./arguments.ts";
import { shapeOf } from "./fields.ts";
import { copiedAs } from "./lists.ts";
import { rendered, serialized } from "./texts.ts";
import { copyOfUnknown } from "./unknown-methods.ts";

const ENVIRONMENT = "os.environ";

export function environmentVariable(value: Value): string | undefined {
  return value.kind === "native" ? /^os\.environ\.(\w+)$/.exec(value.path)?.[1] : undefined;
}

/** `os.environ[name]`, if that is what is asked for. */
export function environmentItem(m: Machine, owner: string, key: Value, at: Place): Value | undefined {
  if (owner !== ENVIRONMENT) return undefined;
  const name = textOf(m.use(key));
  return name === undefined ? m.unknown(at) : { kind: "native", path: `${ENVIRONMENT}.${name}`, module: "os" };
}

function getenv(call: Call): Value {
  const { m, at } = call;
  const value = environmentItem(m, ENVIRONMENT, given(call, 0, "key") ?? NONE, at)!;
  const fallback = option(call, 1, "default");
  return fallback
    ? choose(
        m,
        splitOnNullish(m, value),
        () => fallback,
        () => value,
      )
    : value;
}

function shallowCopy(call: Call): Value {
  const { m, at } = call;
  return m.each(argument(call, 0), (value) => {
    if (value.kind === "list") return copiedAs(m, value, value.form, at);
    if (value.kind === "unknown") return copyOfUnknown(m, value, at);
    if (value.kind !== "object") return value;
    // A default is made when it is first read, and the copy has to share it.
    const fields = value.instanceOf && !value.source ? shapeOf(m, value.instanceOf).fields : [];
    for (const { name } of fields) getMember(m, value, name, at);
    return copyObject(m, value);
  });
}

function operation(operator: string, inPlace = false): (call: Call) => Value {
  return ({ m, at, args: [left = NONE, right = NONE] }) => m.semantics.operate(m, operator, left, right, at, inPlace);
}

export const STANDARD_LIBRARY: Functions = {
  ...sharedBy("os.getenv os.environ.get", getenv),
  "copy.copy": shallowCopy,
  "copy.deepcopy": (call) =>
    call.m.each(argument(call, 0), (value) => {
      const copy = deepCopy(call.m, value);
      return value.kind === "object" && copy.kind === "object"
        ? { ...copy, instanceOf: value.instanceOf, tag: value.tag }
        : copy;
    }),
  "json.dumps": (call) => serialized(call, call.args[0] ?? NONE),
  "json.loads": ({ m, args: [text] }) => {
    const original = storyOf(text, "serialized")?.value;
    return original && deepCopy(m, original);
  },
  ...sharedBy("operator.add operator.concat", operation("+")),
  ...sharedBy("operator.iadd operator.iconcat", operation("+", true)),
  "operator.or_": operation("|"),
  "operator.ior": operation("|", true),
  "operator.itemgetter": (call) =>
    call.args.length === 1
      ? new HostFunction(({ m, at, args }) => m.semantics.item(m, args[0] ?? NONE, call.args[0]!, at))
      : undefined,
  ...sharedBy(
    "time.time time.monotonic time.perf_counter random.random random.randint random.uniform",
    ({ m, at }: Call) => m.unknown(at, NUMBER),
  ),
  "random.choice": (call) => anyItem(call.m, elementsOf(call.m, argument(call, 0), call.at), call.at),
  "random.shuffle": (call) => callMethod(argument(call, 0), "sort", callOf(call.m, call.at, [])),
  "textwrap.dedent": (call) => rendered(call, call.args),
  "importlib.import_module": (call) =>
    call.scope && call.args.length === 1 ? load(call.m, argument(call, 0), call.at, call.scope) : undefined,
};
