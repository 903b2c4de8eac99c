import type { GraphNode, Router } from "@contract-check/core";

/** A `Send` hands over its payload as it is, so its target's schema does not say how that is read or what is copied. */
export function allowForPayloads(nodes: GraphNode[], routers: Router[]): void {
  const outcomes = [...nodes, ...routers].flatMap((behavior) => behavior.outcomes);
  const sent = outcomes.flatMap(({ routes }) => routes).filter(({ send, maySend }) => send ?? maySend);
  for (const { name, reads, mutations } of nodes) {
    if (!sent.some(({ target }) => target === name)) continue;
    for (const read of reads) delete read.isMisspelt;
    for (const mutation of mutations) delete mutation.isOnCopy;
  }
}
