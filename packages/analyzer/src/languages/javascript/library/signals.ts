import { END, START } from "@contract-check/core";
import { type Constants, type Functions, sharedBy } from "../../../collections/table.ts";
import { messageAt, messageWith, someOf } from "../../../langgraph/messages.ts";
import { nodeRunOf } from "../../../langgraph/node-run.ts";
import {
  COMMAND,
  commandOf,
  interrupt,
  overwriteOf,
  PARENT,
  sendOf,
  toolsCondition,
} from "../../../langgraph/signals.ts";
import { argument } from "../../../values/arguments.ts";
import { fact } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { type Call, constant, type Native } from "../../../values/values.ts";

export const SIGNAL_CONSTANTS: Constants = {
  START: () => constant(START),
  END: () => constant(END),
  "Command.PARENT": () => constant(PARENT),
};

export const SIGNALS: Functions = {
  Command: (call) => commandOf(call, argument(call, 0)),
  Send: (call) => sendOf(call, call.args[0], call.args[1]),
  Overwrite: (call) => overwriteOf(call, call.args[0]),
  isCommand: (call) =>
    call.m.each(argument(call, 0), (one) =>
      one.kind === "unknown"
        ? fact(call.m, SUBJECTS.instance(one.subject, COMMAND), call.at)
        : constant(one.kind === "object" && one.tag === COMMAND),
    ),
  ...sharedBy("interrupt NodeInterrupt", interrupt),
  getCurrentTaskInput: ({ m }) => nodeRunOf(m)?.state,
  toolsCondition,
};

export const MESSAGES: Functions = {
  ...sharedBy("AIMessage AIMessageChunk HumanMessage SystemMessage ChatMessage", (call: Call, maker: Native) =>
    messageWith(call, call.args[0], maker),
  ),
  ...sharedBy("ToolMessage FunctionMessage", (call: Call, maker: Native) => messageAt(call, "tool", maker)),
  RemoveMessage: (call, maker) => messageAt(call, "removal", maker),
  ...sharedBy("trimMessages filterMessages", someOf),
};
