import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { callOf } from "./calls.ts";
import { instantiate } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import type { Machine } from "./machine.ts";
import type { Scope } from "./scope.ts";
import { excerpt, locate } from "../languages/javascript/syntax.ts";
import { alternativesOf, lookUpType, membersOf } from "./types.ts";
import type { Call, ClassValue, TypeReference, Unknown, Value } from "./values.ts";

const ENOUGH_ARGUMENTS = 24;
/** Ends the reason of a gap that a caller's arguments could close. */
export const GIVEN_AT_RUN_TIME = "is given at run time";

/** A call whose caller is not known. Each parameter makes what it can of its own type. */
export function unknownCall(m: Machine, at: Syntax.Node): Call {
  return callOf(
    m,
    at,
    Array.from({ length: ENOUGH_ARGUMENTS }, () => m.unknown(at, { placeholder: {} })),
  );
}

function classOf(type: TypeReference): ClassValue | undefined {
  const classes = alternativesOf(type).flatMap(({ node, scope }): ClassValue[] => {
    const named = ts.isTypeReferenceNode(node) ? lookUpType(node.typeName, scope) : undefined;
    if (!named || "name" in named || !ts.isClassDeclaration(named.declaration)) return [];
    return [{ kind: "class", node: named.declaration, scope: named.scope }];
  });
  return classes.length === 1 ? classes[0] : undefined;
}

/** Where the type is one of the project's classes, the value is an instance of it: that is how injected services are followed. */
function ofType(m: Machine, plain: Unknown, type: TypeReference | undefined): Unknown {
  const typed = { ...plain, placeholder: { type } };
  if (!type) return typed;
  const resolve = (): Value => {
    const found = classOf(type);
    return found ? instantiate(found, unknownCall(m, type.node)) : typed;
  };
  return m.defer(plain.cause, resolve, { subject: plain.subject, placeholder: { type } });
}

export function placeholder(
  m: Machine,
  declaration: Syntax.ParameterDeclaration | Syntax.PropertyDeclaration,
  scope: Scope,
): Unknown {
  const reason = `${excerpt(declaration.name)} ${GIVEN_AT_RUN_TIME}`;
  return ofType(
    m,
    m.unknown({ reason, location: locate(declaration.name) }),
    declaration.type && { node: declaration.type, scope },
  );
}

export function placeholderMember(m: Machine, whole: Unknown, key: string, subject: string): Value {
  const type = whole.placeholder?.type && membersOf(whole.placeholder.type).find(({ name }) => name === key)?.type;
  return ofType(m, m.unknown(whole.cause, { subject }), type);
}

/** What a parameter holds when its argument is a placeholder without a type. */
export function typedArgument(
  m: Machine,
  argument: Value,
  parameter: Syntax.ParameterDeclaration,
  scope: Scope,
): Value | undefined {
  if (argument.kind !== "unknown" || !argument.placeholder || argument.placeholder.type) return undefined;
  const fallback = parameter.initializer && m.force(evaluate(m, parameter.initializer, scope));
  // A default flag or an empty default says nothing about what callers pass; a default function or table does.
  const isEmpty =
    fallback?.kind === "object"
      ? !fallback.instanceOf && fallback.cells.size === 0
      : fallback?.kind === "list" && fallback.elements.length === 0;
  if (fallback && fallback.kind !== "constant" && !isEmpty) return fallback;
  const isFirstUse = !argument.cause || !("reason" in argument.cause);
  return isFirstUse
    ? placeholder(m, parameter, scope)
    : ofType(m, argument, parameter.type && { node: parameter.type, scope });
}
