import { ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { valueIn } from "../../../values/cells.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { ABSENT, type Call, type Cell, constant, isNullish, type Value } from "../../../values/values.ts";

export const NONE = constant(null);

function keywordOf({ keywords }: Call, names: string[]): Cell | undefined {
  const name = names.find((one) => keywords?.cells.has(one));
  return name === undefined ? undefined : keywords!.cells.get(name);
}

/** An argument by its position or one of its names, with work that was put off left so. -1 is no position. */
export function passed(call: Call, index: number, ...names: string[]): Value | undefined {
  const options = keywordOf(call, names)?.options;
  return options?.some(({ value }) => value !== ABSENT) ? valueIn(call.m, options) : call.args[index];
}

export function given(call: Call, index: number, ...names: string[]): Value | undefined {
  const value = passed(call, index, ...names);
  return value && call.m.force(value);
}

/** The same, where `None` means that it is left out. */
export function option(call: Call, index: number, ...names: string[]): Value | undefined {
  const value = given(call, index, ...names);
  return value && !call.m.options(value).every((one) => isNullish(one.value)) ? value : undefined;
}

export function givenAt(call: Call, index: number, ...names: string[]): Place | undefined {
  const at = keywordOf(call, names)?.options[0]?.at;
  return at ? (ofKind(at, "entry")?.value ?? at) : call.items[index]?.at;
}

/** A tuple of alternatives, or the only one, as `isinstance` and `except` take them. */
export function oneOrSeveral(m: Machine, value: Value): Value[] {
  const forced = m.force(value);
  return forced.kind === "list" ? elementsOf(m, forced).flatMap((one) => oneOrSeveral(m, one.value)) : [forced];
}
