import type { Machine } from "../values/machine.ts";
import { setting } from "../values/objects.ts";
import type { Value } from "../values/values.ts";

/** The options of a library call under this layer's own names. Each is read when it is asked for. */
export type OptionsOf<Name extends string> = (name: Name) => Value | undefined;

/** Reads options from an object, given how a language spells each. */
export function optionsIn<Name extends string>(
  m: Machine,
  given: Value | undefined,
  spellings: Record<Name, string[]>,
): OptionsOf<Name> {
  return (name) => setting(m, given, ...spellings[name]);
}

export function isFalse(value: Value | undefined): boolean {
  return value?.kind === "constant" && value.value === false;
}
