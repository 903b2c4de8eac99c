import type { Schema } from "@contract-check/core";
import { merged } from "../../../collections/copies.ts";
import { type Constants, type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { ofKind, ungrouped } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import {
  Channel,
  type ChannelFacts,
  type DeclaredType,
  MESSAGES_REDUCER,
  messagesChannel,
} from "../../../langgraph/channels.ts";
import { isFalse } from "../../../langgraph/settings.ts";
import { argument } from "../../../values/arguments.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf, propertiesOf, setting } from "../../../values/objects.ts";
import { type Call, Host, type ObjectValue, OUTSIDE_ANY_RUN, type Value } from "../../../values/values.ts";
import { written, type WrittenType } from "../semantics/types.ts";
import { declaredAs } from "./declared-types.ts";
import { ZodType } from "./zod.ts";

/** The first type argument written on an expression, as in `Annotation<string>`. */
export function typeArgumentOf(m: Machine, place: Place | undefined): WrittenType | undefined {
  const node = ofKind(place, "entry")?.value ?? place;
  const inner = ungrouped(node);
  const call = ofKind(ofKind(inner, "chain")?.links.at(-1) ?? inner, "call");
  const type = ofKind(node, "group")?.typeArgument ?? call?.typeArgument;
  const scope = type && m.modules.get(type.file.path)?.scope;
  return scope && written({ node: type, scope });
}

export function declaredAt(m: Machine, place: Place | undefined): DeclaredType | undefined {
  return declaredAs(typeArgumentOf(m, place));
}

/** `Annotation.Root` or `StateSchema`. */
export class SchemaValue extends Host {
  private normalized?: ObjectValue;

  constructor(
    readonly style: Schema["style"],
    private readonly declared: Value,
    readonly at?: Place,
  ) {
    super();
  }

  fields(m: Machine): ObjectValue {
    return (this.normalized ??= m.within(OUTSIDE_ANY_RUN, () => {
      const declared = m.force(this.declared);
      const fields = declared.kind === "object" ? declared : merged(m, [declared], this.at);
      // `Annotation<T>` has its type only where it is written, and a field can be passed on from here.
      for (const option of propertiesOf(m, fields).flatMap(([, options]) => options)) {
        if (isBareAnnotation(option.value)) option.value = new Channel({ type: declaredAt(m, option.at) });
      }
      return fields;
    }));
  }

  override member(m: Machine, name: string): Value | undefined {
    return name === "spec" || name === "fields" ? this.fields(m) : undefined;
  }
}

export function isBareAnnotation(value: Value): boolean {
  return value.kind === "native" && value.path === "lang.Annotation";
}

/** A key declared by `{ reducer, default }`, or by the older `value`. */
export function channelFrom(m: Machine, options: Value, at: Place | undefined, type?: DeclaredType): Channel {
  const isUnread = m
    .options(options)
    .some(({ value }) => value.kind === "unknown" || (value.kind === "object" && value.rests.length > 0));
  const reducer = setting(m, options, "reducer") ?? setting(m, options, "value") ?? (isUnread ? "opaque" : undefined);
  if (typeof reducer === "object" && isData(reducer)) {
    const place =
      options.kind === "object" ? (options.cells.get("reducer") ?? options.cells.get("value"))?.options[0]?.at : at;
    const remedy = "Give it a reducer function, and put the starting value in default: () => ….";
    const isSet = reducer.kind !== "constant" || Boolean(reducer.value);
    const dropped = { throws: true, cause: "its value is not a function", remedy, at: place, declaredAt: place };
    return new Channel({ type, at, dropped: isSet ? dropped : undefined });
  }
  const initial = setting(m, options, "default");
  return new Channel({
    reducer,
    hasDefault: reducer !== undefined && (isUnread || initial !== undefined),
    initial,
    type,
    at,
  });
}

function isData({ kind }: Value): boolean {
  return kind === "constant" || kind === "list" || kind === "object";
}

function typed(call: Call, facts: ChannelFacts): Channel {
  const { m, at, args } = call;
  const type = hostIn(m, args[0], ZodType);
  return new Channel({
    hasDefault: type?.facts.hasDefault,
    initial: type?.facts.initial,
    ...facts,
    type: type ?? declaredAt(m, at),
    at,
  });
}

function unguarded(guard: Value | undefined): "last" | undefined {
  return isFalse(guard) ? "last" : undefined;
}

/** A schema of the library's own: messages, and some keys without a reducer. */
function withMessages(m: Machine, ...names: string[]): SchemaValue {
  const others = names.map((name): [string, Value] => [name, new Channel({})]);
  return new SchemaValue("built-in", objectOf(m, [["messages", messagesChannel()], ...others]));
}

export const CHANNEL_CONSTANTS: Constants = {
  MessagesAnnotation: withMessages,
  ...sharedBy("messagesStateReducer addMessages", () => MESSAGES_REDUCER),
  MessagesValue: messagesChannel,
  MessagesDeltaValue: messagesChannel,
  SwarmState: (m) => withMessages(m, "activeAgent"),
  CopilotKitStateAnnotation: (m) => withMessages(m, "copilotkit"),
};

export const CHANNELS: Functions = {
  ...sharedBy("messagesStateReducer addMessages", MESSAGES_REDUCER.apply),
  Annotation: (call) => channelFrom(call.m, argument(call, 0), call.at, declaredAt(call.m, call.at)),
  "Annotation.Root": (call) => new SchemaValue("annotation", argument(call, 0), call.at),
  StateSchema: (call) => new SchemaValue("state-schema", argument(call, 0), call.at),
  createReactAgentAnnotation: ({ m }) => withMessages(m, "structuredResponse"),
  ReducedValue: (call) => typed(call, { reducer: setting(call.m, call.args[1], "reducer") ?? "opaque" }),
  DeltaValue: (call) => typed(call, { reducer: "opaque" }),
  DeltaChannel: (call) => typed(call, { reducer: "opaque" }),
  UntrackedValue: (call) =>
    typed(call, { lifetime: "untracked", reducer: unguarded(setting(call.m, call.args[1], "guard")) }),
  UntrackedValueChannel: (call) =>
    typed(call, { lifetime: "untracked", reducer: unguarded(setting(call.m, call.args[0], "guard")) }),
  LastValue: (call) => typed(call, { hasDefault: call.args.length > 0 }),
  BinaryOperatorAggregate: (call) => typed(call, { reducer: argument(call, 0), hasDefault: call.args.length > 1 }),
  AnyValue: (call) => typed(call, { lifetime: "one-step", reducer: "last" }),
  EphemeralValue: (call) => typed(call, { lifetime: "one-step", reducer: unguarded(call.args[0]) }),
  Topic: (call) => {
    const accumulate = setting(call.m, call.args[0], "accumulate");
    if (!accumulate || isFalse(accumulate))
      return new Channel({ lifetime: "one-step", reducer: "opaque", at: call.at });
    return new Channel({ reducer: setting(call.m, call.args[0], "unique") ? "opaque" : "append", at: call.at });
  },
};
