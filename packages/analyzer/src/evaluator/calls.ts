import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { cellOf } from "./cells.ts";
import { instantiate } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import { common, since } from "./guards.ts";
import { anyItem, isCertain } from "./lists.ts";
import { DEEPEST, FUEL, type Machine, TOO_LARGE } from "./machine.ts";
import { getMember } from "./members.ts";
import { declare, withDefault } from "./patterns.ts";
import { typedArgument } from "./placeholders.ts";
import type { Scope } from "./scope.ts";
import { executeAll, newFrame } from "./statements.ts";
import { isTransparent, locate, unwrap, wiresGraph } from "../languages/javascript/syntax.ts";
import { callUnknown, isWatched } from "./unknown-calls.ts";
import {
  type Call,
  type Closure,
  type Element,
  isNullish,
  NEVER,
  type Option,
  UNDEFINED,
  type Value,
} from "./values.ts";

const MOST_RECURSION = { inNode: 2, inWiring: 12 };
const SPREAD_ARGUMENTS = 4;
const MOST_GUARDS = 64;
const CALLEES_SHARE = 0.8;

export function callWith(m: Machine, at: Syntax.Node, items: Element[], scope?: Scope): Call {
  const open = items.findIndex((item) => !isCertain(item));
  const args = (open < 0 ? items : items.slice(0, open)).map((item) => item.value);
  if (open >= 0) args.push(...Array<Value>(SPREAD_ARGUMENTS).fill(anyItem(m, items.slice(open), at)));
  return { m, at, scope, args, items };
}

export function callOf(m: Machine, at: Syntax.Node, args: Value[]): Call {
  return { m, at, args, items: args.map((value) => ({ value, when: [] })) };
}

/** Calls a function that a library function was given. */
export function callBack({ m, at }: Call, callee: Value | undefined, ...args: Value[]): Value {
  return callValue(m.force(callee ?? UNDEFINED), callOf(m, at, args));
}

export function isStatement(node: Syntax.Node): boolean {
  let outer = node.parent;
  while (isTransparent(outer)) outer = outer.parent;
  return outer.kind === Kind.ExpressionStatement;
}

/** Whether a call can change or reveal something that matters, rather than only produce its result. */
export function isWorthFollowing({ m, at, items }: Call): boolean {
  if (m.wanted.has(at)) return true;
  if (!m.run && (isStatement(at) || ts.isArrowFunction(at.parent))) return true;
  return items.some(({ value, at: argument }) => {
    // The callee may fill in an object that the caller goes on to use.
    const isNamed = argument !== undefined && ts.isIdentifier(unwrap(argument as Syntax.Expression));
    const isLocal = (value.kind === "object" || value.kind === "list") && !m.isShared(value);
    return (isNamed && isLocal) || isWatched(m, value);
  });
}

/** A scope for a function's body, with its parameters bound. */
export function enterFunction(
  { node, scope: outer, self, home, bound = [] }: Closure,
  call: Call,
  receiver?: Value,
): Scope {
  const { m } = call;
  const scope = outer.child();
  scope.functionScope = scope;
  if (!ts.isArrowFunction(node)) {
    scope.self = self ?? receiver;
    scope.home = home;
  }
  if (ts.isFunctionExpression(node) && node.name)
    scope.bindings.set(node.name.text, { cell: cellOf(m, { kind: "function", node, scope: outer }) });
  const args = [...bound, ...call.args];
  const parameters = node.parameters.filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this");
  parameters.forEach((parameter, index) => {
    const value = parameter.dotDotDotToken
      ? m.list([...callOf(m, node, bound).items, ...call.items].slice(index))
      : (typedArgument(m, args[index] ?? UNDEFINED, parameter, scope) ??
        withDefault(m, args[index] ?? UNDEFINED, parameter.initializer, scope));
    declare(m, parameter.name, value, scope, node);
  });
  return scope;
}

/** Every way in which a function returns. `prepare` runs once the parameters are bound. */
export function resultsOf(closure: Closure, call: Call, receiver?: Value, prepare?: (scope: Scope) => void): Option[] {
  const { m } = call;
  const work = (): Option[] => runBody(closure, call, receiver, prepare);
  // One large helper must not use up what its caller needs to get to its own end.
  if (m.run) return m.rationed(m.fuel * CALLEES_SHARE, work);
  if (m.wanted.has(call.at) || wiresGraph(closure.node)) return m.refuelled(work);
  return call.args.some((value) => isWatched(m, value)) ? work() : m.rationed(FUEL.aside, work);
}

