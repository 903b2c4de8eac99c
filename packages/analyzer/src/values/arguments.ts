import type { Place } from "../ir/places.ts";
import { LIMITS } from "./limits.ts";
import { anyItem, isCertain } from "./lists.ts";
import type { Machine } from "./machine.ts";
import type { Scope } from "./scope.ts";
import { type Call, type Element, UNDEFINED, type Value } from "./values.ts";

export function callWith(m: Machine, at: Place, items: Element[], scope?: Scope): Call {
  const open = items.findIndex((item) => !isCertain(item));
  const args = (open < 0 ? items : items.slice(0, open)).map((item) => item.value);
  if (open >= 0) args.push(...Array<Value>(LIMITS.spreadArguments).fill(anyItem(m, items.slice(open), at)));
  return { m, at, scope, args, items };
}

export function callOf(m: Machine, at: Place, args: Value[]): Call {
  return { m, at, args, items: args.map((value) => ({ value, when: [] })) };
}

/** The same call without its first argument. */
export function shifted({ m, at, items, keywords }: Call): Call {
  return { ...callWith(m, at, items.slice(1)), keywords };
}

export function argument({ m, args }: Call, index: number): Value {
  return m.force(args[index] ?? UNDEFINED);
}
