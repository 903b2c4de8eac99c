import { ofKind, ungrouped } from "../ir/nodes.ts";
import { callOf } from "../values/arguments.ts";
import { isCertain } from "../values/lists.ts";
import { copyObject } from "../values/objects.ts";
import { makerOf, SOME_OBJECT, storyOf } from "../values/unknowns.ts";
import { type Call, type Closure, isNullish, MAP, NEVER, UNDEFINED, type Value } from "../values/values.ts";
import { callFunction } from "./functions.ts";
import { getMember } from "./members.ts";
import { allArguments, callUnknown, isWatched } from "./unknown-calls.ts";

/** The method that `Semantics` is asked for when an instance is called. No program can spell it. */
export const CALL = "()";

/** Calls a function that a library function was given. */
export function callBack({ m, at }: Call, callee: Value | undefined, ...args: Value[]): Value {
  return callValue(m.force(callee ?? UNDEFINED), callOf(m, at, args));
}

/** Whether a call can change or reveal something that matters, rather than only produce its result. */
export function isWorthFollowing(call: Call): boolean {
  const { m, at } = call;
  if (m.wanted.has(at)) return true;
  if (m.isWiring && ofKind(at, "call")?.result) return true;
  return allArguments(call).some(({ value, at: argument }) => {
    // The callee may fill in an object that the caller goes on to use.
    const isNamed = ungrouped(argument)?.kind === "name" || (!m.isWiring && ungrouped(argument)?.kind === "chain");
    const isLocal = (value.kind === "object" || value.kind === "list") && !m.isShared(value);
    return (isNamed && isLocal) || isWatched(m, value);
  });
}

/** Whether all that makes a call worth following goes to parameters that are declared as texts or numbers. */
function takesOnlyScalars({ node, scope, self, bound = [] }: Closure, call: Call): boolean {
  const { m, at, items, keywords } = call;
  const isSelfContained =
    scope === scope.module.scope && (!self || self.kind === "class" || (self.kind === "object" && m.isShared(self)));
  if (m.isWiring || !m.semantics.scalarShapeOf || at.kind !== "call" || !isSelfContained) return false;
  const scalars = node.parameters.filter(({ type, collects }) => type && !collects && m.semantics.scalarShapeOf!(type));
  if (scalars.length === 0 || !items.every(isCertain) || !isWorthFollowing(call)) return false;
  const others: Call = {
    ...call,
    items: items.filter((_, index) => !scalars.includes(node.parameters[bound.length + index]!)),
    keywords:
      keywords &&
      copyObject(
        m,
        keywords,
        scalars.flatMap(({ keyword }) => keyword ?? []),
      ),
  };
  return !isWorthFollowing(others) && !m.files.matches(node.file.path, m.semantics.reachesRun);
}

function callClosure(closure: Closure, call: Call, receiver?: Value): Value {
  const { m, at } = call;
  const perform = (): Value => callFunction(closure, call, receiver);
  return takesOnlyScalars(closure, call) ? m.glance(m.defer(at, perform, [closure, call, receiver])) : perform();
}

export function callValue(callee: Value, call: Call, receiver?: Value): Value {
  const { m } = call;
  if (callee.kind === "unknown" && callee.pending && !isWorthFollowing(call)) {
    return m.defer(call.at, () => callValue(m.force(callee), call, receiver), [callee, call, receiver]);
  }
  const forced = m.force(callee);
  return m.each(forced, (one) => {
    if (one.kind === "function") return callClosure(one, call, receiver);
    if (one.kind === "class") return construct(one, call);
    if (one.kind === "object" && one.instanceOf) return m.semantics.method(one, CALL, call) ?? callUnknown(call, one);
    if (one.kind === "host" && one.apply) return one.apply(call);
    if (one.kind === "native") return m.semantics.call(one, call) ?? callUnknown(call, one);
    if (isNullish(one))
      return ofKind(call.at, "call")?.isOptional ? UNDEFINED : forced.kind === "union" ? NEVER : callUnknown(call);
    return callUnknown(call, one);
  });
}

export function callMethod(receiver: Value, name: string, call: Call): Value {
  const { m, at } = call;
  const isPutOff = receiver.kind === "unknown" && receiver.pending !== undefined;
  const isService =
    receiver.kind === "class" ||
    (receiver.kind === "object" && receiver.instanceOf !== undefined && m.isShared(receiver));
  if (!m.isWiring && (isPutOff || isService) && !m.semantics.eagerMethods.test(name) && !isWorthFollowing(call)) {
    return m.defer(at, () => performMethod(receiver, name, call), [receiver, name, call]);
  }
  return performMethod(receiver, name, call);
}

function performMethod(receiver: Value, name: string, call: Call): Value {
  const { m, at } = call;
  const forced = m.force(receiver);
  return m.each(forced, (one) => {
    if (isNullish(one) && forced.kind === "union") return m.semantics.method(one, name, call) ?? NEVER;
    const isOwn = one.kind === "object" && (one.cells.has(name) || one.instanceOf !== undefined) && one.tag !== MAP;
    const known =
      (one.kind === "host" ? one.method?.(name, call) : undefined) ??
      (isOwn ? undefined : m.semantics.method(one, name, call));
    if (known) return known;
    const member = one.kind === "unknown" && !storyOf(one, "given") ? one : getMember(m, one, name, at);
    if (isOwn && member.kind !== "function") return m.semantics.method(one, name, call) ?? callValue(member, call, one);
    return callValue(member, call, one);
  });
}

export function construct(callee: Value, call: Call): Value {
  const { m } = call;
  return m.each(m.force(callee), (one): Value => {
    if (one.kind === "class") {
      const make = (): Value => m.semantics.instantiate(one, call);
      return isWorthFollowing(call) ? make() : m.defer(call.at, make, [one, call], SOME_OBJECT);
    }
    const known = one.kind === "native" ? m.semantics.call(one, call) : undefined;
    if (known) return known;
    const made = callUnknown(call, one);
    return { ...made, shape: "object", story: { how: "made", by: makerOf(made), isNew: true } };
  });
}
