import { END, START } from "@contract-check/core";
import { merged } from "../../../collections/copies.ts";
import { type Constants, type Functions, sharedBy } from "../../../collections/table.ts";
import { MESSAGES_REDUCER } from "../../../langgraph/channels.ts";
import { messageAt, messageWith, someOf } from "../../../langgraph/messages.ts";
import { commandOf, interrupt, overwriteOf, PARENT, sendOf, toolsConditionOn } from "../../../langgraph/signals.ts";
import { callOf } from "../../../values/arguments.ts";
import { type Call, constant, type Native, textOf, UNDEFINED } from "../../../values/values.ts";
import { given } from "../builtins/arguments.ts";
import { BUILT_IN_NAMES } from "./schemas.ts";

export const SIGNAL_CONSTANTS: Constants = {
  START: () => constant(START),
  END: () => constant(END),
  "Command.PARENT": () => constant(PARENT),
  REMOVE_ALL_MESSAGES: () => constant("__remove_all__"),
};

export const SIGNALS: Functions = {
  Command: (call) => commandOf(call, call.keywords ?? UNDEFINED),
  Send: (call) => sendOf(call, given(call, 0, "node"), given(call, 1, "arg")),
  Overwrite: (call) => overwriteOf(call, given(call, 0, "value")),
  ...sharedBy("interrupt NodeInterrupt", (call: Call) =>
    interrupt(callOf(call.m, call.at, [given(call, 0, "value") ?? UNDEFINED])),
  ),
  tools_condition: (call: Call) => {
    const key = given(call, 1, "messages_key");
    return toolsConditionOn(call, key ? textOf(call.m.force(key)) : "messages");
  },
  // A typed dict that is called makes a dict.
  ...sharedBy(BUILT_IN_NAMES.join(" "), ({ m, at, args, keywords }: Call) =>
    merged(m, [...args, keywords ?? UNDEFINED], at),
  ),
};

export const MESSAGES: Functions = {
  ...sharedBy("AIMessage AIMessageChunk HumanMessage SystemMessage ChatMessage", (call: Call, maker: Native) =>
    messageWith(call, call.keywords, maker),
  ),
  ...sharedBy("ToolMessage FunctionMessage", (call: Call, maker: Native) => messageAt(call, "tool", maker)),
  RemoveMessage: (call, maker) => messageAt(call, "removal", maker),
  ...sharedBy("trim_messages filter_messages", (call: Call) => {
    const messages = given(call, 0, "messages");
    return messages && someOf(callOf(call.m, call.at, [messages]));
  }),
  // With options alone it gives the reducer.
  add_messages: (call) => (given(call, 0, "left") ? MESSAGES_REDUCER.apply(call) : MESSAGES_REDUCER),
};
