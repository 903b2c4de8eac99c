/** Python's LangGraph, as the library that generated graphs are run on. */
import { join } from "node:path";
import { startPython } from "../python.ts";
import type { Library } from "./compare.ts";
import { type Fault, nodeNamed } from "./faults.ts";
import { graphsOf, type GraphSpec } from "./graph-spec.ts";
import { seededWorld } from "./load.ts";
import { printPython } from "./print-python.ts";

interface Event {
  event: "returned" | "echoed" | "mutated" | "collided";
  graph: string;
  key: string;
  node?: string;
  toParent?: boolean;
  isPart?: boolean;
}

/** Python has no `undefined`, and stores an `Overwrite` as it is in a key that holds nothing yet. */
export function forPython(root: GraphSpec): GraphSpec {
  const copy = structuredClone(root);
  for (const { keys, nodes } of graphsOf(copy)) {
    const outcomes = nodes.flatMap(({ action }) => (action.kind === "code" ? action.outcomes : []));
    for (const write of outcomes.flatMap(({ writes }) => writes)) {
      if (write.value === "undefined") write.value = "fresh";
      for (const key of keys) key.hasDefault ||= key.name === write.key && write.value === "overwrite";
    }
  }
  return copy;
}

function faultsIn(root: GraphSpec, { event, graph, key, node, toParent, isPart }: Event): Fault[] {
  const graphs = graphsOf(root);
  if (event === "collided") return [{ kind: "collision", graph, key }];
  if (event === "mutated") return [{ kind: "mutation", graph, node, key }];
  const declared = graphs.find(({ name }) => name === graph)!.keys.find(({ name }) => name === key);
  if (event === "echoed")
    return node && ["append", "keepLast", "sum"].includes(declared!.reducer!)
      ? [{ kind: "echo", graph, node, key, isGuess: isPart }]
      : [];
  if (toParent) {
    return graphs.flatMap(({ name, nodes }) => {
      const host = nodes.find(({ action }) => action.kind !== "code" && action.graph.name === graph);
      const isUnknown = host && faultsIn(root, { event, graph: name, key, node: host.name }).length > 0;
      return isUnknown ? [{ kind: "unknown key" as const, graph: name, node: host.name, key }] : [];
    });
  }
  const { action } = nodeNamed(root, node)!;
  const isNamed = action.kind === "code" || (action.kind === "wrapper" && action.picks);
  return declared ? [] : [{ kind: isNamed ? "unknown key" : "drop", graph, node, key, value: true }];
}

export function python(): Library & Disposable {
  const tracer = startPython(join(import.meta.dirname, "trace.py"));
  return {
    file: "graph.py",
    sourceOf: printPython,
    async faultsOf(graph, input, seed) {
      const graphs = graphsOf(graph).map(({ name }) => name);
      const jobs = seededWorld(seed).jobs().length;
      const events: Event[] = await tracer.ask({ source: printPython(graph), graphs, input, seed, jobs });
      return events.flatMap((event) => faultsIn(graph, event));
    },
    [Symbol.dispose]: tracer.stop,
  };
}
