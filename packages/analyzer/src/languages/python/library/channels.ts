import { entry } from "../../../collections/table.ts";
import { codeAt, type Place } from "../../../ir/places.ts";
import { Channel, type ChannelFacts, type DroppedReducer } from "../../../langgraph/channels.ts";
import { isFalse } from "../../../langgraph/settings.ts";
import { callOf } from "../../../values/arguments.ts";
import { LIMITS } from "../../../values/limits.ts";
import type { Machine } from "../../../values/machine.ts";
import { type Call, constant, type Element, textOf, type Value } from "../../../values/values.ts";
import { given, option } from "../builtins/arguments.ts";
import { shapeOf } from "../builtins/fields.ts";
import { pathOf, Subscripted, TypeAlias } from "../builtins/typing.ts";
import { annotationsOf, argumentsOf, bareType, containerOf } from "./annotations.ts";
import { declaredAs } from "./declared-types.ts";
import { libraryName } from "./names.ts";
import { reducerFor, roleOf } from "./reducers.ts";

const MANAGED = /^(RemainingSteps|IsLastStep)(Manager)?$/;

const guarded = (lifetime: ChannelFacts["lifetime"]) => (call: Call) =>
  new Channel({ lifetime, reducer: isFalse(given(call, 1, "guard")) ? "last" : undefined });

export const CHANNELS: Record<string, (call: Call) => Channel> = {
  LastValue: () => new Channel({}),
  UntrackedValue: guarded("untracked"),
  EphemeralValue: guarded("one-step"),
  AnyValue: () => new Channel({ lifetime: "one-step", reducer: "last" }),
  Topic: (call) => {
    const accumulate = option(call, 1, "accumulate");
    return new Channel(
      accumulate && !isFalse(accumulate) ? { reducer: "append" } : { lifetime: "one-step", reducer: "opaque" },
    );
  },
  DeltaChannel: () => new Channel({ reducer: "opaque", hasDefault: true }),
  BinaryOperatorAggregate: (call) => {
    const [type, reducer] = [given(call, 0, "typ"), given(call, 1, "operator")];
    return new Channel(type && reducer ? reducedBy(call.m, reducer, type, call.at) : { reducer: "opaque" });
  },
};

/** A reduced key starts as what its type gives when it is called. */
function initialOf(m: Machine, written: Value): Pick<ChannelFacts, "hasDefault" | "initial"> {
  const type = bareType(written);
  const container = containerOf(type);
  const shape = shapeOf(m, type);
  if (container === "dict" || shape?.kind === "typed-dict") return { hasDefault: true, initial: m.object() };
  if (container)
    return { hasDefault: true, initial: m.list([], { form: container === "list" ? undefined : container }) };
  if (shape) return { hasDefault: shape.kind !== "enum" && shape.fields.every(({ hasDefault }) => hasDefault) };
  const empty = entry({ int: 0, float: 0, str: "", bool: false }, pathOf(type)?.replace("builtins.", "") ?? "");
  if (empty !== undefined) return { hasDefault: true, initial: constant(empty) };
  // A class that was not read may well be made without arguments.
  return { hasDefault: type.kind === "unknown" || (type.kind === "native" && !type.path.startsWith("typing.")) };
}

function reducedBy(m: Machine, reducer: Value, type: Value, at: Place | undefined): ChannelFacts {
  return { reducer: reducerFor(reducer, type), typesReducer: true, ...initialOf(m, type), at };
}

function channelIn(m: Machine, item: Value, at: Place): Channel | undefined {
  return item instanceof Channel ? item : entry(CHANNELS, libraryName(item))?.(callOf(m, at, []));
}

function isManaged(type: Value): boolean {
  const names = [type, annotationsOf(type).metadata.at(-1)?.value].map(libraryName);
  const inner = type instanceof Subscripted ? type.args[0] : undefined;
  return names.some((name) => MANAGED.test(name)) || (inner !== undefined && isManaged(inner.value));
}

