import { remember } from "../collections.ts";
import type { GraphNode, Outcome, StateKey, ValueFacts } from "../model.ts";
import { replacesByReducer } from "../schemas.ts";
import type { Step } from "../steps/search.ts";
import { isEnd } from "../steps/steps.ts";
import type { Contract, NodeWrite } from "./contract.ts";
import { oldValueIn } from "./echo.ts";

/** Counts stop here: more than one message is more than a reply. */
export const SEVERAL = 2;

/** The messages that a value takes over from subgraph results, beyond those that the node's own state had. */
export function innerMessages(contract: Contract, { carries }: ValueFacts): number {
  let count = 0;
  for (const { call, key, how } of carries) {
    if (!call) continue;
    const given = how === "part" ? [] : contract.entriesInto(call, key).flatMap((entry) => entry.values);
    const prompts = Math.max(0, ...given.map((value) => value.newItems));
    count += prompts + messagesAdded(contract.contracts.of(call.graph), key);
  }
  return count;
}

function addedBy(contract: Contract, value: ValueFacts, key: StateKey | undefined): number {
  if (value.messageKinds?.includes("tool")) return SEVERAL;
  if (value.messageKinds?.includes("removal")) return 0;
  const revises = key?.reducer?.kind === "merge-by-id" && value.messageKinds?.includes("revision");
  return value.newItems - (revises ? 1 : 0) + innerMessages(contract, value);
}

const counts = new WeakMap<Contract, Map<string, number>>();

/** The most messages that one finished run of a graph adds under a key. */
function messagesAdded(contract: Contract, name: string): number {
  return remember(
    remember(counts, contract, () => new Map()),
    name,
    () => Math.min(longestRun(contract, name), hasOneId(contract, name) ? 1 : SEVERAL),
  );
}

/** Whether all that is added has one fixed id, so that each message takes the place of the last. */
function hasOneId(contract: Contract, name: string): boolean {
  const values = contract.writers(name).flatMap(({ write }) => write.values);
  const ids = new Set(values.map((value) => (innerMessages(contract, value) > 0 ? undefined : value.fixedId)));
  return contract.keys.get(name)?.reducer?.kind === "merge-by-id" && ids.size === 1 && !ids.has(undefined);
}

function longestRun(contract: Contract, name: string): number {
  const key = contract.keys.get(name);
  const replacing = !key?.reducer || replacesByReducer(key);
  const startsAfresh = (node: GraphNode, value: ValueFacts): boolean =>
    (replacing || value.form === "overwrite") && !oldValueIn(contract, node, value, name);
  const writes = new Map<Outcome, NodeWrite[]>();
  for (const writer of contract.writers(name)) remember(writes, writer.outcome, () => []).push(writer);

  const after = (before: number, outcome: Outcome): number => {
    const totals = (writes.get(outcome) ?? []).flatMap(({ node, write }) =>
      write.values.map((value) => {
        const cleared = startsAfresh(node, value) || value.messageKinds?.includes("removal");
        return (cleared ? 0 : before) + addedBy(contract, value, key);
      }),
    );
    return totals.length > 0 ? Math.max(...totals) : before;
  };

  const most = new Map<Step, number>([...contract.steps.first].map((step) => [step, 0]));
  const pending = new Set(most.keys());
  for (const step of pending) {
    pending.delete(step);
    for (const { moves, to } of step.transitions) {
      let count = most.get(step)!;
      for (const { outcomes } of moves) {
        if (outcomes.length > 0) count = Math.min(SEVERAL, Math.max(...outcomes.map((one) => after(count, one))));
      }
      if (!to || count <= (most.get(to) ?? -1)) continue;
      most.set(to, count);
      pending.add(to);
    }
  }
  return Math.max(0, ...[...most].filter(([step]) => isEnd(step)).map(([, count]) => count));
}
