import * as langgraph from "@langchain/langgraph";
import * as langgraphZod from "@langchain/langgraph/zod";
import * as zod from "zod";
import * as runtime from "../../packages/runtime/src/index.ts";
import type { KeyName } from "./graph-spec.ts";
import { sampleValue } from "./print-code.ts";

/** What a printed graph imports from "outside-world". */
export interface World {
  /** Which of `count` branches the code at `site` takes. */
  choose(site: string, count: number, context: { step?: number; metadata?: Record<string, unknown> }): number;
  /** The list that a fan-out maps over. */
  jobs(): unknown[];
}

/** Evaluates a printed module. Importing it instead would keep every generated graph in memory. */
export function loadGraph(source: string, world: World) {
  const modules = {
    "@langchain/langgraph": langgraph,
    "@langchain/langgraph/zod": langgraphZod,
    "contract-check/runtime": runtime,
    "outside-world": world,
    zod,
  };
  const body = source
    .replace(/^import (.*) from (".*");$/gm, "const $1 = modules[$2];")
    .replace("export const graph =", "return");
  return new Function("modules", `"use strict";\n${body}`)(modules);
}

export function inputOf(keys: readonly KeyName[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, sampleValue(key, "input")]));
}

/** A choice depends on the seed, the site and the step, and not on the order in which parallel tasks get there. */
export function seededWorld(seed: number): World {
  return {
    choose(site, count, context) {
      const text = `${seed} ${site} ${context.step ?? context.metadata?.langgraph_step}.`;
      return ([...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1), 7) >>> 12) % count;
    },
    jobs: () => Array.from({ length: [2, 2, 1, 3, 0][seed % 5]! }),
  };
}

/** `AGREEMENT_RUNS` and `AGREEMENT_SEED` override the defaults. */
export function runSettings(defaultRuns: number): { numRuns: number; seed: number } {
  return { numRuns: Number(process.env.AGREEMENT_RUNS ?? defaultRuns), seed: Number(process.env.AGREEMENT_SEED ?? 1) };
}
