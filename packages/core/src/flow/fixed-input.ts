import { behaviorsOf, isNode } from "../behavior.ts";
import type { Caller, Condition, GraphNode, Router } from "../model.ts";
import { inputOf, keysOf } from "../schemas.ts";
import { nodesOf } from "../steps/steps.ts";
import type { Contract } from "./contract.ts";
import { movesUnder } from "./cycles.ts";

/** The constant that a key holds all through a caller's run: `null` where it is left out. */
function valueIn(contract: Contract, { input }: Caller, name: string): string | number | boolean | null | undefined {
  const key = keysOf(inputOf(contract.graph)).get(name);
  if (!key || key.reducer || !input?.complete || !contract.writesKnown || contract.writers(name).length > 0) return;
  const [entry, ...others] = input.entries.filter((one) => one.key === name);
  if (!entry) return key.hasDefault ? key.initial?.constant : null;
  return others.length === 0 && entry.when.length === 0 && entry.values.length === 1
    ? entry.values[0]!.constant
    : undefined;
}

/** How those of some code's tests come out that a caller's input decides. */
export function decidedBy(
  contract: Contract,
  caller: Caller,
  decider: GraphNode | Router,
  conditions: Condition[],
): Condition[] {
  // What a Send target tests is its payload.
  if (isNode(decider) && contract.sendsTo(decider).length > 0) return [];
  return conditions.flatMap((condition) => {
    const { tests, equals } = condition;
    const value = tests === undefined ? undefined : valueIn(contract, caller, tests);
    // A number may be held against the key's length.
    if (value === undefined || (equals !== undefined && !/^("|true|false)/.test(equals))) return [];
    return [{ ...condition, holds: equals === undefined ? Boolean(value) : JSON.stringify(value) === equals }];
  });
}

/** The nodes that a caller's run can come to, going by the constants in its input. */
export function nodesReachedBy(contract: Contract, caller: Caller): Set<GraphNode> {
  const tests = behaviorsOf(contract.graph).flatMap((decider) => {
    const conditions = decider.outcomes.flatMap(({ when }) => when);
    const fixed = decidedBy(contract, caller, decider, conditions);
    return fixed.length > 0 ? [movesUnder(decider, fixed)] : [];
  });
  const { steps } = contract;
  if (tests.length === 0 || !steps.closed) return nodesOf(steps.all);
  return nodesOf(steps.reachedBy(({ moves }) => moves.every((move) => tests.every((allows) => allows(move)))));
}
