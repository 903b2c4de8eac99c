import { inspect } from "node:util";
import { dialectOf, type Graph, ROOT_KEY } from "@contract-check/core";
import type { LedgerStep } from "@contract-check/runtime";

export function keyInWords(key: string): string {
  return key === ROOT_KEY ? "state" : key;
}

/** The same steps, with constants such as `null` and `true` printed as the graph's language writes them. */
export function inWordsOf(graph: Graph, steps: LedgerStep[]): LedgerStep[] {
  const { values } = dialectOf(graph).words;
  const spelt = (value: unknown): unknown => {
    if (value === null || typeof value === "boolean") return { [inspect.custom]: () => values[`${value}`] };
    if (Array.isArray(value)) return value.map(spelt);
    if (typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, spelt(part)]));
  };
  return steps.map((step) => ({
    ...step,
    entries: step.entries.map((entry) => ({
      ...entry,
      key: keyInWords(entry.key),
      ...("value" in entry && { value: spelt(entry.value) }),
      ...("after" in entry && { after: spelt(entry.after) }),
    })),
  }));
}
