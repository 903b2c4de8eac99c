/** Puts what the analyzer reports and what a real run shows into the same words, so that they can be compared. */
import { accumulates, allKeys, type Finding } from "@contract-check/core";
import type { Ledger, LedgerEntry } from "../../packages/runtime/src/index.ts";
import { graphsOf, targetOf, type GraphSpec } from "./graph-spec.ts";

export interface Fault {
  kind: "collision" | "echo" | "drop" | "unknown key" | "mutation";
  graph: string;
  /** Absent for a collision, which has no single culprit. */
  node?: string;
  key: string;
}

export const nameOf = ({ kind, graph, node, key }: Fault): string =>
  `${kind} of ${key} in ${graph} ${node ?? ""}`.trim();

const KINDS: Record<string, Fault["kind"]> = {
  "parallel-write": "collision",
  "duplicate-append": "echo",
  "silent-drop": "drop",
  "unknown-update-key": "unknown key",
  "state-mutation": "mutation",
};

export function reportedFaults({ rule, graph, node, keys }: Finding): Fault[] {
  // A generated node's name ends in that of its graph.
  const name = graph.nodes[0]!.name.split("_")[1]!;
  return keys.flatMap((key) => {
    const whole = accumulates(allKeys(graph).get(key)) ? "echo" : "collision";
    const kind = rule === "whole-state-return" ? whole : KINDS[rule];
    return kind ? [{ kind, graph: name, node: kind === "collision" ? undefined : node, key }] : [];
  });
}

export function nodeNamed(root: GraphSpec, name: string | undefined) {
  return graphsOf(root)
    .flatMap((graph) => graph.nodes)
    .find((node) => node.name === name);
}

export function graphAt(root: GraphSpec, path: string[]): GraphSpec {
  const action = nodeNamed(root, path.at(-1))?.action;
  return action && action.kind !== "code" ? action.graph : root;
}

function kindOf(entry: LedgerEntry, graph: GraphSpec): Fault["kind"] | undefined {
  if (entry.event === "collided") return "collision";
  if (entry.event === "echoed") return "echo";
  if (entry.event === "mutated") return entry.by === "send-target" ? undefined : "mutation";
  if (entry.event !== "dropped" || entry.from === "input" || graph.keys.some(({ name }) => name === entry.key)) return;
  return entry.from === "subgraph" ? "drop" : "unknown key";
}

export function shownFaults(root: GraphSpec, ledger: Ledger): Fault[] {
  return ledger.steps
    .flatMap((step) => step.entries)
    .flatMap((entry) => {
      const graph = graphAt(root, entry.graph);
      const kind = kindOf(entry, graph);
      return kind
        ? [{ kind, graph: graph.name, node: kind === "collision" ? undefined : entry.node, key: entry.key }]
        : [];
    });
}

/** An earlier fault that always throws would hide this one from every run, so the others are repaired. */
export function withoutOtherFaults(root: GraphSpec, fault: Fault): GraphSpec {
  const copy = structuredClone(root);
  for (const graph of graphsOf(copy)) {
    const isAtFault = (key: string): boolean =>
      fault.kind === "collision" && graph.name === fault.graph && key === fault.key;
    for (const key of graph.keys) if (!isAtFault(key.name)) key.reducer ??= "latest";
    for (const router of graph.routers) router.hasPathMap &&= !router.choices.flat().map(targetOf).includes("nowhere");
    const writes = graph.nodes
      .flatMap(({ action }) => (action.kind === "code" ? action.outcomes : []))
      .flatMap((it) => it.writes);
    for (const write of writes) if (write.value === "overwrite" && write.key !== fault.key) write.value = "fresh";
  }
  return copy;
}
