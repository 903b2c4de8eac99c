import { leavesGraph, placeKey, unknownRoutes } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import { compatible } from "../conditions.ts";
import { END, type Route } from "../model.ts";
import { handOvers } from "../mount.ts";
import type { Rule } from "./rule.ts";
import { actor, list, place, quote, sentence } from "./wording.ts";

export const commandWithStaticEdge: Rule = {
  id: "command-with-static-edge",
  summary: "A node routes with goto and also has a static edge, so both run",
  severity: "warning",
  preset: "recommended",
  *check({ graph, dialect }) {
    const plain = graph.edges.filter((edge) => edge.sources.length === 1 && edge.target !== END);
    const edgesFrom = groupBy(plain, (edge) => edge.sources[0]);
    for (const node of graph.nodes) {
      const edges = (edgesFrom.get(node.part?.of ?? node.name) ?? []).filter((edge) =>
        compatible(edge.when, node.when),
      );
      if (edges.length === 0) continue;
      const broken = new Set(unknownRoutes(graph, node));
      // From inside a subgraph, END says "I am done", and what follows is for the parent to say.
      const handedOver = node.calls.flatMap((call) => handOvers(call.graph)).flatMap((outcome) => outcome.routes);
      const endsSubgraph = ({ target, location }: Route): boolean =>
        target === END && handedOver.some((route) => placeKey(route.location) === placeKey(location));
      for (const edge of edges) {
        // A goto that sometimes names this edge's target is meant to choose, even among the targets of edges.
        const isChosen = node.outcomes.some(({ routes }) =>
          routes.some((route) => route.target === edge.target && !route.assumed && !route.toParent),
        );
        const elsewhere = node.outcomes
          .filter((outcome) => !leavesGraph(outcome) && compatible(outcome.when, edge.when))
          .filter((outcome) => outcome.routes.every((route) => route.target !== edge.target))
          .flatMap((outcome) => outcome.routes)
          .filter(
            (route) =>
              !route.assumed &&
              !endsSubgraph(route) &&
              !broken.has(route) &&
              (isChosen || !edges.some(({ target }) => target === route.target)),
          );
        if (elsewhere.length === 0) continue;
        yield {
          message: `${sentence(actor(node))} routes to ${list(elsewhere.map(({ target }) => target))} with goto, but its static edge still fires, so ${quote(edge.target)} runs as well.`,
          help: `Remove this edge and return ${dialect.words.goto(quote(edge.target))} where that is the way on, or move the choice into a router.`,
          keys: [],
          node: node.name,
          location: edge.location,
          related: elsewhere.map((route) => place(`goto ${quote(route.target)}`, route.location)),
        };
      }
    }
  },
};
