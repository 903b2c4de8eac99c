import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

export const openSubgraph: Rule = {
  id: "open-subgraph",
  summary: "A mounted subgraph has no output schema",
  severity: "warning",
  preset: "strict",
  *check(contract) {
    for (const node of contract.graph.nodes) {
      for (const call of node.calls) {
        if (!call.mounted || call.graph.output || call.graph.kind !== "graph" || contract.graph.kind !== "graph")
          continue;
        const child = contract.contracts.of(call.graph);
        const keys = contract.wallOf(node, call).comesOut.filter((key) => child.writers(key).length > 0);
        yield {
          message: `Subgraph ${quote(node.name)} has no output schema, so every key that it holds is offered to the parent, and a result cannot be told from scratch data.`,
          help: "Give the subgraph an output schema that lists its results.",
          keys: [],
          node: node.name,
          location: call.location,
          related: [place("the subgraph is declared here", call.graph.location)],
          remedies: keys.length > 0 ? [{ kind: "add-output-schema", graph: call.graph, keys }] : [],
        };
      }
    }
  },
};
