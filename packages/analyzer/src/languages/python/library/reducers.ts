import { KnownReducer, MESSAGES_REDUCER } from "../../../langgraph/channels.ts";
import type { Machine } from "../../../values/machine.ts";
import { makerOf } from "../../../values/unknowns.ts";
import type { Value } from "../../../values/values.ts";
import { Partial, signatureOf } from "../builtins/functions.ts";
import { pathOf } from "../builtins/typing.ts";
import { containerOf, presentType } from "./annotations.ts";
import { libraryName } from "./names.ts";

/** What an item of `Annotated` is to LangGraph, which takes anything that can be called for a reducer. */
export type Role = "reducer" | "unread" | "refused" | "inert";

const OPERATOR = /^_?operator\.(?:__)?(i?)(add|concat|or)_{0,2}$/;
/** Built-ins that can be called, and do not have two positional parameters. */
const REFUSED = /^builtins\.(max|min|list|dict|set|str|int)$/;
/** Their objects describe or validate a field. */
const DESCRIBING = /^(pydantic|pydantic_core|annotated_types|typing|dataclasses|langchain|msgspec|fastapi)\./;

function isMessagesReducer(item: Value): boolean {
  const plain = item instanceof Partial ? item.callee : item;
  return plain === MESSAGES_REDUCER || libraryName(plain) === "add_messages";
}

/** Whether a call can pass it exactly two values by position. It is `undefined` for what is not the project's function. */
function takesTwo(m: Machine, item: Value): boolean | undefined {
  const parameters = signatureOf(m, item)?.parameters;
  return parameters && parameters.filter(({ collects, isKeywordOnly }) => !collects && !isKeywordOnly).length === 2;
}

export function roleOf(m: Machine, item: Value): Role {
  if (isMessagesReducer(item) || item instanceof Partial || OPERATOR.test(pathOf(item) ?? "")) return "reducer";
  const isBinary = takesTwo(m, item);
  if (isBinary !== undefined) return isBinary ? "reducer" : "refused";
  if (item.kind === "native" && REFUSED.test(item.path)) return "refused";
  if (item.kind !== "native" && item.kind !== "unknown" && item.kind !== "union") return "inert";
  const path = (item.kind === "native" ? item : makerOf(item))?.path ?? "";
  return DESCRIBING.test(path) || path === "builtins.Ellipsis" || (item.kind === "unknown" && item.shape === "text")
    ? "inert"
    : "unread";
}

/** What an operator does depends on the type of the key. */
export function reducerFor(item: Value, type: Value): Value {
  const [, inPlace, operator] = OPERATOR.exec(pathOf(item) ?? "") ?? [];
  if (!operator) return isMessagesReducer(item) ? MESSAGES_REDUCER : item;
  const present = presentType(type);
  const container = containerOf(present);
  const isScalar = /^builtins\.(int|float|str|bool)$/.test(pathOf(present) ?? "");
  const changes = inPlace && !isScalar && container !== "tuple" ? `operator.i${operator}` : undefined;
  if (operator === "or")
    return new KnownReducer(
      {
        kind: container === "set" ? "de-duplicate" : isScalar ? "unknown" : "merge",
        ignores: ["empty-object", "false"],
        isIdempotent: true,
      },
      changes,
    );
  if (isScalar) return new KnownReducer({ kind: "sum" });
  const needs = container === "list" && !inPlace ? "list" : undefined;
  return new KnownReducer({ kind: "append", ignores: ["empty-list"], needs }, changes);
}
