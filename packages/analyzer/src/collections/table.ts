import type { Machine } from "../values/machine.ts";
import { type Call, type Native, UNDEFINED, type Value } from "../values/values.ts";

/** What calling or constructing each name gives. `undefined` leaves the call unknown. */
export type Functions = Record<string, (call: Call, callee: Native) => Value | undefined>;
export type Constants = Record<string, (m: Machine) => Value>;
export type Methods<Receiver> = Record<string, (receiver: Receiver, call: Call) => Value | undefined>;

/** Names come from users' code, and may be `constructor` or `__proto__`. */
export function entry<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** One entry for each of several names, given with spaces between them. */
export function sharedBy<T>(names: string, value: T): Record<string, T> {
  return Object.fromEntries(names.split(" ").map((name) => [name, value]));
}

/** The first alternative of a value that is of a certain class. */
export function hostIn<T>(
  m: Machine,
  value: Value | undefined,
  type: abstract new (...args: never[]) => T,
): T | undefined {
  return m.options(m.force(value ?? UNDEFINED)).find((option) => option.value instanceof type)?.value as T | undefined;
}
