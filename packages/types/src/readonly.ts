import type { MessageLike } from "./writes.ts";

/**
 * The `this` type of a mutating method, which no value has.
 * The reason is there only to be printed: leaving it unused keeps values of different keys assignable to each other.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export interface Refused<_Reason extends string> {
  readonly "~refused": never;
}

/** Taken out of a tuple so that the sentence is printed, not this alias. */
type Mutates<Key extends string> = [Refused<`This call mutates state key '${Key}'. Change a copy and return it.`>][0];

/** A list in state. It is still an `Array`, because models and most helpers do not take a `readonly` one. */
export interface StateList<Key extends string, out Item> extends Array<Item> {
  readonly [index: number]: Item;
  readonly length: number;
  copyWithin(this: Mutates<Key>, target: number, start: number, end?: number): this;
  fill(this: Mutates<Key>, value: Item, start?: number, end?: number): this;
  pop(this: Mutates<Key>): Item | undefined;
  push(this: Mutates<Key>, ...items: Item[]): number;
  reverse(this: Mutates<Key>): Item[];
  shift(this: Mutates<Key>): Item | undefined;
  sort(this: Mutates<Key>, compare?: (a: Item, b: Item) => number): this;
  splice(this: Mutates<Key>, start: number, count?: number, ...items: Item[]): Item[];
  unshift(this: Mutates<Key>, ...items: Item[]): number;
}

export interface StateMap<Key extends string, out Name, out Item> extends Map<Name, Item> {
  clear(this: Mutates<Key>): void;
  delete(this: Mutates<Key>, name: Name): boolean;
  set(this: Mutates<Key>, name: Name, item: Item): this;
}

export interface StateSet<Key extends string, out Item> extends Set<Item> {
  add(this: Mutates<Key>, item: Item): this;
  clear(this: Mutates<Key>): void;
  delete(this: Mutates<Key>, item: Item): boolean;
}

export type StateDate<Key extends string> = {
  readonly [Method in keyof Date]: Method extends `set${string}`
    ? (this: Mutates<Key>, ...parts: number[]) => number
    : Date[Method];
};

/** A message's computed view of its content and LangChain's own bookkeeping, which are slow to compare. */
type Unguarded<T> = T extends MessageLike ? "contentBlocks" | `lc_${string}` : never;

/**
 * `in out` spares the compiler a slow measurement of how `Key` varies. Objects of different keys stay assignable to
 * each other, because it compares this kind of mapped type by structure when the arguments differ.
 */
export type StateObject<in out Key extends string, T> = {
  readonly [Name in keyof T]: Name extends Unguarded<T> ? T[Name] : ReadonlyValue<Key, T[Name]>;
};

type Leaf = string | number | boolean | bigint | symbol | null | undefined | ((...args: never) => unknown);

/** A mapped type drops private members, and the result would no longer pass for the class. */
type ReadonlyObject<Key extends string, T> = { [Name in keyof T]: T[Name] } extends T ? StateObject<Key, T> : T;

type Places<Tuple> = Pick<Tuple, keyof Tuple & (`${number}` | "length")>;

/** Only a real tuple passes for one of open length, such as `[A, ...B[]]`, so that kind guards only its items. */
type ReadonlyList<Key extends string, List extends unknown[]> = List[number][] extends List
  ? StateList<Key, ReadonlyValue<Key, List[number]>>
  : number extends List["length"]
    ? { [Place in keyof List]: ReadonlyValue<Key, List[Place]> }
    : StateObject<Key, Places<List>> & StateList<Key, ReadonlyValue<Key, List[number]>>;

/** The value of a state key, or a part of it: read-only at every depth, yet assignable to its original type. */
export type ReadonlyValue<Key extends string, T> = unknown extends T
  ? T
  : T extends Leaf
    ? T
    : T extends unknown[]
      ? ReadonlyList<Key, T>
      : T extends Map<infer Name, infer Item>
        ? Map<Name, Item> extends T
          ? StateMap<Key, Name, ReadonlyValue<Key, Item>>
          : T
        : T extends Set<infer Item>
          ? Set<Item> extends T
            ? StateSet<Key, ReadonlyValue<Key, Item>>
            : T
          : T extends Date
            ? Date extends T
              ? StateDate<Key>
              : T
            : ReadonlyObject<Key, T>;

/** State as a node sees it. */
export type ReadonlyState<State> = { readonly [Key in keyof State]: ReadonlyValue<Key & string, State[Key]> };
