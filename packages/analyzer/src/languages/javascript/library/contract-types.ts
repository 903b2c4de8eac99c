import type { Functions } from "../../../collections/table.ts";
import { Compiled } from "../../../langgraph/builder.ts";
import { DeclaredNode } from "../../../langgraph/declared-node.ts";
import { argument } from "../../../values/arguments.ts";
import { elementsOf } from "../../../values/lists.ts";
import { setting } from "../../../values/objects.ts";
import { type Call, textOf } from "../../../values/values.ts";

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
