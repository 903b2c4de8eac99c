import { reachable, remember } from "../collections.ts";
import { type Link, linksOf } from "../flow/links.ts";
import { START } from "../model.ts";
import type { GraphNode } from "../model.ts";
import { pathOf } from "../steps/steps.ts";
import type { Rule } from "./rule.ts";
import { describeSteps, place, quote } from "./wording.ts";

const isFixed = ({ kind }: Link): boolean => kind === "edge";

export const unevenJoin: Rule = {
  id: "uneven-join",
  summary: "Parallel branches of unequal length make their meeting node run twice",
  severity: "warning",
  preset: "recommended",
  *check({ graph, steps, dialect: { words } }) {
    const wide = steps.all.filter((step) => step.tasks.length > 1);
    if (wide.length === 0) return;
    const wiring = linksOf(graph);
    const into = (name: string): Link[] => wiring.into(name).filter(({ kind }) => kind === "edge" || kind === "route");
    const downstream = new Map<GraphNode, Set<string>>();
    const reported = new Set<GraphNode>();
    const leadingTo = new Map<Link, Set<string>>();
    // In a loop every node leads to every other, so there only fixed edges count.
    const feeders = (link: Link, looped: boolean): Set<string> =>
      remember(leadingTo, link, () =>
        reachable(looped && !isFixed(link) ? [] : [link.source], (name) =>
          into(name)
            .filter((one) => one.source !== link.target && (isFixed(one) || !looped))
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
        const links = into(node.name);
        // A node's link to itself is a loop, not a shorter branch.
        const early = links.find((link) => before.has(link.source) && link.source !== node.name);
        if (!early || !byEdge || node.defer || links.length < 2 || reported.has(node)) continue;
        const beside = step.tasks.map((task) => task.node).filter((other) => other !== node);
        const ledTo = remember(downstream, node, () => wiring.mayFollow([node.name]));
        const looped = beside.some((other) => ledTo.has(other.name) && steps.precedes(node, other));
        // A link from what the node itself leads to is a loop.
        const after = wiring.mustFollow([node.name]);
        const late = links.find(
          (link) =>
            (isFixed(link) || !after.has(link.source)) &&
            link.source !== early.source &&
            link.source !== node.name &&
            beside.some((other) => feeders(link, looped).has(other.name)),
        );
        if (!late) continue;
        reported.add(node);
        // A join edge cannot stand in for a route.
        const canJoin = isFixed(early) && isFixed(late);
        yield {
          message: `Node ${quote(node.name)} ${canJoin ? "runs" : "can run"} twice: once after ${quote(early.source)} (${describeSteps(pathOf(step))}), before the longer branch has finished, and again after ${quote(late.source)}.`,
          help: canJoin
            ? `Wait for both with ${words.join(`${quote(early.source)}, ${quote(late.source)}`, quote(node.name))}, or add the node with ${words.defer}.`
            : `Add the node with ${words.defer}, so that it waits for both branches.`,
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
