import type { Methods } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { callOf, callWith } from "../../../values/arguments.ts";
import { elementsOf } from "../../../values/lists.ts";
import { HostFunction, UNDEFINED, type Value } from "../../../values/values.ts";

export const ON_FUNCTIONS: Methods<Value> = {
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
