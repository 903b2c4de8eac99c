import type { Gap } from "@contract-check/core";
import { merged } from "../../../collections/copies.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { methodOf } from "../../../evaluator/classes.ts";
import { ofKind, type Parameter } from "../../../ir/nodes.ts";
import { excerpt, locateHead, type Place } from "../../../ir/places.ts";
import { argument, callOf, callWith, shifted } from "../../../values/arguments.ts";
import type { Machine } from "../../../values/machine.ts";
import { gapBehind } from "../../../values/unknowns.ts";
import { type Call, type Closure, Host, HostFunction, type Value } from "../../../values/values.ts";
import { given, NONE, passed } from "./arguments.ts";

/** What `functools.partial` gives. */
export class Partial extends Host {
  constructor(
    readonly callee: Value,
    private readonly first: Call,
  ) {
    super();
  }

  override apply(call: Call): Value {
    const { m, at, scope } = call;
    const named = [this.first.keywords, call.keywords].filter((keywords) => keywords !== undefined);
    const keywords = named.length > 1 ? merged(m, named, at) : named[0];
    return callValue(this.callee, { ...callWith(m, at, [...this.first.items, ...call.items], scope), keywords });
  }
}

export interface Signature {
  closure: Closure;
  /** Without the one that a bound method has been given. */
  parameters: Parameter[];
}

/** The function whose parameters a callable shows, as `inspect.signature` finds it. */
export function signatureOf(m: Machine, callable: Value, throughPartial = false): Signature | undefined {
  const value = m.force(callable);
  if (value instanceof Partial) return throughPartial ? signatureOf(m, value.callee, true) : undefined;
  if (value.kind === "object" && value.instanceOf) {
    const method = methodOf(m, value.instanceOf, value, "__call__", value.instanceOf.node);
    return method && signatureOf(m, method, throughPartial);
  }
  if (value.kind !== "function") return undefined;
  const inner = value.wraps
    ? signatureOf(m, value.wraps, throughPartial)
    : { closure: value, parameters: value.node.parameters };
  return inner && { ...inner, parameters: inner.parameters.slice(value.bound?.length ?? 0) };
}

/** Its `__name__`. */
export function nameOf(m: Machine, named: Value): string | undefined {
  const value = m.force(named);
  if (value.kind === "class") return value.node.name;
  if (value.kind !== "function") return undefined;
  return value.wraps ? nameOf(m, value.wraps) : value.node.role === "inline" ? "<lambda>" : value.node.name;
}

function wrapping(wrapper: Value, wraps: Value | undefined): Value {
  return wrapper.kind === "function" ? { ...wrapper, wraps } : wrapper;
}

export const UNCHANGED = new HostFunction(({ args }) => args[0] ?? NONE);

/** A decorator that leaves a function's arguments and result as they are, with or without settings of its own. */
function transparent(call: Call): Value {
  const first = given(call, 0);
  const decorates = first?.kind === "function" || first?.kind === "class" || first instanceof Partial;
  return decorates || (first && call.at.kind !== "call") ? first : UNCHANGED;
}

const TRANSPARENT = [
  "functools.lru_cache functools.cache contextlib.contextmanager contextlib.asynccontextmanager",
  "builtins.staticmethod typing.final typing.override typing.no_type_check typing.runtime_checkable typing.deprecated",
  "warnings.deprecated enum.unique functools.total_ordering",
  "langsmith.traceable langsmith.run_helpers.traceable langfuse.observe langfuse.decorators.observe",
  "opik.track mlflow.trace weave.op logfire.instrument sentry_sdk.trace braintrust.traced lmnr.observe",
  "traceloop.sdk.decorators.task traceloop.sdk.decorators.workflow traceloop.sdk.decorators.agent",
  "tenacity.retry backoff.on_exception backoff.on_predicate stamina.retry retry.retry retrying.retry",
  "beartype.beartype typeguard.typechecked streamlit.cache_resource streamlit.cache_data async_lru.alru_cache",
].join(" ");

export const FUNCTOOLS: Functions = {
  ...sharedBy(TRANSPARENT, transparent),
  "functools.partial": (call) => call.args[0] && new Partial(call.args[0], shifted(call)),
  "functools.wraps": (call) => new HostFunction((inner) => wrapping(argument(inner, 0), passed(call, 0, "wrapped"))),
  "functools.update_wrapper": (call) => wrapping(argument(call, 0), passed(call, 1, "wrapped")),
};

/** Applies a decorator. One that is not known may give anything for a function, but leaves a class's fields as they are. */
export function decorate(m: Machine, subject: Value, decorator: Value, at: Place): Value {
  const [plain, known] = [m.force(subject), m.force(decorator)];
  const result = m.force(callValue(known, callOf(m, at, [plain])));
  if (result.kind !== "unknown") return result;
  if (plain.kind === "class") return plain;
  const written = ofKind(at, "step")?.operand ?? at;
  const gap: Gap = {
    cause: "run-time",
    reason: `what the decorator ${excerpt(written)} gives is not known`,
    location: locateHead(written),
  };
  return { ...result, cause: gapBehind(result) ?? gap };
}
