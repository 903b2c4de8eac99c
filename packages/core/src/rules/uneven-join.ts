import { behaviorsOf, isNode } from "../behavior.ts";
import { groupBy, reachable, remember } from "../collections.ts";
import { START } from "../model.ts";
import type { Graph, GraphNode, Location } from "../model.ts";
import { pathOf } from "../steps/steps.ts";
import type { Rule } from "./rule.ts";
import { describeSteps, place, quote } from "./wording.ts";

interface Link {
  source: string;
  target: string;
  location: Location;
  fixed: boolean;
}

function linksOf(graph: Graph): Link[] {
  const edges = graph.edges.filter(({ sources }) => sources.length === 1);
  const routed = behaviorsOf(graph).flatMap((behavior) => {
    const source = isNode(behavior) ? behavior.name : behavior.source;
    const routes = behavior.outcomes
      .flatMap((outcome) => outcome.routes)
      .filter((route) => !route.send && !route.toParent);
    return routes.map(({ target, location }) => ({ source, target, location, fixed: false }));
  });
  return [
    ...edges.map(({ sources, target, location }) => ({ source: sources[0]!, target, location, fixed: true })),
    ...routed,
  ];
}

export const unevenJoin: Rule = {
  id: "uneven-join",
  summary: "Parallel branches of unequal length make their meeting node run twice",
  severity: "warning",
  preset: "recommended",
  *check({ graph, steps }) {
    const wide = steps.all.filter((step) => step.tasks.length > 1);
    if (wide.length === 0) return;
    const into = groupBy(linksOf(graph), (link) => link.target);
    const from = groupBy(linksOf(graph), (link) => link.source);
    const reported = new Set<GraphNode>();
    const leadingTo = new Map<Link, Set<string>>();
    // In a loop every node leads to every other, so there only fixed edges count.
    const feeders = (link: Link, looped: boolean): Set<string> =>
      remember(leadingTo, link, () =>
        reachable(looped && !link.fixed ? [] : [link.source], (name) =>
          (into.get(name) ?? [])
            .filter((one) => one.source !== link.target && (one.fixed || !looped))
            .map((one) => one.source),
        ),
      );

    for (const step of wide) {
      const before = new Set(step.previous?.tasks.map((task) => task.node.name) ?? [START]);
      // A goto beside a static edge has its own rule.
      const forked = step.previous?.tasks.some(({ node }) =>
        node.outcomes.some(({ routes }) => routes.some((route) => !route.send)),
      );
      for (const { node, byEdge } of forked ? [] : step.tasks) {
        const links = into.get(node.name) ?? [];
        const early = links.find((link) => before.has(link.source));
        if (!early || !byEdge || node.defer || links.length < 2 || reported.has(node)) continue;
        const beside = step.tasks.map((task) => task.node).filter((other) => other !== node);
        const looped = beside.some((other) => steps.precedes(node, other));
        // A link from what the node itself leads to is a loop.
        const after = reachable([node.name], (name) =>
          (from.get(name) ?? []).filter((link) => link.fixed).map((link) => link.target),
        );
        const late = links.find(
          (link) =>
            (link.fixed || !after.has(link.source)) &&
            link.source !== early.source &&
            link.source !== node.name &&
            beside.some((other) => feeders(link, looped).has(other.name)),
        );
        if (!late) continue;
        reported.add(node);
        yield {
          message: `Node ${quote(node.name)} runs twice: once after ${quote(early.source)} (${describeSteps(pathOf(step))}), before the longer branch has finished, and again after ${quote(late.source)}.`,
          help: `Wait for both with addEdge([${quote(early.source)}, ${quote(late.source)}], ${quote(node.name)}), or add the node with { defer: true }.`,
          keys: [],
          node: node.name,
          location: late.location,
          related: [place("the shorter branch arrives here", early.location)],
          steps: pathOf(step),
        };
      }
    }
  },
};
