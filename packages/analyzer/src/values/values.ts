import type { Caller, Condition, Gap, StateKey, SubgraphCall } from "@contract-check/core";
import type { ClassNode, FunctionNode, Primitive, Type } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import type { Machine } from "./machine.ts";
import type { Observer } from "./observing.ts";
import type { Run } from "./run.ts";
import type { Scope } from "./scope.ts";
import type { Equal, Subject } from "./subjects.ts";
import type { Unknown } from "./unknowns.ts";

/** A condition on the current path. */
export interface Guard extends Condition {
  subject: Subject;
  equals: Equal | undefined;
  /** Follows from the guard before it, and adds no branch of its own. */
  implied: boolean;
  /** The cases of a compound test that are excluded when it comes out this way, and the other way. */
  excludes: { here: Cases; opposite: Cases } | undefined;
  role: "loop" | "catch" | undefined;
  /** The same for equal subjects. It spares most comparisons of texts, which would be the evaluator's main work. */
  hash: number;
  /** One of 30 bits, the same for equal conditions, so that two sets of guards can be told apart at once. */
  bit: number;
}

export interface Cases {
  all: Guard[][];
  bitsOfEach: number[];
  /** Those of all their guards. */
  bits: number;
}

export interface Option {
  value: Value;
  when: Guard[];
  /** The property or the returned expression that gave the value. */
  at?: Place;
  /** The schema's field from which a parsed or generated object has this property. */
  namedAt?: Place;
  /** Came with a whole state or a whole subgraph result, without being named. */
  inherited?: boolean;
}

/** Where a mutable thing was made, so that its changes are recorded relative to that point. */
export interface Birth {
  path: Guard[];
  run: Run | undefined;
  /** The machine's clock at that moment. */
  time: number;
}

export const OUTSIDE_ANY_RUN: Birth = { path: [], run: undefined, time: 0 };

/** A variable or a property. An assignment under a condition keeps the old value for the other case. */
export interface Cell {
  options: Option[];
  born: Birth;
  /** The machine's clock when it was last read. A list has the same. */
  readAt?: number;
  /** Gives the first value, when it is first needed. */
  initialize?: () => void;
  /** The property of the same name that came earlier in an object literal. */
  replaces?: Cell;
  /** What it was last found to hold and on which path, for as long as `options` is `among`. It holds where conditions were forgotten. */
  latest?: { options: Option[]; on: Guard[]; among: Option[] };
}

export type Keys = Pick<ReadonlyMap<string, StateKey>, "get" | "has" | "keys" | "size">;

/** A symbolic object whose use is watched: a node's state, a subgraph's result, or a reducer's arguments. */
export interface Root {
  subject: Subject;
  keys: Keys;
  complete: boolean;
  call?: SubgraphCall;
  /** The caller that is given it, where it is all that a thread holds. */
  caller?: Caller;
  observer?: Observer;
  /** Values whose shape is known, for code that reads them by name. */
  known?: Map<string, Value>;
  /** The keys whose values have been changed in place, so that earlier tests say nothing about them. */
  changed?: Set<string>;
  /** A deep copy, whose content may have been changed since. */
  isCopy?: boolean;
}

/** A live value under a key of a root: all of it, one of its items, or something deeper. */
export interface Origin {
  root: Root;
  key: string;
  depth: "whole" | "item" | "part";
  /** Set if it is that property of the whole value. */
  property?: string;
}

export interface TypeReference {
  node: Type;
  scope: Scope;
}

export interface Constant {
  kind: "constant";
  value: Primitive;
}

export interface ObjectValue {
  kind: "object";
  cells: Map<string, Cell>;
  born: Birth;
  at?: Place;
  /** Spread objects that could not be read, which may add or replace any property. */
  rests: Unknown[];
  /** Values stored under keys that could not be read. */
  loose?: { key: Unknown; value: Value; when?: Guard[] }[];
  /** Supplies the properties that have no cell. `isRoot` tells the root's own object from a copy. */
  source?: { root: Root; isRoot: boolean };
  instanceOf?: ClassValue;
  /** The library class that it is an instance of. */
  tag?: string;
}

