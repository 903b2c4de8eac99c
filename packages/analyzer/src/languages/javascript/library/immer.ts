import { deepCopy } from "../../../collections/copies.ts";
import type { Functions } from "../../../collections/table.ts";
import { callBack } from "../../../evaluator/calls.ts";
import { argument } from "../../../values/arguments.ts";

export const IMMER: Functions = {
  produce: (call) => {
    if (call.args.length < 2) return undefined;
    const draft = deepCopy(call.m, argument(call, 0));
    callBack(call, call.args[1], draft);
    return draft;
  },
};
