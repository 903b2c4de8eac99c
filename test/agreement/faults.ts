/** Puts what the analyzer reports and what a real run shows into the same words, so that they can be compared. */
import { accumulates, allKeys, type Finding, type Graph } from "@contract-check/core";
import type { Ledger, LedgerEntry } from "../../packages/runtime/src/index.ts";
import {
  END,
  graphsOf,
  START,
  targetOf,
  type GraphSpec,
  type KeyName,
  type OutcomeSpec,
  type WriteSpec,
} from "./graph-spec.ts";

export interface Fault {
  kind: "collision" | "echo" | "drop" | "unknown key" | "mutation";
  graph: string;
  /** Absent for a collision, which has no single culprit. */
  node?: string;
  key: string;
  /** The node that a finding names, also for a collision. */
  reportedAt?: string;
  /** What the run wrote. */
  value?: unknown;
  /** A part of the old value, or a total that only looks like it. It can confirm a finding, and cannot demand one. */
  isGuess?: boolean;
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

/** A generated node's name ends in that of its graph. */
export const specNameOf = ({ nodes }: Graph): string => nodes[0]!.name.split("_")[1]!;

export function reportedFaults({ rule, variant, graph, node, keys }: Finding): Fault[] {
  // A key that an output schema keeps inside is never handed over, so a run has no drop to show.
  if (variant === "withheld") return [];
  const name = specNameOf(graph);
  return keys.flatMap((key) => {
    const whole = accumulates(allKeys(graph).get(key)) ? "echo" : "collision";
    const kind = rule === "whole-state-return" ? whole : KINDS[rule];
    return kind ? [{ kind, graph: name, node: kind === "collision" ? undefined : node, key, reportedAt: node }] : [];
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
  // A key picked by name looks like the whole result when the result has no other.
  return entry.from !== "subgraph" || nodeNamed(graph, entry.node).action.picks ? "unknown key" : "drop";
}

export function shownFaults(root: GraphSpec, ledger: Pick<Ledger, "steps">): Fault[] {
  return ledger.steps
    .flatMap((step) => step.entries)
    .flatMap((entry) => {
      const graph = graphAt(root, entry.graph);
      const kind = kindOf(entry, graph);
      return kind
        ? [
            {
              kind,
              graph: graph.name,
              node: kind === "collision" ? undefined : entry.node,
              key: entry.key,
              value: "value" in entry ? entry.value : undefined,
            },
          ]
        : [];
    });
}

/**
 * An earlier fault that always throws would hide this one from every run, so the others are repaired. A
 * reducer changes what a subgraph hands back, so `sparesKey` gives none to the fault's key in any graph.
 */
export function withoutOtherFaults(root: GraphSpec, fault: Fault, sparesKey: boolean): GraphSpec {
  const copy = structuredClone(root);
  for (const graph of graphsOf(copy)) {
    const isAtFault = (key: string): boolean =>
      key === fault.key && (sparesKey || (fault.kind === "collision" && graph.name === fault.graph));
    for (const key of graph.keys) if (!isAtFault(key.name)) key.reducer ??= "latest";
    // Generated code edits a value only if there is one; a key that nothing fills is a fault of its own.
    if (fault.kind === "mutation") for (const key of graph.keys) key.hasDefault = true;
    for (const router of graph.routers) router.hasPathMap &&= !router.choices.flat().map(targetOf).includes("nowhere");
    const writes = graph.nodes
      .flatMap(({ action }) => (action.kind === "code" ? action.outcomes : []))
      .flatMap((it) => it.writes);
    // An Overwrite discards the other writes of its step, an echo among them, and is reported as a lost write.
    const keepsOverwrite = (key: string): boolean =>
      key === fault.key && !(fault.kind === "echo" && graph.name === fault.graph);
    for (const write of writes) if (write.value === "overwrite" && !keepsOverwrite(write.key)) write.value = "fresh";
  }
  // In Python, a `Command.PARENT` with no parent raises.
  for (const { action } of copy.nodes)
    for (const outcome of action.kind === "code" ? action.outcomes : []) outcome.toParent = false;
  const action = nodeNamed(copy, fault.node)?.action;
  if (fault.kind === "unknown key" && action?.kind === "wrapper" && action.picks) addWriter(action.graph, action.picks);
  return copy;
}

const returning = (writes: WriteSpec[]): OutcomeSpec => ({
  throws: false,
  spreadsState: false,
  writes,
  goto: [],
  toParent: false,
});

/** A wrapper passes on the key that it picks only if the subgraph has filled it. */
function addWriter(graph: GraphSpec, key: KeyName): void {
  const name = `fill_${graph.name}`;
  const outcomes = [returning([{ key, value: "fresh" }])];
  graph.nodes.push({ name, action: { kind: "code", outcomes }, defer: false, idiom: 0 });
  graph.edges.push({ sources: [START], target: name });
}

/** For code that an endless cycle, a dead join or an early exit keeps from ever running: opens a way to it and out. */
export function withOpenRoutes(root: GraphSpec, only?: string[]): GraphSpec {
  const copy = structuredClone(root);
  for (const graph of graphsOf(copy).filter(({ name }) => only?.includes(name) ?? true)) {
    for (const router of graph.routers) router.choices.push([{ to: END }]);
    graph.edges = graph.edges.flatMap(({ sources, target }) =>
      sources.map((source) => ({ sources: [source], target })),
    );
    for (const { action } of graph.nodes) {
      if (action.kind !== "code") continue;
      action.outcomes.push(returning([]));
    }
  }
  return copy;
}
