import { Command, Send } from "@langchain/langgraph";
import { printBody } from "./print-javascript.ts";
import type { Program } from "./tree.ts";

/** A loop over a list that it extends never ends. Such a run shows nothing. */
const MOST_LAPS = 500;

function effectsOf(result): string[] {
  if (result === undefined) return [];
  if (Array.isArray(result)) return result.flatMap(effectsOf);
  if (typeof result === "string") return [`route ${result}`];
  if (result instanceof Send) return [`route ${result.node}`];
  if (result instanceof Command) return [...effectsOf(result.update), ...effectsOf(result.goto)];
  return Object.keys(result).flatMap((key) => (result[key] === undefined ? [] : [`write ${key}`]));
}

/** Runs the body on each state in turn. Gives what each run did, such as `write out1` or `nested mutation tags`. */
export async function runJavaScript(program: Program, states: Record<string, unknown>[]): Promise<string[][]> {
  let laps = 0;
  let lists: unknown[][] = [];
  const lap = () => {
    if (lists.some(({ length }) => length > MOST_LAPS)) laps = Infinity;
    if (++laps > MOST_LAPS) throw new Error("endless");
  };
  const code = `"use strict";\n${printBody(program, "lap();")}\nreturn body;`;
  const body = new Function("Command", "Send", "lap", code)(Command, Send, lap);

  const runs: string[][] = [];
  for (const original of states) {
    const given = structuredClone(original);
    const state = { ...given };
    let result;
    laps = 0;
    lists = Object.values(given).filter(Array.isArray);
    try {
      result = await body(state);
    } catch (error) {
      // A body may throw, and its mutations stay. An unbound name is the generator's fault.
      if (error instanceof ReferenceError) throw error;
    }
    if (laps > MOST_LAPS) break;
    const mutations = Object.keys(given).flatMap((key) => [
      ...(state[key] === given[key] ? [] : [`top mutation ${key}`]),
      ...(JSON.stringify(given[key]) === JSON.stringify(original[key]) ? [] : [`nested mutation ${key}`]),
    ]);
    runs.push([...effectsOf(result), ...mutations]);
  }
  return runs;
}
