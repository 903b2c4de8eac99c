import type { Schema, StateKey } from "@contract-check/core";
import type { Machine } from "../evaluator/machine.ts";
import { objectOf, propertiesOf, setting } from "../evaluator/objects.ts";
import { fileOf, isTransparent } from "../languages/javascript/syntax.ts";
import {
  type Call,
  Host,
  type Native,
  type ObjectValue,
  OUTSIDE_ANY_RUN,
  type TypeReference,
  type Value,
} from "../evaluator/values.ts";
import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { merged } from "./copies.ts";
import { argument, type Constants, type Functions, hostIn } from "./table.ts";
import { ZodType } from "./zod.ts";

export const MESSAGES_REDUCER: Native = {
  kind: "native",
  path: "lang.messagesStateReducer",
  module: "@langchain/langgraph",
};

export interface ChannelFacts {
  /** `last`: several writes in a step are allowed, and the last is kept. `opaque`: they are merged in another way. */
  reducer?: Value | "last" | "opaque";
  lifetime?: StateKey["lifetime"];
  hasDefault?: boolean;
  type?: TypeReference | ZodType;
  at?: Syntax.Node;
}

/** The declaration of one state key. */
export class Channel extends Host {
  constructor(readonly facts: ChannelFacts) {
    super();
  }
}

/** The first type argument written on an expression, as in `Annotation<string>`. */
export function typeArgumentOf(m: Machine, written: Syntax.Node | undefined): TypeReference | undefined {
  let node = written && ts.isPropertyAssignment(written) ? written.initializer : written;
  while (node && isTransparent(node) && !ts.isExpressionWithTypeArguments(node)) node = node.expression;
  const type = (node as Syntax.NodeWithTypeArguments | undefined)?.typeArguments?.[0];
  const scope = type && m.modules.get(fileOf(type).fileName)?.scope;
  return scope && { node: type, scope };
}

/** `Annotation.Root` or `StateSchema`. */
export class SchemaValue extends Host {
  private normalized?: ObjectValue;

  constructor(
    readonly style: Schema["style"],
    private readonly declared: Value,
    readonly at?: Syntax.Node,
  ) {
    super();
  }

  fields(m: Machine): ObjectValue {
    return (this.normalized ??= m.within(OUTSIDE_ANY_RUN, () => {
      const declared = m.force(this.declared);
      const fields = declared.kind === "object" ? declared : merged(m, [declared], this.at);
      // `Annotation<T>` has its type only where it is written, and a field can be passed on from here.
      for (const option of propertiesOf(m, fields).flatMap(([, options]) => options)) {
        if (isBareAnnotation(option.value)) option.value = new Channel({ type: typeArgumentOf(m, option.at) });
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
export function channelFrom(m: Machine, options: Value, at: Syntax.Node | undefined, type?: TypeReference): Channel {
  const isUnread = m
    .options(options)
    .some(({ value }) => value.kind === "unknown" || (value.kind === "object" && value.rests.length > 0));
  const reducer = setting(m, options, "reducer") ?? setting(m, options, "value") ?? (isUnread ? "opaque" : undefined);
  return new Channel({
    reducer,
    hasDefault: reducer !== undefined && (isUnread || setting(m, options, "default") !== undefined),
    type,
    at,
  });
}

function typed(call: Call, facts: ChannelFacts): Channel {
  const { m, at, args } = call;
  const type = hostIn(m, args[0], ZodType);
  return new Channel({ hasDefault: type?.facts.hasDefault, ...facts, type: type ?? typeArgumentOf(m, at), at });
}

function unguarded(guard: Value | undefined): "last" | undefined {
  return guard?.kind === "constant" && guard.value === false ? "last" : undefined;
}

export function messagesChannel(): Channel {
  return new Channel({ reducer: MESSAGES_REDUCER, hasDefault: true });
}

/** A schema of the library's own: messages, and some keys without a reducer. */
function withMessages(m: Machine, ...names: string[]): SchemaValue {
  const others = names.map((name): [string, Value] => [name, new Channel({})]);
  return new SchemaValue("built-in", objectOf(m, [["messages", messagesChannel()], ...others]));
}

export const CHANNEL_CONSTANTS: Constants = {
  MessagesAnnotation: withMessages,
  MessagesValue: messagesChannel,
  MessagesDeltaValue: messagesChannel,
  SwarmState: (m) => withMessages(m, "activeAgent"),
  CopilotKitStateAnnotation: (m) => withMessages(m, "copilotkit"),
};

export const CHANNELS: Functions = {
  Annotation: (call) => channelFrom(call.m, argument(call, 0), call.at, typeArgumentOf(call.m, call.at)),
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
  Topic: (call) =>
    typed(call, { lifetime: setting(call.m, call.args[0], "accumulate") ? "stored" : "one-step", reducer: "opaque" }),
};