export interface Element {
  value: Value;
  when: Guard[];
  at?: Place;
  /** Stands for any number of items. */
  many?: boolean;
  /** Some of the items that it stands for are left out. */
  cut?: "slice" | "filter" | "repeats";
  /** The list in state for each of whose items it was made. */
  madeFrom?: Origin;
}

export interface ListValue {
  kind: "list";
  elements: Element[];
  born: Birth;
  readAt?: number;
  /** Set when it was derived from an unknown value, which could also be a text. */
  subject?: Subject;
  /** A `stream` is what a generator yields. */
  form?: "set" | "tuple" | "stream";
  /** Items were replaced, removed or moved, so positions mean nothing. */
  edited?: boolean;
  /** For an iterator that draws on other lists as it goes: those, and its items as they now stand. */
  draws?: { on: Value[]; again: () => Value };
  /** What was last assigned at a position and on which path, by the subject of its index. */
  assigned?: Map<Subject, { value: Value; on: Guard[] }>;
}

export interface Closure {
  kind: "function";
  node: FunctionNode;
  scope: Scope;
  self?: Value;
  bound?: Value[];
  /** The function whose name and signature it shows. */
  wraps?: Value;
  /** The class that declares it, for `super`. */
  home?: ClassValue;
}

export interface ClassValue {
  kind: "class";
  node: ClassNode;
  scope: Scope;
  statics?: ObjectValue;
}

/** A global or something imported from an installed package, named by what the import resolves to. */
export interface Native {
  kind: "native";
  path: string;
  module: string;
  /** The import could not be resolved, and is probably the project's own code. */
  missing?: Gap;
}

export interface Call {
  m: Machine;
  at: Place;
  scope?: Scope;
  args: Value[];
  /** The arguments with spreads left as they are. */
  items: Element[];
  /** The arguments that are passed by name. */
  keywords?: ObjectValue;
}

/** A value that a library table gives its behaviour. */
export abstract class Host {
  readonly kind = "host";
  member?(m: Machine, name: string, at: Place): Value | undefined;
  method?(name: string, call: Call): Value | undefined;
  apply?(call: Call): Value;
  /** Takes a value that is assigned to one of its members. */
  assign?(name: string, value: Value): void;
  /** It was handed to code that could not be read. */
  escape?(at: Place): void;
  /** Later statements can change it, so they have to run before it is used. */
  readonly isWired: boolean = false;
  /** The same, for the few statements whose text matches. */
  readonly changedBy?: RegExp;
  /** All that its behaviour follows from, where that is hidden in a function. */
  readonly madeOf?: unknown[];
}

export class HostFunction extends Host {
  constructor(override readonly apply: (call: Call) => Value) {
    super();
  }
}

/** One of several values. With no option at all, the code never gets here. */
export interface Union {
  kind: "union";
  options: Option[];
  /** For `true` or `false` as a test comes out: the path on which both are possible. */
  testedOn?: Guard[];
}

export type Value = Constant | Unknown | ObjectValue | ListValue | Closure | ClassValue | Native | Host | Union;

export type Single = Exclude<Value, Union>;

/** The tag of a table whose entries are not its members. */
export const MAP = "Map";

export function constant(value: Primitive): Constant {
  return { kind: "constant", value };
}

export const UNDEFINED = constant(undefined);
/** The content of a cell for a property that does not exist. Reading it gives `undefined`. */
export const ABSENT = constant(undefined);
export const NEVER: Union = { kind: "union", options: [] };

export function isNullish(value: Value): boolean {
  return value.kind === "constant" && (value.value === undefined || value.value === null);
}

export function isCallable(value: Value): value is Closure | HostFunction {
  return value.kind === "function" || value instanceof HostFunction;
}

export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === "constant" && typeof value.value === "string" ? value.value : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  return value?.kind === "constant" && typeof value.value === "number" ? value.value : undefined;
}
