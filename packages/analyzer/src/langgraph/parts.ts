import type { Part } from "@contract-check/core";
import { merged } from "../collections/copies.ts";
import { getMember } from "../evaluator/members.ts";
import type { Place } from "../ir/places.ts";
import { argument, callOf } from "../values/arguments.ts";
import { objectOf } from "../values/objects.ts";
import { raiseSignal } from "../values/signals.ts";
import { SOME_OBJECT } from "../values/unknowns.ts";
import { type Call, type Guard, HostFunction, type ObjectValue, type Value } from "../values/values.ts";
import type { DeclaredSchema } from "./channels.ts";
import { messageAt } from "./messages.ts";
import { PAUSE } from "./signals.ts";

/** A function that the library calls with state. */
export interface Code {
  action: Value;
  at: Place;
  /** Turns the call that a node would get, with the state first, into the one that this function gets. */
  callWith?: (call: Call) => Call;
}

/** A tool or a wrapper, as the node that runs it knows it. */
export interface PartCall extends Code, Pick<Part, "role" | "repeats"> {
  name: string;
  /** The guards under which it is there at all. */
  when: Guard[];
  /** Its keys, where it is not given all that its node is. */
  input?: () => DeclaredSchema | undefined;
  /** `action` is not its function but the thing itself, which could not be read. */
  isUnread?: boolean;
  /** The key under which a tool's command has to answer the call. */
  messagesKey?: string;
}

/** An object with some known properties, and others that do not matter to state. */
export function openObject({ m, at }: Call, properties: Record<string, Value>): ObjectValue {
  return { ...objectOf(m, Object.entries(properties)), rests: [m.unknown(at, SOME_OBJECT)] };
}

/** The request and the handler that a wrapper is given. What the handler runs is a part of its own. */
export function requestFor(call: Call, role: "tool-wrapper" | "model-wrapper"): Call {
  const { m, at } = call;
  const state = argument(call, 0);
  const request: ObjectValue = openObject(call, {
    state,
    ...(role === "model-wrapper" && { messages: getMember(m, state, "messages", at) }),
    override: new HostFunction(({ keywords }) => merged(m, keywords ? [request, keywords] : [request])),
  });
  const handler = new HostFunction((inner) => {
    // What the wrapper has assigned to its copy of the state is there for the handler to read.
    if (state.kind === "object") for (const key of state.cells.keys()) state.source?.root.observer?.reread?.(key);
    if (role === "tool-wrapper") raiseSignal(m, PAUSE, inner.at, "tool");
    return messageAt(inner, role === "tool-wrapper" ? "tool" : "plain");
  });
  return callOf(m, at, [request, handler]);
}
