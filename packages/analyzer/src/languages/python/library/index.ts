import { END, START } from "@contract-check/core";
import { type Constants, entry, type Functions } from "../../../collections/table.ts";
import { sendOf } from "../../../langgraph/signals.ts";
import type { Machine } from "../../../values/machine.ts";
import { type Call, constant, type Native, type Value } from "../../../values/values.ts";

const CONSTANTS: Constants = { START: () => constant(START), END: () => constant(END) };
const FUNCTIONS: Functions = { Send: (call) => sendOf(call, call.args[0], call.args[1]) };

function nameOf({ path }: Native): string {
  return path.startsWith("langgraph.") ? path.split(".").at(-1)! : "";
}

/** The value of a name of the library that is more than a name. */
export function libraryConstant(m: Machine, native: Native): Value | undefined {
  return entry(CONSTANTS, nameOf(native))?.(m);
}

export function libraryCall(native: Native, call: Call): Value | undefined {
  return entry(FUNCTIONS, nameOf(native))?.(call, native);
}

export function libraryMethod(receiver: Value, name: string, call: Call): Value | undefined {
  return receiver.kind === "host" ? receiver.method?.(name, call) : undefined;
}
