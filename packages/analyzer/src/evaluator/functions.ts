import { type Gap, remember } from "@contract-check/core";
import { ofKind } from "../ir/nodes.ts";
import { codeAt, locate, type Place } from "../ir/places.ts";
import { cellOf } from "../values/cells.ts";
import { rejoin } from "../values/exits.ts";
import { common, since } from "../values/guards.ts";
import { FUEL, LIMITS, TOO_LARGE } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import { type Call, type Closure, type Option, UNDEFINED, type Value } from "../values/values.ts";
import { newFrame } from "./frames.ts";
import { bindParameters } from "./parameters.ts";
import { executeAll } from "./statements.ts";
import { callUnknown, giveUpOn, isWatched } from "./unknown-calls.ts";

const wiring = new WeakMap<Place, boolean>();

/** Whether some code makes a graph or adds to one, going by its text. */
export function wiresGraph(m: Machine, code: Place): boolean {
  return remember(wiring, code, () => m.semantics.wiring.test(codeAt(code)));
}

/** A scope for a function's body, with its parameters bound. */
export function enterFunction(closure: Closure, call: Call, receiver?: Value): Scope {
  const { node, scope: outer, self, home } = closure;
  const { m } = call;
  const scope = outer.child(node);
  scope.functionScope = scope;
  if (node.role !== "inline") {
    scope.self = self ?? receiver;
    scope.home = home;
  }
  if (node.role === "anonymous" && node.nameAt)
    scope.bindings.set(node.name!, { cell: cellOf(m, { kind: "function", node, scope: outer }) });
  if (node.isGenerator) scope.yielded = m.list([], { form: "stream" });
  bindParameters(closure, call, scope);
  return scope;
}

/** Every way in which a function returns. `prepare` runs once the parameters are bound. */
export function resultsOf(closure: Closure, call: Call, receiver?: Value, prepare?: (scope: Scope) => void): Option[] {
  const { m } = call;
  const work = (): Option[] => runBody(closure, call, receiver, prepare);
  const isForEffect = m.stack.length === 1 && ofKind(call.at, "call")?.result === "dropped";
  // One large helper must not use up what its caller needs to get to its own end. The deeper the call, the less is kept back.
  const kept = isForEffect ? FUEL.reserve : m.fuel / (5 * Math.max(1, m.stack.length));
  if (!m.isWiring) return m.rationed(Math.max(0, m.fuel - kept), work);
  if (m.wanted.has(call.at) || wiresGraph(m, closure.node)) return m.refuelled(work);
  return call.args.some((value) => isWatched(m, value)) ? work() : m.rationed(FUEL.aside, work);
}

function isTooRecursive(m: Machine, { node, scope }: Closure): boolean {
  let nested = 0;
  let repeated = 0;
  for (const { closure, entry } of m.stack) {
    if (closure.node !== node) continue;
    nested++;
    // Wiring that has had no choice to make since is counting.
    if (closure.scope === scope && (!m.isWiring || entry.length < m.path.length)) repeated++;
  }
  const { recursion } = LIMITS;
  return nested >= recursion.nested || repeated >= (m.isWiring ? recursion.inWiring : recursion.inNode);
}

/** Why a call cannot be followed. */
function obstacleTo(closure: Closure, { m, at }: Call): Gap | undefined {
  const { node } = closure;
  if (isTooRecursive(m, closure)) return { cause: "recursion", reason: "this call is recursive", location: locate(at) };
  const isTooLarge =
    m.fuel <= 0 || m.depth > LIMITS.depth || (m.path.length > LIMITS.guardsAtCall && !wiresGraph(m, node));
  return isTooLarge ? { cause: "limit", reason: TOO_LARGE, location: locate(at) } : undefined;
}

function runBody(closure: Closure, call: Call, receiver?: Value, prepare?: (scope: Scope) => void): Option[] {
  const { m } = call;
  const { node } = closure;
  const obstacle = obstacleTo(closure, call);
  if (obstacle) {
    if (m.fuel <= 0) m.starved++;
    if (obstacle.cause === "limit") giveUpOn(call, obstacle);
    callUnknown(call);
    return [{ value: m.unknown(obstacle), when: [] }];
  }

  const entry = m.path;
  m.stack.push({ closure, entry });
  m.sites.push(call.at);
  m.depth++;
  const frame = newFrame(entry, m.pastTime ?? ++m.clock);
  const scope = enterFunction(closure, call, receiver);
  prepare?.(scope);
  const exits = m.exits.length;
  if (executeAll(m, node.body(), scope, frame))
    frame.returns.push({ value: UNDEFINED, when: m.path, at: node.nameAt ?? node });
  if (m.exits.length > exits)
    rejoin(
      m,
      frame.returns.map(({ when }) => when),
    );
  // Any others belong to laps that did not count.
  m.exits.length = exits;
  m.depth--;
  m.stack.pop();
  m.sites.pop();

  if (scope.yielded) {
    m.path = entry;
    return [{ value: scope.yielded, when: [] }];
  }
  // What every return has in common still holds afterwards: the other paths threw.
  m.path = frame.returns.length > 0 ? common(frame.returns.map(({ when }) => when)) : entry;
  return m.flatten(frame.returns.map((result) => ({ ...result, when: since(result.when, entry) })));
}

export function callFunction(closure: Closure, call: Call, receiver?: Value): Value {
  const results = resultsOf(closure, call, receiver);
  const only = results[0];
  // A union keeps the place of the `return`, which is where a whole state or a subgraph's result is written.
  if (results.length === 1 && only!.value.kind === "object" && only!.value.source?.isRoot)
    return { kind: "union", options: [{ ...only!, when: [] }] };
  return call.m.union(results);
}
