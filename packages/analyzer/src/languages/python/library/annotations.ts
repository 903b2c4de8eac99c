import type { Element, Value } from "../../../values/values.ts";
import { pathOf, Subscripted } from "../builtins/typing.ts";

/** The arguments of a type, if it is one of these forms of `typing`. */
export function argumentsOf(type: Value | undefined, ...forms: string[]): Element[] | undefined {
  return type instanceof Subscripted && forms.some((form) => pathOf(type) === `typing.${form}`) ? type.args : undefined;
}

/** A type and what `Annotated` adds to it. One directly inside another counts as one. */
export function annotationsOf(type: Value): { bare: Value; metadata: Element[] } {
  const [first, ...own] = argumentsOf(type, "Annotated") ?? [];
  if (!first) return { bare: type, metadata: [] };
  const { bare, metadata } = annotationsOf(first.value);
  return { bare, metadata: [...metadata, ...own] };
}

/** A type without the wrappers that say nothing about its values. */
export function bareType(type: Value): Value {
  const inner = argumentsOf(type, "Annotated", "Required", "NotRequired", "ReadOnly", "Final", "ClassVar")?.[0];
  return inner ? bareType(inner.value) : type;
}

const CONTAINERS: [RegExp, Container][] = [
  [/^(builtins\.list|typing\.(Mutable)?Sequence)$/, "list"],
  [
    /^(builtins\.dict|typing\.(Mutable)?Mapping|(typing|collections)\.(OrderedDict|DefaultDict|defaultdict|Counter))$/,
    "dict",
  ],
  [/^(builtins\.(frozen)?set|typing\.(Mutable|Abstract|Frozen)Set)$/, "set"],
  [/^builtins\.tuple$/, "tuple"],
];

export type Container = "list" | "dict" | "set" | "tuple";

export function containerOf(type: Value): Container | undefined {
  const path = pathOf(type) ?? "";
  return CONTAINERS.find(([pattern]) => pattern.test(path))?.[1];
}

/** What a type allows besides `None`, if that is one thing. */
export function presentType(type: Value): Value {
  const bare = bareType(type);
  const present = argumentsOf(bare, "Union")?.filter(({ value }) => value.kind !== "constant");
  return present?.length === 1 ? presentType(present[0]!.value) : bare;
}
