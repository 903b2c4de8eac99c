import { getMember } from "../evaluator/members.ts";
import type { Place } from "../ir/places.ts";
import { argument } from "../values/arguments.ts";
import type { Machine } from "../values/machine.ts";
import { objectOf } from "../values/objects.ts";
import { type Call, type Guard, Host, HostFunction, type Single, type Value } from "../values/values.ts";
import type { ChannelFacts, DeclaredSchema } from "./channels.ts";
import { messageAt } from "./messages.ts";
import type { Code } from "./parts.ts";
import { commandOf, interrupt } from "./signals.ts";
import { itemsIn, Tool } from "./tools.ts";

export const HOOK_NAMES = ["beforeAgent", "beforeModel", "afterModel", "afterAgent"] as const;
export type HookName = (typeof HOOK_NAMES)[number];

export const JUMPS = ["model", "tools", "end"];

export interface Hook extends Code {
  canJumpTo: string[];
  /** It may make any of those jumps, whatever it returns. */
  mayJump?: boolean;
}

export interface Middleware {
  name: string;
  /** Where it is made. */
  at: Place;
  /** The guards under which an agent has it. */
  when: Guard[];
  schema?: () => DeclaredSchema | undefined;
  /** Its schema lets other keys through. */
  showsWrappersAll?: boolean;
  hooks: Partial<Record<HookName, Hook>>;
  wrapModelCall?: Code;
  wrapToolCall?: Code;
  tools?: Value;
  /** The middleware itself, or a part of it, that could not be read. */
  unread?: Value;
  /** A library table describes it, and leaves out the wrappers that write nothing. */
  isFromTable?: boolean;
}

/** A middleware that a library table describes. */
export class KnownMiddleware extends Host {
  constructor(readonly middleware: Middleware) {
    super();
  }
}

const UNREAD = "unread middleware";

export function middlewareIn(
  m: Machine,
  list: Value,
  near: Place,
  read: (value: Single, at: Place) => Middleware | undefined,
): Middleware[] {
  const all = itemsIn(m, list, near).map(({ value, when, at }) => {
    const known = value instanceof KnownMiddleware ? value.middleware : m.under(when, () => read(value, at));
    return { ...(known ?? { name: UNREAD, at, hooks: {}, unread: value }), when };
  });
  // One stands for all that are wholly unknown.
  const unknown = all.filter(({ name }) => name === UNREAD);
  return all.filter((one) => one.name !== UNREAD || one === unknown[0]);
}

/** What a middleware of the library does to state. Tools and wrappers that write nothing are left out. */
export interface MiddlewareFacts {
  name: string;
  keys?: Record<string, ChannelFacts>;
  hooks?: Partial<Record<HookName, { writes?: string[]; canJumpTo?: string[]; pauses?: boolean }>>;
  /** The keys that each of its tools writes. */
  tools?: Record<string, string[]>;
  /** The keys that its wrapper of the model writes. */
  modelWrites?: string[];
}

/** Some new value for each key, made from the old one. */
function updateOf(call: Call, keys: string[], messages: Value): Value {
  const { m, at } = call;
  for (const key of keys) getMember(m, argument(call, 0), key, at);
  return objectOf(
    m,
    keys.map((key) => [key, key === "messages" ? m.listOf([messages]) : m.unknown(at)]),
    at,
  );
}

export function libraryMiddleware(
  { m, at }: Pick<Call, "m" | "at">,
  { name, keys = {}, hooks = {}, tools = {}, modelWrites }: MiddlewareFacts,
): KnownMiddleware {
  const madeHooks = Object.entries(hooks).map(([hook, { writes = [], canJumpTo = [], pauses }]): [string, Hook] => {
    const action = new HostFunction((call) => {
      if (pauses) interrupt({ ...call, args: [] });
      return m.anyOf([m.object(at), updateOf(call, writes, messageAt(call, "revision"))]);
    });
    return [hook, { action, at, canJumpTo, mayJump: true }];
  });
  const commanding = (writes: string[]): Code => ({
    at,
    action: new HostFunction((call) =>
      commandOf(call, objectOf(m, [["update", updateOf(call, writes, messageAt(call, "tool"))]])),
    ),
  });
  const madeTools = Object.entries(tools).map(
    ([tool, writes]) => new Tool({ ...commanding([...writes, "messages"]), name: tool, isSerial: true }),
  );
  const declared = Object.entries(keys).map(([key, facts]) => ({ name: key, at, facts }));
  return new KnownMiddleware({
    name,
    at,
    when: [],
    schema: () => ({ style: "built-in", at, keys: declared }),
    hooks: Object.fromEntries(madeHooks),
    isFromTable: true,
    wrapModelCall: modelWrites && commanding(modelWrites),
    tools: madeTools.length > 0 ? m.listOf(madeTools) : undefined,
  });
}
