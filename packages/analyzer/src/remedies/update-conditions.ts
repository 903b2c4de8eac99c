/** What the model must show before a node's code is edited, in any language. */

import {
  accumulates,
  allKeys,
  isNode,
  isUnchanged,
  type Location,
  type Read,
  type StateKey,
  type ValueFacts,
} from "@contract-check/core";
import type { Codebase } from "./suggestion.ts";
import { contractOf, mutationsAt, runsBeside, type Use, usesAt, usesOf } from "./uses.ts";

/** Whether the node is given the graph's own value of a key, and not something that a `Send` made. */
function getsOwnValue({ graph, node }: Use, key: string): boolean {
  return contractOf(graph)
    .sendsTo(node)
    .every(({ send: { payload } }) => {
      const entries = payload.entries.filter((entry) => entry.key === key);
      return payload.complete && entries.every(({ values }) => values.every((value) => isUnchanged(value, key)));
    });
}

/** Whether the reducer keeps the old value by itself, even when nothing turns out to be new. */
function keepsOldValue(key: StateKey | undefined): boolean {
  if (!key?.reducer || !accumulates(key) || key.lifetime === "one-step" || key.type.shape === "text") return false;
  return key.reducer.kind === "sum" ? !key.reducer.resetsOnZero : key.reducer.ignores.includes("empty-list");
}

export function canLeaveOutOldValue(uses: Use[], key: string): boolean {
  return uses.every(
    (use) =>
      keepsOldValue(allKeys(use.graph).get(key)) &&
      !use.write.toParent &&
      getsOwnValue(use, key) &&
      !use.node.mutations.some((mutation) => mutation.key === key),
  );
}

/**
 * False where the returned state brings something: an assignment, a Send's payload, a subgraph's work for its parent,
 * or a value that would otherwise be gone after this step.
 */
export function canLeaveOutState(uses: Use[]): boolean {
  return uses.every(
    ({ graph, node, write }) =>
      node.mutations.length === 0 &&
      !write.toParent &&
      write.via === "whole-state" &&
      allKeys(graph).get(write.key)?.lifetime !== "one-step" &&
      contractOf(graph).sendsTo(node).length === 0,
  );
}

/** Whether no route that was not read can send the node a payload in place of the state. */
export function isGivenOnlyState({ graph, node }: Use): boolean {
  return contractOf(graph).isStartedOnlyAsSeen(node);
}

/** Whether a value is meant as the key's whole content, and is one that the key can hold. */
function isWholeValue({ form, constant, carries }: ValueFacts, key: StateKey): boolean {
  if (form === "null") return key.reducer?.kind === "replace-unless-empty";
  return form === "empty-list" || constant === 0 || carries.some((one) => one.key === key.name && !one.call);
}

/** An `Overwrite` is stored as it is in a key with no reducer, and discards other writes of its step. */
export function canOverwrite(at: Location, codebase: Codebase): boolean {
  return usesAt(at, codebase).every(({ graph, node, write }) => {
    const key = allKeys(graph).get(write.key);
    if (!key?.reducer || !write.values.every((value) => isWholeValue(value, key))) return false;
    const writers = usesOf(graph, write.key).map((use) => use.node);
    return !runsBeside(graph, node, writers);
  });
}

/**
 * The reads of a list that could see the order which a mutation leaves behind: the node's own, and those of the nodes
 * and routers that run after it. Undefined where the reordered list leaves the node in some other way.
 */
export function readsOfReordered(at: Location, codebase: Codebase): Read[] | undefined {
  const reads: Read[] = [];
  for (const { graph, behavior, mutation } of mutationsAt(at, codebase)) {
    const writes = behavior.outcomes.flatMap((outcome) => outcome.writes).filter(({ key }) => key === mutation.key);
    if (behavior.readsUnknown || writes.some(({ via }) => via === "whole-state")) return undefined;
    const contract = contractOf(graph);
    const nodeOf = (one: typeof behavior): Use["node"] | undefined =>
      isNode(one) ? one : graph.nodes.find(({ name }) => name === one.source);
    const first = nodeOf(behavior);
    for (const { reader, read } of contract.readers(mutation.key)) {
      const second = nodeOf(reader);
      const isLater = !first || (!!second && (first === second || contract.steps.precedes(first, second)));
      // A node that writes the key decides for itself what later code finds there.
      if (reader === behavior || (isLater && writes.length === 0)) reads.push(read);
    }
  }
  return reads;
}
