import { remember } from "../collections.ts";
import { listedWrites } from "../flow/contract.ts";
import type { Graph, GraphNode, SubgraphCall } from "../model.ts";
import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

type Chain = { node: GraphNode; call: SubgraphCall }[];

/** A graph that a node merely consults is not part of the nesting. */
function nestedCalls(node: GraphNode): SubgraphCall[] {
  const carried = listedWrites(node).flatMap(({ write }) => write.values.flatMap((value) => value.carries));
  return node.calls.filter((call) => call.mounted || carried.some((one) => one.call === call));
}

const deepest = new WeakMap<Graph, Chain>();

function chainsFrom(graph: Graph): Chain[] {
  const longest = (child: Graph): Chain =>
    remember(deepest, child, () =>
      chainsFrom(child).reduce((best, chain) => (chain.length > best.length ? chain : best), []),
    );
  return graph.nodes.flatMap((node) => nestedCalls(node).map((call) => [{ node, call }, ...longest(call.graph)]));
}

export const subgraphDepth: Rule = {
  id: "subgraph-depth",
  summary: "Subgraphs are nested too deeply to follow a key through them",
  severity: "warning",
  preset: "recommended",
  options: { max: { description: "The most levels of subgraphs below the root graph", default: 2 } },
  *check({ graph, mounts }, { options }) {
    if (mounts.some(({ node, call }) => nestedCalls(node).includes(call))) return;
    for (const chain of chainsFrom(graph)) {
      const [outermost, ...inner] = chain;
      if (!outermost || chain.length <= options.max!) continue;
      yield {
        message: `Subgraphs nest ${chain.length} levels deep here (${chain.map(({ node }) => node.name).join(" → ")}), over the limit of ${options.max}. A key must be declared at every level to get through.`,
        help: "Mount the inner graphs side by side, or turn a level with one node into a plain node.",
        keys: [],
        node: outermost.node.name,
        location: outermost.call.location,
        related: inner.map(({ node, call }, index) =>
          place(`${quote(node.name)} is at level ${index + 2}`, call.location),
        ),
      };
    }
  },
};