function runBody(closure: Closure, call: Call, receiver?: Value, prepare?: (scope: Scope) => void): Option[] {
  const { m } = call;
  const { node } = closure;
  const recursion = m.stack.reduce((count, other) => count + Number(other === node), 0);
  // Wrappers that nest, such as `retry(retry(step))`, run the same code again with other closures.
  const limit = m.run && closure.scope === closure.scope.module.scope ? MOST_RECURSION.inNode : MOST_RECURSION.inWiring;
  if (
    m.fuel <= 0 ||
    m.depth > DEEPEST ||
    (m.path.length > MOST_GUARDS && !wiresGraph(node)) ||
    recursion >= limit ||
    !node.body
  ) {
    if (m.fuel <= 0) m.starved++;
    const reason = recursion >= limit ? "this call is recursive" : TOO_LARGE;
    callUnknown(call);
    return [{ value: m.unknown({ reason, location: locate(call.at) }), when: [] }];
  }

  const entry = m.path;
  m.stack.push(node);
  m.depth++;
  const scope = enterFunction(closure, call, receiver);
  prepare?.(scope);
  const frame = newFrame(entry);
  if (!ts.isBlock(node.body)) frame.returns.push({ value: evaluate(m, node.body, scope), when: m.path, at: node.body });
  else if (executeAll(m, node.body, scope, frame))
    frame.returns.push({ value: UNDEFINED, when: m.path, at: node.name ?? node });
  m.depth--;
  m.stack.pop();

  if (node.asteriskToken) {
    m.path = entry;
    return [{ value: m.unknown(call.at), when: [] }];
  }
  // What every return has in common still holds afterwards: the other paths threw.
  m.path = frame.returns.length > 0 ? common(frame.returns.map(({ when }) => when)) : entry;
  return m.flatten(frame.returns.map((result) => ({ ...result, when: since(result.when, entry) })));
}

export function callFunction(closure: Closure, call: Call, receiver?: Value): Value {
  const results = resultsOf(closure, call, receiver);
  const only = results[0];
  // A subgraph's result, or the state, is written where it is returned.
  if (results.length === 1 && only!.value.kind === "object" && only!.value.source?.isRoot)
    return { kind: "union", options: [{ ...only!, when: [] }] };
  return call.m.union(results);
}

export function callValue(callee: Value, call: Call, receiver?: Value): Value {
  const { m } = call;
  if (callee.kind === "unknown" && callee.pending && !isWorthFollowing(call)) {
    return m.defer(call.at, () => callValue(m.force(callee), call, receiver));
  }
  const forced = m.force(callee);
  return m.each(forced, (one) => {
    if (one.kind === "function") return callFunction(one, call, receiver);
    if (one.kind === "host" && one.apply) return one.apply(call);
    if (one.kind === "native") return m.library.call(one, call) ?? callUnknown(call, one);
    if (isNullish(one))
      return ts.isOptionalChain(call.at) ? UNDEFINED : forced.kind === "union" ? NEVER : callUnknown(call);
    return callUnknown(call, one);
  });
}

export function callMethod(receiver: Value, name: string, call: Call): Value {
  const { m, at } = call;
  const isPutOff = receiver.kind === "unknown" && receiver.pending !== undefined;
  const isService =
    receiver.kind === "class" ||
    (receiver.kind === "object" && receiver.instanceOf !== undefined && m.isShared(receiver));
  if (m.run && (isPutOff || isService) && name !== "invoke" && !isWorthFollowing(call)) {
    return m.defer(at, () => performMethod(receiver, name, call));
  }
  return performMethod(receiver, name, call);
}

function performMethod(receiver: Value, name: string, call: Call): Value {
  const { m, at } = call;
  const forced = m.force(receiver);
  return m.each(forced, (one) => {
    if (isNullish(one) && forced.kind === "union" && name !== "then" && name !== "catch" && name !== "finally")
      return NEVER;
    const isOwn = one.kind === "object" && (one.cells.has(name) || one.instanceOf !== undefined) && one.tag !== "Map";
    const known =
      (one.kind === "host" ? one.method?.(name, call) : undefined) ??
      (isOwn ? undefined : m.library.method(one, name, call));
    if (known) return known;
    const member = one.kind === "unknown" && !one.placeholder ? one : getMember(m, one, name, at);
    if (isOwn && member.kind !== "function") return m.library.method(one, name, call) ?? callValue(member, call, one);
    return callValue(member, call, one);
  });
}

export function construct(callee: Value, call: Call): Value {
  const { m } = call;
  return m.each(m.force(callee), (one) => {
    if (one.kind === "class") {
      const make = (): Value => instantiate(one, call);
      return isWorthFollowing(call) ? make() : m.defer(call.at, make, { present: true });
    }
    const known = one.kind === "native" ? m.library.call(one, call) : undefined;
    return known ?? { ...callUnknown(call, one), present: true, constructed: true };
  });
}
