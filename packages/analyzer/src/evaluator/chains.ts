import { remember } from "@contract-check/core";
import { type CallLink, type Chain, type Expression, type Link, ofKind } from "../ir/nodes.ts";
import { callWith } from "../values/arguments.ts";
import type { Machine } from "../values/machine.ts";
import { noteGuard, noteUse } from "../values/observing.ts";
import type { Scope } from "../values/scope.ts";
import type { Module } from "../values/semantics.ts";
import { type Call, isNullish, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { callMethod, callValue, construct, isWorthFollowing } from "./calls.ts";
import { superMember } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import { evaluateItems, recordOf } from "./literals.ts";
import { getMember } from "./members.ts";
import { callUnknown } from "./unknown-calls.ts";

function callAt(m: Machine, link: CallLink, scope: Scope): Call {
  const call = callWith(m, link, evaluateItems(m, link.args, scope), scope);
  if (link.keywords) call.keywords = recordOf(m, link.keywords, scope, true);
  return call;
}

const reaching = new WeakMap<Module, Map<string, boolean>>();

/** Whether the file that declares a function has a way to the run other than its arguments. */
function mayReachRun(m: Machine, module: Module, name: string): boolean {
  return remember(
    remember(reaching, module, () => new Map()),
    name,
    () => m.files.matches(module.fileBehind(name) ?? module.program.path, m.semantics.reachesRun),
  );
}

/** The start of a chain where it is a call of a plain name. One that cannot touch anything watched is put off. */
function firstCall(m: Machine, head: Expression, link: CallLink, scope: Scope): Value {
  if (link.isNew) return construct(evaluate(m, head, scope), callAt(m, link, scope));
  if (link.isGuard && isNullish(evaluate(m, head, scope))) return UNDEFINED;
  const call = callAt(m, link, scope);
  if (head.kind === "super") {
    const { self, home } = scope;
    return home && self?.kind === "object" ? m.semantics.callSuper(home, self, call) : callUnknown(call);
  }
  const perform = (): Value => callValue(evaluate(m, head, scope), call);
  const isOwn =
    head.kind === "name" && scope.find(head.name)?.isTopLevel && !scope.module.importsFromLibrary(head.name);
  const isEager = !isOwn || isWorthFollowing(call) || (!m.isWiring && mayReachRun(m, scope.module, head.name));
  return isEager ? perform() : m.defer(link, perform, [call]);
}

/** Follows a link, together with the call that comes after it. */
function follow(m: Machine, target: Value, link: Link, key: Value | undefined, call: Call | undefined): Value {
  if (link.kind === "call") return callValue(target, call!);
  const name = link.kind === "member" ? link.name : textOf(key);
  noteUse(m, target, link.isOptional ? undefined : "throws", link, call || name === "length" ? undefined : name);
  if (call && name !== undefined) return callMethod(target, name, call);
  const member =
    link.kind === "member" ? getMember(m, target, link.name, link.nameAt) : m.semantics.item(m, target, key!, link);
  return call ? callValue(member, call, target) : member;
}

export function evaluateChain(m: Machine, { head, links }: Chain, scope: Scope): Value {
  const first = links[0]!;
  let index = 1;
  let value: Value;
  if (first.kind === "call") value = firstCall(m, head, first, scope);
  else if (head.kind === "super" && first.kind === "member") value = superMember(m, first, scope);
  else [value, index] = [evaluate(m, head, scope), 0];

  for (; index < links.length; index++) {
    const link = links[index]!;
    const invocation = link.kind === "call" ? link : ofKind(links[index + 1], "call");
    if (invocation && invocation !== link) index++;
    if (link.isGuard) noteGuard(m, value);
    m.fuel--;
    if (link.isOptional && isNullish(value)) {
      value = UNDEFINED;
      continue;
    }
    const key = link.kind === "item" ? evaluate(m, link.key, scope) : undefined;
    const call = invocation && callAt(m, invocation, scope);
    value =
      link.isOptional && value.kind === "union"
        ? m.each(value, (one) => (isNullish(one) ? UNDEFINED : follow(m, one, link, key, call)))
        : follow(m, value, link, key, call);
  }
  return value;
}
