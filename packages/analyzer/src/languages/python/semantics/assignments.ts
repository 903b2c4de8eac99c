import { callValue } from "../../../evaluator/calls.ts";
import { lineageOf, methodOf } from "../../../evaluator/classes.ts";
import { setMember } from "../../../evaluator/members.ts";
import { type Link, ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import type { Machine } from "../../../values/machine.ts";
import { ABSENT, type ClassValue, type ObjectValue, type Value } from "../../../values/values.ts";
import { NONE } from "../builtins/arguments.ts";
import { CHANGING_LISTS } from "../builtins/lists.ts";

/** The setter or `__setitem__` that takes an assignment. */
function handlerOf(
  m: Machine,
  instance: ObjectValue,
  type: ClassValue,
  link: Link,
  isDeletion: boolean,
): Value | undefined {
  if (link.kind !== "member") return methodOf(m, type, instance, isDeletion ? "__delitem__" : "__setitem__", link);
  for (const home of isDeletion ? [] : lineageOf(m, type)) {
    const node = home.node.members.find((one) => one.name === link.name && ofKind(one, "function")?.role === "setter");
    if (node?.kind === "function")
      return { kind: "function", node, scope: home.scope, home, self: instance, bound: [instance] };
  }
  return undefined;
}

/** Assigns an attribute or an item. `ABSENT` deletes it. */
export function assignPart(m: Machine, owner: Value, link: Link, key: Value, value: Value, at: Place): void {
  const isDeletion = value === ABSENT;
  m.each(m.force(owner), (one) => {
    const handler = one.kind === "object" && one.instanceOf && handlerOf(m, one, one.instanceOf, link, isDeletion);
    const args = [...(link.kind === "item" ? [key] : []), ...(isDeletion ? [] : [value])];
    if (handler) callValue(handler, callOf(m, at, args));
    else if (one.kind === "list" && isDeletion) CHANGING_LISTS.pop!(one, callOf(m, at, [key]));
    else setMember(m, one, key, value, at, isDeletion ? "delete" : undefined);
    return NONE;
  });
}
