import type { Reducer, Schema, StateKey, TypeFacts } from "@contract-check/core";
import { callUnknown } from "../evaluator/unknown-calls.ts";
import type { Place } from "../ir/places.ts";
import type { Machine } from "../values/machine.ts";
import { type ClassValue, Host, HostFunction, type Value } from "../values/values.ts";

/** A type as a language or a validator declares it. */
export interface DeclaredType {
  /** The same for the same declaration, so that a recursive type is noticed. */
  identity: unknown;
  levels(m: Machine): TypeLevel[];
}

/** One alternative of a type, one level deep. */
export interface TypeLevel {
  shape: TypeFacts["shape"] | "message" | "absent" | "anything";
  live?: string;
  item?: DeclaredType;
  members?: () => { name: string; at?: Place; type?: DeclaredType; isMethod?: boolean }[];
}

const entered = new Set<unknown>();

export function levelsOf(m: Machine, type: DeclaredType | undefined): TypeLevel[] {
  if (!type || entered.has(type.identity)) return [{ shape: "other" }];
  entered.add(type.identity);
  try {
    return type.levels(m);
  } finally {
    entered.delete(type.identity);
  }
}

export interface DroppedReducer {
  cause: string;
  remedy: string;
  at?: Place;
  declaredAt?: Place;
  throws?: boolean;
}

export interface ChannelFacts {
  /** `last`: several writes in a step are allowed, and the last is kept. `append`: all are collected. `opaque`: they are merged in another way. */
  reducer?: Value | "last" | "append" | "opaque";
  /** What the reducer's operators do depends on the key's type. */
  typesReducer?: boolean;
  dropped?: DroppedReducer;
  lifetime?: StateKey["lifetime"];
  hasDefault?: boolean;
  /** Its default, or a function that gives it. */
  initial?: Value;
  ignoredDefaultAt?: Place;
  isManaged?: boolean;
  /** The ways in which it does not cross an agent's wall. */
  omittedFrom?: ("in" | "out")[];
  resetsEachRun?: boolean;
  /** Each node is given a container of its own, with the same items. */
  isCopied?: boolean;
  type?: DeclaredType;
  at?: Place;
}

/** The declaration of one state key, as a value of the program. */
export class Channel extends Host {
  constructor(readonly facts: ChannelFacts) {
    super();
  }
}

export interface DeclaredKey {
  name: string;
  at?: Place;
  facts: ChannelFacts;
}

export interface DeclaredSchema {
  style: Schema["style"];
  at: Place;
  /** Absent if it could not be read at all. */
  keys?: DeclaredKey[];
  /** What may hold more keys. */
  open?: Value;
  /** It has more keys wherever it is used, and that is no gap. */
  isPartial?: boolean;
  /** Keys that are declared in a kind of schema which the library passes over. */
  ignored?: DeclaredKey[];
  /** How a key is read, where there is only one way and it throws for a key that is not there. */
  access?: "item" | "member";
  /** Nodes are given an instance of this class. */
  instanceOf?: ClassValue;
}

export interface GraphSchemas {
  state: DeclaredSchema;
  input?: DeclaredSchema;
  output?: DeclaredSchema;
}

/** A reducer of a library, which need not be probed. `changes` names it if it edits the current value. */
export class KnownReducer extends Host {
  constructor(
    readonly facts: Pick<Reducer, "kind"> & Partial<Pick<Reducer, "ignores" | "needs" | "isIdempotent">>,
    readonly changes?: string,
  ) {
    super();
  }
}

export const MERGED_MESSAGES = "merged messages";

export const MESSAGES_REDUCER = new HostFunction((call) => ({
  ...callUnknown(call),
  story: { how: "made", brand: MERGED_MESSAGES },
}));

export function messagesChannel(): Channel {
  return new Channel({ reducer: MESSAGES_REDUCER, hasDefault: true });
}
