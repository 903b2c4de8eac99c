import { behaviorsOf, unknownRoutes } from "../behavior.ts";
import { groupBy, reachable } from "../collections.ts";
import { deadJoins } from "../flow/joins.ts";
import { START } from "../model.ts";
import type { Graph } from "../model.ts";
import type { Rule } from "./rule.ts";
import { list, quote } from "./wording.ts";

function declaredLinks({ edges, routers, nodes }: Graph): { source: string; target: string }[] {
  return [
    ...edges.flatMap(({ sources, target }) => sources.map((source) => ({ source, target }))),
    ...routers.flatMap(({ source, pathMap = [] }) => pathMap.map(({ target }) => ({ source, target }))),
    ...nodes.flatMap(({ name, ends = [] }) => ends.map((target) => ({ source: name, target }))),
  ];
}

export const unreachableNode: Rule = {
  id: "unreachable-node",
  summary: "No path reaches a node, and compile() does not say so",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    const { graph, steps } = contract;
    const runs = new Set(graph.nodes.filter((node) => steps.with(node).length > 0).map((node) => node.name));
    const idle = graph.nodes.filter((node) => !runs.has(node.name) && !node.handlesErrorsOf && !node.part);
    if (idle.length === 0 || runs.size === 0 || !steps.closed || graph.kind !== "graph") return;
    // Such a fault is the likely cause, and is reported by its own rule.
    if (deadJoins(contract).length > 0 || behaviorsOf(graph).some((one) => unknownRoutes(graph, one).length > 0))
      return;

    const links = declaredLinks(graph);
    const from = groupBy(links, (link) => link.source);
    const after = (name: string): string[] => (from.get(name) ?? []).map((link) => link.target);
    // A path map or `ends` says that the author means the node to be reached, perhaps under other settings.
    const declared = reachable([...runs, START], after);
    const targets = new Set(links.map((link) => link.target));
    const compileChecks =
      contract.dialect.refusesOrphans &&
      graph.routers.every((router) => router.pathMap) &&
      !graph.nodes.some((node) => node.handlesErrorsOf);
    const orphans = idle.filter((node) => !declared.has(node.name));
    if (compileChecks && orphans.some((node) => !targets.has(node.name))) return;

    const covered = new Set<string>();
    for (const node of [...orphans.filter((one) => !targets.has(one.name)), ...orphans]) {
      if (covered.has(node.name)) continue;
      const behind = [...reachable([node.name], after)].filter((name) => orphans.some((other) => other.name === name));
      for (const name of behind) covered.add(name);
      const rest = behind.length > 1 ? `, and neither does what follows it: ${list(behind.slice(1))}` : "";
      yield {
        message: `No path from START reaches node ${quote(node.name)}, so it never runs${rest}.`,
        help: "Route to it, or remove it.",
        keys: [],
        node: node.name,
        location: node.location,
        related: [],
      };
    }
  },
};
