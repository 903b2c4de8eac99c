import { END } from "@contract-check/core";
import type { Type } from "../../../ir/nodes.ts";
import { codeAt } from "../../../ir/places.ts";
import { walk } from "../../../ir/walk.ts";
import { Lambda } from "../../../langgraph/runnables.ts";
import type { Machine } from "../../../values/machine.ts";
import type { Scope } from "../../../values/scope.ts";
import { constant, type Element, type Value } from "../../../values/values.ts";
import { signatureOf } from "../builtins/functions.ts";
import { Subscripted, typeValue } from "../builtins/typing.ts";
import { expressionOf } from "../lowering/annotations.ts";
import { importsOf } from "../search-words.ts";
import { argumentsOf, bareType } from "./annotations.ts";
import { libraryName } from "./names.ts";

/** The annotations of a node's or a router's function, which LangGraph acts on. */
export interface Hints {
  state?: { type: Value; at: Type };
  returns?: Value;
}

const toolsOrEnd = (): Value =>
  new Subscripted(
    { kind: "native", path: "typing.Literal", module: "typing" },
    ["tools", END].map((name) => ({ value: constant(name), when: [] })),
  );

/** Whether a name is bound only inside a function, or only for type checkers. */
function isHidden(name: string, scope: Scope): boolean {
  const { scope: top, program } = scope.module;
  if (scope.find(name) !== top.find(name)) return top.find(name) === undefined;
  const blocks = program.text.matchAll(/^if (?:\w+\.)?TYPE_CHECKING:.*\n((?:[ \t].*\n|\r?\n)*)(else:)?/gm);
  return blocks.some(
    ([, block, otherwise]) =>
      !otherwise && importsOf(block!).some((one) => (one.alias ?? one.name ?? one.module) === name),
  );
}

/** A postponed or quoted annotation is looked up in its module when the node is added. If one fails, LangGraph uses none. */
function isUnresolvable(type: Type, scope: Scope): boolean {
  if (!/^from __future__ import.*\bannotations\b/m.test(type.file.text) && !/["']/.test(codeAt(type))) return false;
  const names: string[] = [];
  walk(expressionOf(type), (node) => void (node.kind === "name" && names.push(node.name)));
  return names.some((name) => isHidden(name, scope));
}

export function hintsOf(m: Machine, action: Value, isRouter: boolean): Hints {
  const value = m.force(action);
  if (libraryName(value) === "tools_condition") return { returns: toolsOrEnd() };
  // Only a router is looked for inside a `RunnableLambda`.
  const signature = signatureOf(m, isRouter && value instanceof Lambda && value.action ? m.force(value.action) : value);
  if (!signature) return {};
  const { node, scope } = signature.closure;
  if (
    !isRouter &&
    [node.returns, ...node.parameters.map(({ type }) => type)].some((type) => type && isUnresolvable(type, scope))
  )
    return {};
  const at = signature.parameters[0]?.type;
  return {
    state: at && { type: typeValue(m, { node: at, scope }), at },
    returns: node.returns && bareType(typeValue(m, { node: node.returns, scope })),
  };
}

function literalsIn(type: Value | undefined): Element[] | undefined {
  return argumentsOf(type, "Literal")?.flatMap((item) => literalsIn(item.value) ?? [item]);
}

function namesIn(m: Machine, type: Value | undefined): Value | undefined {
  const names = literalsIn(type);
  return names && m.list(names);
}

/** A router's `Literal` is its path map. */
export function literalRoutes(m: Machine, { returns }: Hints): Value | undefined {
  return namesIn(m, returns);
}

/** The names in a node's `Command[Literal[…]]`. */
export function commandRoutes(m: Machine, { returns }: Hints): Value | undefined {
  const alternatives = argumentsOf(returns, "Union")?.map(({ value }) => value) ?? [returns];
  const command = alternatives.find((one) => one instanceof Subscripted && libraryName(one) === "Command");
  return command instanceof Subscripted ? namesIn(m, command.args[0]?.value) : undefined;
}
