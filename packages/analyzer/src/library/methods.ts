import { callBack, callMethod, callOf, callValue, callWith, isStatement } from "../evaluator/calls.ts";
import { baseOf } from "../evaluator/classes.ts";
import { negate } from "../evaluator/guards.ts";
import { elementsOf, itemAt, partOf } from "../evaluator/lists.ts";
import { LONGEST_TEXT } from "../evaluator/literals.ts";
import { getMember, lookUp, noteMutation } from "../evaluator/members.ts";
import { ownProperty, setComputed } from "../evaluator/objects.ts";
import { booleanOf, fact, inverted, splitOnNullish } from "../evaluator/tests.ts";
import {
  ABSENT,
  type Call,
  constant,
  type Element,
  HostFunction,
  isCallable,
  type ObjectValue,
  type Primitive,
  UNDEFINED,
  type Unknown,
  type Value,
} from "../evaluator/values.ts";
import { Kind } from "../languages/javascript/compiler.ts";
import { listMethod } from "./list-methods.ts";
import { runnableMethod } from "./runnables.ts";
import { argument, entry, type Methods, sharedBy } from "./table.ts";
import { ToolNode } from "./tools.ts";

function recovered(value: Value, call: Call, handler: Value | undefined): Value {
  const { m, at } = call;
  if (!handler || !m.run) return value;
  const thrown = m.guard("catch");
  const fallback = m.under([thrown], () => callBack(call, handler, m.unknown(at)));
  return m.union([
    { value, when: [negate(thrown)] },
    { value: fallback, when: [thrown] },
  ]);
}

/** Runs the last argument and gives its result, as tracing spans, locks and async contexts do. */
function inContext(receiver: Value, call: Call): Value | undefined {
  const work = call.args.at(-1);
  const isOutside = receiver.kind === "unknown" || receiver.kind === "native";
  return isOutside && work && isCallable(work) ? callBack(call, work, call.m.unknown(call.at)) : undefined;
}

const ON_ANY_VALUE: Methods<Value> = {
  then: (value, call) => recovered(call.args[0] ? callBack(call, call.args[0], value) : value, call, call.args[1]),
  catch: (value, call) => recovered(value, call, call.args[0]),
  finally: (value, call) => (callBack(call, call.args[0]), value),
  // A result type, with one callback for success and one for failure.
  match: (_, call) => {
    const [success, failure] = call.args;
    return success && failure && isCallable(success)
      ? recovered(callBack(call, success, call.m.unknown(call.at)), call, failure)
      : undefined;
  },
  // What a subclass of LangChain's `Runnable` runs its work through.
  _callWithConfig: (self, call) => callValue(argument(call, 0), callWith(call.m, call.at, call.items.slice(1)), self),
  hasOwnProperty: (_: Value, { m, at }: Call) => fact(m, undefined, at),
  ...sharedBy("startActiveSpan startSpan run runWithConfig with runExclusive $transaction transaction", inContext),
};

const ON_FUNCTIONS: Methods<Value> = {
  bind: (callee, { args: [self, ...bound] }) => {
    if (callee.kind === "function")
      return {
        ...callee,
        self: self?.kind === "object" ? self : callee.self,
        bound: [...(callee.bound ?? []), ...bound],
      };
    if (bound.length === 0) return callee;
    return new HostFunction(({ m, at, args }) => callValue(callee, callOf(m, at, [...bound, ...args])));
  },
  call: (callee, { m, at, args, items }) => callValue(callee, callWith(m, at, items.slice(1)), args[0]),
  apply: (callee, { m, at, args }) =>
    callValue(callee, callWith(m, at, elementsOf(m, args[1] ?? UNDEFINED, at)), args[0]),
};

function mapGet(map: ObjectValue, call: Call): Value {
  const { m, at } = call;
  return m.each(argument(call, 0), (key) => {
    if (key.kind !== "constant") return lookUp(m, map, key, at);
    return ownProperty(m, map, String(key.value), at) ?? (m.isShared(map) ? m.unknown(at) : UNDEFINED);
  });
}

/** Entries with equal keys replace each other, so each stands for a filtered list. */
function mapColumn(map: ObjectValue, { m, at }: Call, index: number): Value {
  const pick = (pair: Element): Element => ({
    ...pair,
    value: itemAt(m, pair.value, index, at),
    cut: pair.many ? "filter" : undefined,
  });
  const elements = elementsOf(m, map, at).map(pick);
  return m.list(elements, { edited: elements.some((element) => element.many) });
}

