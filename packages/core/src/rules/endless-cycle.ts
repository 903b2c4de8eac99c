import type { Fault } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";
import { closedCycle, endsByThrowing, type StuckCycle, stuckCycles } from "../flow/cycles.ts";
import { linksOf } from "../flow/links.ts";
import type { Step } from "../steps/search.ts";
import { nodesOf, pathOf } from "../steps/steps.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, list, place, quote, sentence } from "./wording.ts";

function* withoutExit(contract: Contract, cycle: Step[]): Iterable<Fault> {
  const { graph } = contract;
  const { words } = contract.dialect;
  const members = nodesOf(cycle);
  const nodes = graph.nodes.filter((node) => members.has(node) && !node.handlesErrorsOf && !node.part);
  const names = nodes.map((node) => node.name);
  const routers = nodes.flatMap((node) => contract.routersOf(node));
  const exits = routers.flatMap((router) => router.pathMap ?? []).filter(({ target }) => !names.includes(target));
  const links = [
    ...graph.edges.filter((edge) => [...edge.sources, edge.target].every((name) => names.includes(name))),
    ...routers,
  ];
  const last = nodes.at(-1)!;
  // A router that may take a way out cannot end a cycle of static edges, which fire regardless.
  const isStatic = names.every((name) =>
    graph.edges.some((edge) => edge.sources.includes(name) && names.includes(edge.target)),
  );
  const tests = routers.some((router) => router.outcomes.some((outcome) => outcome.when.length > 0));
  if ((exits.length > 0 && !isStatic && tests) || endsByThrowing(contract, members)) return;
  yield {
    message: `${names.length > 1 ? "Nodes" : "Node"} ${list(names)} ${names.length > 1 ? "form" : "forms"} a cycle with no way out, so a run that enters it ${words.throws}${words.recursionError}.`,
    help: `Replace an edge of the cycle, such as the one from ${quote(last.name)}, with a router that can return END.`,
    keys: [],
    node: last.name,
    location: (links.at(-1) ?? last).location,
    related: links.map((link) => place("part of the cycle", link.location)),
    steps: pathOf(cycle[0]!),
  };
}

function withStuckExit(contract: Contract, { decider, outcome, keys, step, nodes }: StuckCycle): Fault {
  const { words } = contract.dialect;
  const name = actorName(decider);
  const links = linksOf(contract.graph);
  const members = [...nodes].map((node) => node.name).filter((other) => links.mayFollow([other]).has(name));
  const reads = decider.reads.filter((read) => keys.includes(read.key));
  return {
    message: `${sentence(actor(decider))} leaves the cycle of ${list(members)} by testing ${list(keys)}, which nothing in the cycle writes. A run that goes round once goes on until it ${words.throws}${words.recursionError}.`,
    help: `Write ${keys.length > 1 ? "one of " : ""}${list(keys)} in a node of the cycle, or test a key that changes there.`,
    keys,
    node: name,
    location: decider.location,
    related: [
      ...reads.map((read) => place(`${quote(read.key)} is the same on every lap`, read.location)),
      place("this goes round again", outcome.location),
    ],
    steps: pathOf(step),
  };
}

export const endlessCycle: Rule = {
  id: "endless-cycle",
  summary: "A cycle has no way out",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    if (!contract.graph.wiringComplete) return;
    const cycle = closedCycle(contract);
    if (cycle.length > 0) yield* withoutExit(contract, cycle);
    else for (const stuck of stuckCycles(contract)) yield withStuckExit(contract, stuck);
  },
};
