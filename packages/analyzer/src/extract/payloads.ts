import { type GraphNode, groupBy, keysOf, type Router, unique, type Write } from "@contract-check/core";
import type { Keys } from "../values/values.ts";

/** Where the whole state is passed on, so are these keys. */
function widened(writes: Write[], keys: string[]): Write[] {
  const whole = writes.find(({ via }) => via === "whole-state");
  if (!whole) return writes;
  const added = keys.filter((key) => !writes.some((write) => write.key === key && write.update === whole.update));
  const passed = (key: string): Write => ({
    ...whole,
    key,
    values: [{ form: "other", carries: [{ key, how: "same" }], newItems: 0 }],
  });
  return [...writes, ...added.map(passed)];
}

/** A `Send` hands over its payload as it is, so its target's schema does not say what is there, how that is read or what is copied. */
export function allowForPayloads(nodes: GraphNode[], routers: Router[], declared: Keys): void {
  const routes = [...nodes, ...routers].flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
  const sends = groupBy(
    routes.filter(({ send, maySend }) => send ?? maySend),
    ({ target }) => target,
  );
  for (const node of nodes) {
    const { input, reads, mutations, outcomes, calls } = node;
    const own = sends.get(node.name);
    if (!own) continue;
    for (const read of reads) delete read.isMisspelt;
    for (const mutation of mutations) delete mutation.isOnCopy;
    if (!input) continue;
    const sent = unique(own.flatMap(({ send }) => send?.payload.entries.map(({ key }) => key) ?? []));
    const beyond = sent.filter((key) => declared.has(key) && !keysOf(input).has(key));
    // Other graphs may share the outcomes.
    node.outcomes = outcomes.map((outcome) => ({ ...outcome, writes: widened(outcome.writes, beyond) }));
    for (const call of calls) call.input.entries = widened(call.input.entries, beyond);
  }
}
