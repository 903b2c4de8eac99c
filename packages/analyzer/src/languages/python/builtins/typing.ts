import type { Functions } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { evaluate } from "../../../evaluator/expressions.ts";
import { getMember } from "../../../evaluator/members.ts";
import { ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import {
  type Call,
  type Element,
  Host,
  isNullish,
  type Native,
  type TypeReference,
  type Value,
} from "../../../values/values.ts";
import { expressionOf } from "../lowering/annotations.ts";
import { given, NONE, passed } from "./arguments.ts";

const typingName = (name: string): Native => ({ kind: "native", path: `typing.${name}`, module: "typing" });
const UNION = typingName("Union");

/** A type with arguments, such as `list[int]`. `Optional[X]` and `X | None` are both a `Union`. */
export class Subscripted extends Host {
  constructor(
    readonly origin: Value,
    readonly args: Element[],
  ) {
    super();
  }

  override apply(call: Call): Value {
    return callValue(this.origin, call);
  }

  override member(m: Machine, name: string, at: Place): Value {
    return getMember(m, this.origin, name, at);
  }
}

/** What a `type` statement declares. Unlike an assigned alias, it hides its value at run time. */
export class TypeAlias extends Host {
  constructor(readonly value: Value) {
    super();
  }
}

class TypeVariable extends Host {}

export function unsubscripted(value: Value): Value {
  return value instanceof Subscripted ? value.origin : value;
}

export function pathOf(value: Value | undefined): string | undefined {
  const origin = value && unsubscripted(value);
  return origin?.kind === "native" ? origin.path : undefined;
}

export function typeValue(m: Machine, { node, scope }: TypeReference): Value {
  return m.force(evaluate(m, expressionOf(node), scope));
}

/** The members of a union, or the type itself. */
export function unitedIn(type: Value): Value[] {
  return type instanceof Subscripted && pathOf(type) === UNION.path ? type.args.map(({ value }) => value) : [type];
}

function unionOf(members: Element[]): Value {
  const flat = members.flatMap((member) => unitedIn(member.value).map((value) => ({ ...member, value })));
  return flat.length === 1 ? flat[0]!.value : new Subscripted(UNION, flat);
}

function isType(value: Value): boolean {
  if (value.kind === "native") return /^(builtins|typing)\.\w+$/.test(value.path);
  return value.kind === "class" || [Subscripted, TypeAlias, TypeVariable].some((type) => value instanceof type);
}

/** What `|` gives, if its operands are types. */
export function unitedTypes(left: Value, right: Value, at: Place): Value | undefined {
  const areTypes = isType(left) || isType(right) || isNullish(right) || isNullish(left);
  return areTypes ? unionOf([left, right].map((value) => ({ value, when: [], at }))) : undefined;
}

function substituted(type: Value, args: Element[], seen: Value[]): Value {
  if (type instanceof TypeVariable) {
    if (!seen.includes(type)) seen.push(type);
    return args[seen.indexOf(type)]?.value ?? type;
  }
  if (!(type instanceof Subscripted)) return type;
  return new Subscripted(
    type.origin,
    type.args.map((arg) => ({ ...arg, value: substituted(arg.value, args, seen) })),
  );
}

export function subscript(m: Machine, origin: Value, key: Value, at: Place): Value {
  const written =
    key.kind === "list" && key.form === "tuple"
      ? elementsOf(m, key, at)
      : [{ value: key, when: [], at: ofKind(at, "item")?.key ?? at }];
  const args = written.map((arg) => ({ ...arg, value: m.force(arg.value) }));
  if (origin instanceof TypeAlias) return origin;
  if (origin instanceof Subscripted) return substituted(origin, args, []);
  const path = pathOf(origin);
  if (path === "typing.Optional") return unionOf([...args, { value: NONE, when: [], at }]);
  return path === UNION.path ? unionOf(args) : new Subscripted(origin, args);
}

export const TYPING: Functions = {
  "typing.cast": (call) => passed(call, 1, "val"),
  "typing.TypeVar": () => new TypeVariable(),
  "typing.NewType": (call) => given(call, 1, "tp"),
  "typing.TypeAliasType": (call) => new TypeAlias(given(call, 1, "value") ?? NONE),
};