/** A reducer further inside a type, where LangGraph does not look. */
function buriedIn(m: Machine, type: Value, depth = 0): Element | undefined {
  if (depth > LIMITS.typeDepth) return undefined;
  if (type instanceof TypeAlias) return buriedIn(m, m.force(type.value), depth + 1);
  const { bare, metadata } = annotationsOf(type);
  const own = metadata.findLast(({ value }) => roleOf(m, value) === "reducer");
  if (own || !(bare instanceof Subscripted)) return own ?? (bare === type ? undefined : buriedIn(m, bare, depth + 1));
  return bare.args.map(({ value }) => buriedIn(m, value, depth + 1)).find(Boolean);
}

/** A text that names a reducer, where a description would be a phrase. */
const REDUCER_NAME = /^(operator\.\w+|add_messages|add|append|extend|concat)$/;

function droppedIn(m: Machine, type: Value, metadata: Element[]): DroppedReducer | undefined {
  const early = metadata.findLast(({ value }) => roleOf(m, value) === "reducer");
  if (early)
    return {
      cause: "it is not the last item of Annotated",
      remedy: "Move the reducer to the end of Annotated[…].",
      declaredAt: early.at,
    };
  const quoted = metadata.find(({ value }) => REDUCER_NAME.test(textOf(value) ?? ""));
  if (quoted)
    return {
      cause: "its name is in quotes, which makes it a description",
      remedy: `Import ${textOf(quoted.value)}, and write it without the quotes.`,
      declaredAt: quoted.at,
    };
  const buried = buriedIn(m, type);
  if (!buried) return undefined;
  if (type instanceof TypeAlias)
    return {
      cause: "LangGraph does not look inside an alias that a type statement makes",
      remedy: "Make the alias with a plain assignment, without the word type.",
      declaredAt: buried.at,
    };
  const outer = argumentsOf(type, "Union")
    ? "a union or Optional"
    : `${pathOf(type)?.split(".").at(-1) ?? "another type"}[…]`;
  return {
    cause: `its Annotated stands inside ${outer}`,
    remedy: "Put Annotated[…, reducer] around the whole type.",
    declaredAt: buried.at,
  };
}

function storageOf(m: Machine, written: Value, at: Place): ChannelFacts {
  const type = argumentsOf(written, "Required", "NotRequired")?.[0]?.value ?? written;
  if (isManaged(type)) return { isManaged: true, hasDefault: true, lifetime: "untracked" };
  const { bare, metadata: items } = annotationsOf(type);
  const metadata = items.map((item) => ({ ...item, value: m.force(item.value) }));
  const channel = metadata.map(({ value }) => channelIn(m, value, at)).find(Boolean);
  if (channel) return channel.facts;
  const last = metadata.at(-1);
  const role = last && roleOf(m, last.value);
  if (role === "reducer" || role === "unread") return reducedBy(m, last!.value, bare, last!.at);
  if (role === "refused") {
    const name = last!.at ? codeAt(last!.at) : "it";
    const remedy = `Give ${name} exactly two positional parameters, or wrap it: lambda old, new: ….`;
    return {
      dropped: {
        throws: true,
        cause: "it does not have exactly two positional parameters",
        remedy,
        declaredAt: last!.at,
      },
    };
  }
  return { dropped: droppedIn(m, bare, metadata) };
}

export const PRIVATE: ChannelFacts = { omittedFrom: ["in", "out"] };

const OMISSIONS: Record<string, ChannelFacts> = {
  PrivateStateAttr: PRIVATE,
  OmitFromInput: { omittedFrom: ["in"] },
  OmitFromOutput: { omittedFrom: ["out"] },
};

function omissionOf(type: Value): ChannelFacts | undefined {
  const { metadata } = annotationsOf(argumentsOf(type, "Required", "NotRequired")?.[0]?.value ?? type);
  return metadata.map(({ value }) => entry(OMISSIONS, libraryName(value))).find(Boolean);
}

/** What an annotation makes of a key. */
export function channelFor(m: Machine, type: Value, at: Place): ChannelFacts {
  return { ...storageOf(m, type, at), ...omissionOf(type), type: declaredAs(type) };
}
