import type { Graph } from "@contract-check/core";
import type { Program } from "./tree.ts";

/** What the model says that the body can do, in the words of a run, and which real effects a gap excuses. */
export function claimsOf(graph: Graph, role: Program["role"]) {
  const { outcomes, mutations } = role === "node" ? graph.nodes[0] : graph.routers[0];
  const effects = new Set([
    ...outcomes.flatMap(({ writes }) => writes.map(({ key }) => `write ${key}`)),
    ...outcomes.flatMap(({ routes }) => routes.map(({ target }) => `route ${target}`)),
    ...mutations.map(({ depth, key }) => `${depth} mutation ${key}`),
  ]);
  const open = [
    ...(graph.gaps.length > 0 ? [""] : []),
    ...(outcomes.every(({ writesComplete }) => writesComplete) ? [] : ["write"]),
    ...(outcomes.every(({ routesComplete }) => routesComplete) ? [] : ["route"]),
  ];
  return {
    hasGap: open.length > 0,
    covers: (effect: string) => effects.has(effect) || open.some((kind) => effect.startsWith(kind)),
  };
}

/** `write`, `route`, `top mutation` or `nested mutation`. */
export const kindOf = (effect: string) => effect.replace(/ \S+$/, "");
