import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { callFunction, callOf } from "./calls.ts";
import { addElements } from "./lists.ts";
import type { Machine } from "./machine.ts";
import { spreadInto } from "./objects.ts";
import { unwrap } from "../languages/javascript/syntax.ts";
import type { Call, Unknown, Value } from "./values.ts";

const DEEPEST_LOOK = 3;
const WIDEST_LOOK = 200;

/** Whether a value or something in it passes a test. Declarations that nothing has needed are left alone. */
function holds(value: Value, test: (inner: Value) => boolean, depth = 0): boolean {
  if (value.kind === "union") return value.options.some((option) => holds(option.value, test, depth));
  if (test(value)) return true;
  if (depth >= DEEPEST_LOOK) return false;
  if (value.kind === "list")
    return value.elements.slice(0, WIDEST_LOOK).some((element) => holds(element.value, test, depth + 1));
  if (value.kind !== "object" || value.instanceOf) return false;
  if (value.rests.some(test)) return true;
  let looked = 0;
  for (const { options } of value.cells.values()) {
    if (options.some((option) => holds(option.value, test, depth + 1))) return true;
    if (++looked > WIDEST_LOOK) break;
  }
  return false;
}

/** Whether code that gets a value could reach live state or a builder through it. */
export function isWatched(m: Machine, value: Value): boolean {
  return holds(value, (inner) => {
    if (inner.kind === "unknown") return inner.origin !== undefined && !inner.scalar;
    if (inner.kind === "object") return inner.source !== undefined;
    if (inner.kind === "function") return inner.scope !== inner.scope.module.scope && m.run !== undefined;
    return inner.kind === "host" && inner.isWired;
  });
}

/** Records that a value reached code that could not be read. */
export function escape(value: Value, at: Syntax.Node): void {
  holds(value, (inner) => {
    if (inner.kind === "object") inner.source?.root.observer?.escape();
    else if (inner.kind === "host") inner.escape?.(at);
    return false;
  });
}

/** An empty list or object is handed over to be filled. */
function fill(m: Machine, value: Value, at: Syntax.Node): void {
  if (value.kind === "list" && value.elements.length === 0)
    addElements(m, value, [{ value: m.unknown(at), when: [], many: true }]);
  const isEmpty =
    value.kind === "object" && !value.source && !value.instanceOf && value.cells.size + value.rests.length === 0;
  if (isEmpty) spreadInto(m, value, m.unknown(at), at);
}

function isLogging(at: Syntax.Node): boolean {
  const callee = ts.isCallExpression(at) ? unwrap(at.expression) : undefined;
  return (
    callee !== undefined &&
    ts.isPropertyAccessExpression(callee) &&
    /^(log|debug|info|warn|error|trace|dir|verbose)$/.test(callee.name.text)
  );
}

/** A call that cannot be followed. It may run the functions written among its arguments, any number of times. */
export function callUnknown(call: Call, callee?: Value): Unknown {
  const { m, at, items } = call;
  for (const { value, at: argument } of isLogging(at) ? [] : items) {
    escape(value, at);
    if (m.run && argument && ts.isIdentifier(argument)) fill(m, value, at);
    if (
      value.kind !== "function" ||
      !m.run ||
      m.fuel <= 0 ||
      value.node !== (argument && unwrap(argument as Syntax.Expression))
    )
      continue;
    const args = value.node.parameters.map((parameter) => m.unknown(parameter));
    m.under([m.guard("loop")], () => callFunction(value, callOf(m, at, args)));
  }
  if (callee?.kind === "native") return m.unknown(callee.missing ?? at, { madeBy: callee });
  const cause = callee?.kind === "unknown" && callee.cause && "reason" in callee.cause ? callee.cause : at;
  return m.unknown(cause, { madeBy: callee?.kind === "unknown" ? callee.madeBy : undefined });
}