const ON_MAPS: Methods<ObjectValue> = {
  get: mapGet,
  has: (map, call) =>
    call.m.run
      ? fact(call.m, undefined, call.at)
      : booleanOf(call.m, inverted(splitOnNullish(call.m, mapGet(map, call)))),
  set: (map, call) => (setComputed(call.m, map, argument(call, 0), call.args[1] ?? UNDEFINED, call.at), map),
  delete: (map, call) => {
    const key = argument(call, 0);
    if (key.kind === "constant") setComputed(call.m, map, key, ABSENT);
    return fact(call.m, undefined, call.at);
  },
  clear: () => UNDEFINED,
  keys: (map, call) => mapColumn(map, call, 0),
  values: (map, call) => mapColumn(map, call, 1),
  entries: (map, { m, at }) => m.list(elementsOf(m, map, at)),
  forEach: (map, call) => {
    const { m, at } = call;
    const swapped = new HostFunction(({ args: [pair] }) =>
      callBack(call, call.args[0], itemAt(m, pair!, 1, at), itemAt(m, pair!, 0, at)),
    );
    return listMethod(m.list(elementsOf(m, map, at)), "forEach", callOf(m, at, [swapped]));
  },
};

const MAKES_TEXT =
  /^(to(Locale)?(Lower|Upper)Case|trim(Start|End)?|replace(All)?|substring|charAt|toString|toFixed|toISOString)$/;
const OF_TEXT_OR_LIST = /^(slice|concat|at)$/;
const TESTS_TEXT = /^(startsWith|endsWith|includes|indexOf|split)$/;

function constantMethod(text: string, name: string, { m, args }: Call): Value | undefined {
  const given = args.map((value) => m.use(value));
  if (!given.every((value) => value.kind === "constant") || !(name in String.prototype)) return undefined;
  const method = Reflect.get(String.prototype, name) as (...args: Primitive[]) => Primitive | string[];
  const result = method.apply(
    text,
    given.map(({ value }) => value),
  );
  if (Array.isArray(result)) return m.listOf(result.map(constant));
  return String(result).length < LONGEST_TEXT ? constant(result) : undefined;
}

/** `set`, `add` and their kin change a Map or a Set. Awaited, or with their result used, they belong to a client. */
function changesCollection({ origin }: Unknown, name: string, { at }: Call): boolean {
  if (!origin || !/^(set|add|delete|clear)$/.test(name) || at.parent.kind === Kind.AwaitExpression) return false;
  return (isStatement(at) || at.parent.kind === Kind.ArrowFunction) && !origin.root.keys.get(origin.key)?.type.live;
}

function unknownMethod(value: Unknown, name: string, call: Call): Value | undefined {
  const { m, at } = call;
  if (MAKES_TEXT.test(name) || (value.scalar === "text" && OF_TEXT_OR_LIST.test(name)))
    return m.unknown(at, { scalar: "text", rendered: value.rendered });
  if (
    changesCollection(value, name, call) ||
    (value.origin && /^set(Date|Month|FullYear|Hours|Minutes|Seconds|Time)$/.test(name))
  ) {
    noteMutation(value, name, at);
    return m.unknown(at);
  }
  if (value.origin && name === "get") return partOf(m, value, m.subject(), at);
  return listMethod(value, name, call);
}

export function methodOf(receiver: Value, name: string, call: Call): Value | undefined {
  const general = entry(ON_ANY_VALUE, name)?.(receiver, call);
  if (general) return general;
  if (isCallable(receiver)) return entry(ON_FUNCTIONS, name)?.(receiver, call);
  switch (receiver.kind) {
    case "list":
      return listMethod(receiver, name, call);
    case "unknown":
      return runnableMethod(receiver, name, call) ?? unknownMethod(receiver, name, call);
    case "native":
      if (receiver.path.startsWith("global.Array.prototype.")) {
        const borrowed = new HostFunction((inner) =>
          callMethod(argument(call, 0), receiver.path.split(".").at(-1)!, inner),
        );
        return entry(ON_FUNCTIONS, name)?.(borrowed, call);
      }
      return receiver.path.startsWith("global.") ? undefined : runnableMethod(receiver, name, call);
    case "constant": {
      const isKnown = MAKES_TEXT.test(name) || OF_TEXT_OR_LIST.test(name) || TESTS_TEXT.test(name);
      const result =
        typeof receiver.value === "string" && isKnown ? constantMethod(receiver.value, name, call) : undefined;
      return (
        result ?? (MAKES_TEXT.test(name) ? call.m.unknown(call.at, { scalar: "text", rendered: true }) : undefined)
      );
    }
    case "object": {
      if (receiver.tag === "Map") return entry(ON_MAPS, name)?.(receiver, call);
      const base = baseOf(call.m, receiver);
      // A subclass of `ToolNode` puts its own work in `run`.
      const own =
        base instanceof ToolNode && name === "invoke" ? getMember(call.m, receiver, "run", call.at) : undefined;
      if (own?.kind === "function") return callValue(own, call, receiver);
      if (base?.kind === "host") return base.method?.(name, call);
      return receiver.instanceOf && name !== "invoke" ? runnableMethod(receiver, name, call) : undefined;
    }
    default:
      return undefined;
  }
}
