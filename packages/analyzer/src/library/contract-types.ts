import { callValue } from "../evaluator/calls.ts";
import { elementsOf } from "../evaluator/lists.ts";
import { setting } from "../evaluator/objects.ts";
import { type Call, HostFunction, textOf, type Value } from "../evaluator/values.ts";
import { Compiled } from "./builder.ts";
import { argument, type Functions } from "./table.ts";

/** A function with the keys that it declares to own. */
export class DeclaredNode extends HostFunction {
  constructor(
    readonly action: Value,
    readonly writes: string[],
  ) {
    super((call) => callValue(action, call));
  }
}

function keysUnder({ m, args }: Call, option: string): string[] | undefined {
  const list = setting(m, args[2], option);
  return list && elementsOf(m, list).flatMap(({ value }) => textOf(value) ?? []);
}

/** The four calls of `contract-check/types`, which return what they are given. */
export const CONTRACT_TYPES: Functions = {
  node: (call) => {
    const writes = keysUnder(call, "writes");
    return writes ? new DeclaredNode(argument(call, 1), writes) : argument(call, 1);
  },
  wall: (call) =>
    call.m.each(argument(call, 1), (child) =>
      child instanceof Compiled ? new Compiled(child.builder, keysUnder(call, "share")) : child,
    ),
  parallel: (call) => argument(call, 1),
  checked: (call) => argument(call, 0),
};
