import { inspect } from "node:util";
import { START } from "@contract-check/core";
import { isMessage } from "./copy.ts";
import type { Ledger, LedgerEntry, LedgerStep } from "./ledger.ts";

/** The ledger as text: a heading for each step, the steps of its subgraphs, and a line for each entry. */
export function formatLedger({ steps }: Pick<Ledger, "steps">): string {
  // A subgraph's steps are listed before the step that holds them, so they wait here, by depth, for its heading.
  const byDepth: string[][] = [];
  for (const step of steps.filter((one) => one.step > 0 || one.entries.length > 0)) {
    const depth = step.graph.length;
    const indent = "  ".repeat(depth);
    const inner = byDepth.splice(depth + 1).flat();
    const entries = step.entries.map((entry) => `${indent}  ${sentenceOf(entry, step)}`);
    (byDepth[depth] ??= []).push(indent + headingOf(step), ...inner, ...entries);
  }
  const lines = byDepth.flat();
  return lines.map((line) => line.replace(/\p{Cc}/gu, (mark) => inspect(mark).slice(1, -1))).join("\n");
}

function headingOf({ graph, step, nodes }: LedgerStep): string {
  const inside = graph.length > 0 ? `inside ${graph.join(" > ")}, ` : "";
  return step === 0 ? `${inside}input` : `${inside}step ${step}: ${nodes.join(", ")}`;
}

function sentenceOf(entry: LedgerEntry, { entries }: LedgerStep): string {
  const { key } = entry;
  const node = entry.node === START ? "the input" : entry.node;
  switch (entry.event) {
    case "wrote": {
      if (entry.node === START) return `${key} = ${show(entry.after)}`;
      const isLast = entry === entries.findLast((other) => other.key === key && other.event === "wrote");
      const merged = entry.reducer && isLast ? `; reducer ${entry.reducer} gives ${show(entry.after)}` : "";
      return `${node} ${entry.overwrite ? "overwrites" : "writes"} ${key} = ${show(entry.value)}${merged}`;
    }
    case "dropped":
      return `DROPPED: ${node} gives ${key} = ${show(entry.value)}, and the graph takes no such key`;
    case "replaced-unread":
      return `LOST: ${node} replaces ${key} = ${show(entry.value)} from ${entry.writer}, which nothing has read`;
    case "echoed":
      return `DOUBLED: ${node} hands back what ${key} already held, and the reducer adds it again`;
    case "collided":
      return `COLLISION: ${node} writes ${key} = ${show(entry.value)} in the same step as ${entry.others.join(", ")}`;
    case "mutated": {
      const who = entry.by === "router" ? `the router after ${node}` : node;
      const effect =
        entry.depth === "top" || entry.by === "send-target" ? "the graph never sees it" : "no reducer sees it";
      return `MUTATED: ${who} changes ${key}${entry.path} in place (${entry.operation}); ${effect}`;
    }
  }
}

function show(value: unknown): string {
  const brief = (item: unknown): unknown => (isMessage(item) && "content" in item ? item.content : item);
  const options = { breakLength: Infinity, compact: true, maxArrayLength: 12, maxStringLength: 80 };
  return inspect(Array.isArray(value) ? value.map(brief) : brief(value), options);
}
