import { unique } from "../collections.ts";
import type { Fault } from "../finding.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import type { Meeting } from "../flow/meetings.ts";
import { actor, list, sentence } from "./wording.ts";

/** What `parallel-write` says of writes that meet only if a model calls several tools at once. */
export function betweenToolCalls({ dialect }: Contract, group: Meeting[], echo: NodeWrite | undefined): Partial<Fault> {
  const isEcho = echo !== undefined;
  const nodes = unique(group.flatMap(({ first, second }) => [first.node, second.node])).filter(({ part }) => part);
  const keys = unique(group.map(({ key }) => key.name));
  const who =
    nodes.length > 1 && !isEcho
      ? `Tools ${list(nodes.map(({ name }) => name))}`
      : sentence(actor(echo?.node ?? nodes[0]!));
  const what = isEcho
    ? `hands back ${list(keys)} from its subgraph unchanged`
    : `${nodes.length > 1 ? "write" : "writes"} ${list(keys)}`;
  const cause = group[0]!.key.reducer
    ? "Two Overwrites cannot be merged"
    : `${keys.length > 1 ? "They have" : "It has"} no reducer`;
  return {
    // Delegating is meant to be done in parallel.
    severity: isEcho ? undefined : "warning",
    message: `${who} ${what}. ${cause}, so the run ${dialect.words.throws} InvalidUpdateError when the model makes two such calls at once.`,
    help: isEcho
      ? "Hand back only the keys that the subgraph produces, or give these keys a reducer that keeps the last value."
      : `Give ${list(keys)} a reducer, even one that keeps the last value, or turn off the model's parallel tool calls.`,
    variant: "tool-calls",
    remedies: [],
  };
}
