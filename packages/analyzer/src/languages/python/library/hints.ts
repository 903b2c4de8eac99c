import { END } from "@contract-check/core";
import type { Type } from "../../../ir/nodes.ts";
import { Lambda } from "../../../langgraph/runnables.ts";
import type { Machine } from "../../../values/machine.ts";
import { constant, type Element, type Value } from "../../../values/values.ts";
import { signatureOf } from "../builtins/functions.ts";
import { Subscripted, typeValue } from "../builtins/typing.ts";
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

export function hintsOf(m: Machine, action: Value, isRouter: boolean): Hints {
  const value = m.force(action);
  if (libraryName(value) === "tools_condition") return { returns: toolsOrEnd() };
  // Only a router is looked for inside a `RunnableLambda`.
  const signature = signatureOf(m, isRouter && value instanceof Lambda && value.action ? m.force(value.action) : value);
  if (!signature) return {};
  const { node, scope } = signature.closure;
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
