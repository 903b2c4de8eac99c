import { END, holdsMessages, START } from "@contract-check/core";
import { elementsOf } from "../evaluator/lists.ts";
import { getMember } from "../evaluator/members.ts";
import { objectOf, ownProperty } from "../evaluator/objects.ts";
import { fact } from "../evaluator/tests.ts";
import { escape } from "../evaluator/unknown-calls.ts";
import { type Call, constant, type ObjectValue, UNDEFINED, type Unknown, type Value } from "../evaluator/values.ts";
import { merged } from "./copies.ts";
import { argument, type Constants, type Functions, sharedBy } from "./table.ts";

export const PARENT = "__parent__";

export const SIGNAL_CONSTANTS: Constants = {
  START: () => constant(START),
  END: () => constant(END),
  "Command.PARENT": () => constant(PARENT),
};

function tagged({ m, at, args }: Call, tag: ObjectValue["tag"], ...names: string[]): ObjectValue {
  return {
    ...objectOf(
      m,
      names.map((name, index) => [name, args[index] ?? UNDEFINED]),
      at,
    ),
    tag,
  };
}

function interrupt({ m, at, args }: Call): Value {
  if (m.run) m.run.interrupts = true;
  for (const value of args) escape(value, at);
  return m.unknown(at);
}

export const SIGNALS: Functions = {
  Command: (call) => ({ ...merged(call.m, [argument(call, 0)], call.at), tag: "Command" }),
  Send: (call) => tagged(call, "Send", "node", "args"),
  Overwrite: (call) => tagged(call, "Overwrite", "value"),
  isCommand: (call) =>
    call.m.each(argument(call, 0), (one) =>
      one.kind === "unknown"
        ? fact(call.m, `${one.subject} is Command`, call.at)
        : constant(one.kind === "object" && one.tag === "Command"),
    ),
  ...sharedBy("interrupt NodeInterrupt", interrupt),
  getCurrentTaskInput: ({ m }) => m.run?.state,
  toolsCondition: ({ m, at, args }) => {
    getMember(m, args[0] ?? UNDEFINED, "messages", at);
    return m.anyOf([constant("tools"), constant(END)]);
  },
};

export function message({ m, at }: Pick<Call, "m" | "at">, kind: Unknown["message"]): Unknown {
  return m.unknown(at, { message: kind, present: true });
}

function hasIdFromState({ m, args: [fields] }: Call): boolean {
  const id = fields?.kind === "object" ? ownProperty(m, fields, "id") : undefined;
  const isOfMessage = (value: Value): boolean =>
    value.kind === "unknown" &&
    value.origin !== undefined &&
    holdsMessages(value.origin.root.keys.get(value.origin.key));
  return id !== undefined && m.options(id).some(({ value }) => isOfMessage(value));
}

/** Helpers that keep some of a list of messages. */
function someOf(call: Call): Value | undefined {
  const { m, at } = call;
  const list = argument(call, 0);
  return list.kind === "object"
    ? undefined
    : m.list(
        elementsOf(m, list, at).map((element) => ({ ...element, cut: "slice" })),
        { edited: true },
      );
}

export const MESSAGES: Functions = {
  ...sharedBy("AIMessage AIMessageChunk HumanMessage SystemMessage ChatMessage", (call: Call) =>
    message(call, hasIdFromState(call) ? "revision" : "plain"),
  ),
  ...sharedBy("ToolMessage FunctionMessage", (call: Call) => message(call, "tool")),
  RemoveMessage: (call) => message(call, "removal"),
  ...sharedBy("trimMessages filterMessages", someOf),
};
