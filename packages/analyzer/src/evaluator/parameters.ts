import type { Parameter } from "../ir/nodes.ts";
import { callOf } from "../values/arguments.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { copyObject, ownProperty } from "../values/objects.ts";
import { ofType, placeholder, unknownCall } from "../values/placeholders.ts";
import type { Scope } from "../values/scope.ts";
import { gapBehind, originOf, storyOf } from "../values/unknowns.ts";
import { type Call, type Closure, UNDEFINED, type Value } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { declare, withDefault } from "./patterns.ts";

/** What a parameter holds when its argument is a placeholder without a type. */
function typedArgument(m: Machine, argument: Value, parameter: Parameter, scope: Scope): Value | undefined {
  const given = storyOf(argument, "given");
  if (argument.kind !== "unknown" || !given || given.type) return undefined;
  const fallback = parameter.fallback && m.force(evaluate(m, parameter.fallback, scope));
  // A default flag or an empty default says nothing about what callers pass; a default function or table does.
  const isEmpty =
    fallback?.kind === "object"
      ? !fallback.instanceOf && fallback.cells.size === 0
      : fallback?.kind === "list" && fallback.elements.length === 0;
  if (fallback && fallback.kind !== "constant" && !isEmpty) return fallback;
  const type = parameter.type && { node: parameter.type, scope };
  return gapBehind(argument) ? ofType(m, argument, type) : placeholder(m, parameter.target, type);
}

/** The argument for a parameter that can be passed by name. A call with no known caller passes every one. */
function namedArgument(
  { m, at, keywords, args }: Call,
  name: string,
  positional: Value | undefined,
): Value | undefined {
  const named = keywords && (keywords.cells.has(name) || !positional) ? ownProperty(m, keywords, name) : undefined;
  return named ?? positional ?? (args.length === LIMITS.unknownArguments ? unknownCall(m, at).args[0] : undefined);
}

function valueFor(parameter: Parameter, call: Call, positional: Value | undefined, scope: Scope): Value {
  const { m } = call;
  const { keyword, fallback } = parameter;
  const given = (keyword === undefined ? positional : namedArgument(call, keyword, positional)) ?? UNDEFINED;
  // Where arguments have names, a default fills in for a missing argument and not for a missing value.
  const isCertain = keyword !== undefined && m.options(given).every(({ value }) => value !== UNDEFINED);
  return typedArgument(m, given, parameter, scope) ?? (isCertain ? given : withDefault(m, given, fallback, scope));
}

/** A part of state that is declared to be a text or a number cannot be changed by the calls that it is handed to. */
function asDeclared(m: Machine, value: Value, { type, collects }: Parameter): Value {
  const shape = type && !collects && !m.isWiring ? m.semantics.scalarShapeOf?.(type) : undefined;
  if (!shape || !m.options(value).some((option) => originOf(option.value))) return value;
  return m.each(value, (one) => (one.kind === "unknown" && one.origin ? { ...one, shape } : one));
}

export function bindParameters({ node, bound = [] }: Closure, call: Call, scope: Scope): void {
  const { m, keywords } = call;
  const args = [...bound, ...call.args];
  node.parameters.forEach((parameter, index) => {
    let value: Value;
    if (parameter.collects === "all") value = m.list([...callOf(m, node, bound).items, ...call.items]);
    else if (parameter.collects === "items")
      value = m.list([...callOf(m, node, bound).items, ...call.items].slice(index));
    else if (parameter.collects === "keywords")
      value = keywords
        ? copyObject(
            m,
            keywords,
            node.parameters.flatMap(({ keyword }) => keyword ?? []),
          )
        : m.object(parameter);
    else value = valueFor(parameter, call, parameter.isKeywordOnly ? undefined : args[index], scope);
    declare(m, parameter.target, asDeclared(m, value, parameter), scope, node);
  });
}
