import type { Methods } from "../../../collections/table.ts";
import { callBack } from "../../../evaluator/calls.ts";
import { negate, since } from "../../../values/guards.ts";
import { handling, signalsFrom } from "../../../values/signals.ts";
import { type Call, HostFunction, type Option, UNDEFINED, type Value } from "../../../values/values.ts";

export function recovered(value: Value, call: Call, handler: Value | undefined): Value {
  const { m, at } = call;
  if (!handler || m.isWiring) return value;
  const thrown = m.guard("catch");
  const error = m.unknown(at);
  const fallback = handling(m, signalsFrom(m, at), at, error, () =>
    m.under([thrown], () => callBack(call, handler, error)),
  );
  return m.union([
    { value, when: [negate(thrown)] },
    { value: fallback, when: [thrown] },
  ]);
}

export function promised(call: Call): Value {
  const { m, at } = call;
  const results: Option[] = [];
  const entry = m.path;
  const resolve = new HostFunction(({ args }) => {
    results.push({ value: args[0] ?? UNDEFINED, when: since(m.path, entry) });
    return UNDEFINED;
  });
  m.under([], () => callBack(call, call.args[0], resolve, m.unknown(at)));
  return results.length > 0 ? m.union(results) : m.unknown(at);
}

/** A promise stands for its result, so any value has these. */
export const ON_PROMISES: Methods<Value> = {
  then: (value, call) => recovered(call.args[0] ? callBack(call, call.args[0], value) : value, call, call.args[1]),
  catch: (value, call) => recovered(value, call, call.args[0]),
  finally: (value, call) => (callBack(call, call.args[0]), value),
};
