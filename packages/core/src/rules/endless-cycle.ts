import { reachable, remember } from "../collections.ts";
import type { Step } from "../steps/search.ts";
import { pathOf, successors } from "../steps/steps.ts";
import type { Rule } from "./rule.ts";
import { list, place, quote } from "./wording.ts";

export const endlessCycle: Rule = {
  id: "endless-cycle",
  summary: "A cycle has no way out",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const { graph, steps } = contract;
    if (!steps.closed) return;
    const predecessors = new Map<Step, Step[]>();
    for (const step of steps.all)
      for (const next of successors(step)) remember(predecessors, next, () => []).push(step);
    const before = (step: Step): Step[] => predecessors.get(step) ?? [];
    // A loop that waits for a person is a conversation, and each resume starts a new count of steps.
    const stops = (step: Step): boolean =>
      step.tasks.length === 0 ||
      step.tasks.some(({ node }) => node.interrupts) ||
      step.transitions.some(({ to }) => !to);
    const canStop = reachable(steps.all.filter(stops), before);

    let inside = steps.all.findLast((step) => !canStop.has(step));
    let cycle: Step[] = [];
    while (inside) {
      const leadBack = reachable([inside], before);
      cycle = [...reachable([inside], successors)];
      inside = cycle.findLast((step) => !leadBack.has(step));
    }
    const members = new Set(cycle.flatMap((step) => step.tasks.map((task) => task.node)));
    const nodes = graph.nodes.filter((node) => members.has(node));
    const names = nodes.map((node) => node.name);
    const routers = nodes.flatMap((node) => contract.routersOf(node));
    const exits = routers.flatMap((router) => router.pathMap ?? []).filter(({ target }) => !names.includes(target));
    const links = [
      ...graph.edges.filter((edge) => [...edge.sources, edge.target].every((name) => names.includes(name))),
      ...routers,
    ];
    const last = nodes.at(-1);
    // A router that may take a way out cannot end a cycle of static edges, which fire regardless.
    const isStatic = names.every((name) =>
      graph.edges.some((edge) => edge.sources.includes(name) && names.includes(edge.target)),
    );
    if (
      !last ||
      (exits.length > 0 &&
        !isStatic &&
        routers.some((router) => router.outcomes.some((outcome) => outcome.when.length > 0)))
    )
      return;
    yield {
      message: `${names.length > 1 ? "Nodes" : "Node"} ${list(names)} ${names.length > 1 ? "form" : "forms"} a cycle with no way out, so a run that enters it throws GraphRecursionError.`,
      help: `Replace an edge of the cycle, such as the one from ${quote(last.name)}, with a router that can return END.`,
      keys: [],
      node: last.name,
      location: (links.at(-1) ?? last).location,
      related: links.map((link) => place("part of the cycle", link.location)),
      steps: pathOf(cycle[0]!),
    };
  },
};
