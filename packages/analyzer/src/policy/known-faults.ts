import { createHash } from "node:crypto";
import { groupBy, remember } from "@contract-check/core";
import type { Project } from "../project/project.ts";
import { relativePath } from "../system/paths.ts";
import type { Problem } from "./rules.ts";

/** One key of one finding, without its position, so that it stays the same when code moves. */
export interface Entry {
  rule: string;
  /** Relative to the project root. */
  file: string;
  graph: string;
  node: string;
  key: string;
  /** A digest of the line. It only tells which is the new one among findings that are otherwise alike. */
  code: string;
}

export type EntryField = keyof Entry;

export const IDENTITY = ["file", "rule", "graph", "node", "key"] as const satisfies EntryField[];

/** Splits text into the lines that a `Location` counts. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\u2028\u2029]/);
}

/** The entries of each problem. */
export function entriesOf<Item extends Problem>(problems: Item[], project: Project): Map<Item, Entry[]> {
  const linesByFile = new Map<string, string[]>();
  const entries = new Map<Item, Entry[]>();
  for (const problem of problems) {
    const { rule, graph, node = "", keys, location } = problem;
    const lines = remember(linesByFile, location.file, () => linesOf(project.text(location.file) ?? ""));
    const line = (lines[location.line - 1] ?? "").replace(/\s/g, "");
    const code = createHash("sha256").update(line).digest("hex").slice(0, 8);
    const file = relativePath(project.root, location.file);
    const ofKey = (key: string): Entry => ({ file, rule, graph: graph?.name ?? "", node, key, code });
    entries.set(problem, (keys.length > 0 ? keys : [""]).map(ofKey));
  }
  return entries;
}

/**
 * Pairs each known entry with at most one present entry, trying each list of fields in turn.
 * A problem is old only when all its entries have a partner.
 */
export function matchKnown<Item extends Problem>(
  present: Map<Item, Entry[]>,
  known: Entry[],
  looserFields: (readonly EntryField[])[] = [],
): { old: Set<Item>; unused: Entry[] } {
  const unpaired = new Set([...present.values()].flat());
  let unused = known;
  for (const fields of [[...IDENTITY, "code"] as const, IDENTITY, ...looserFields]) {
    const idOf = (entry: Entry): string => JSON.stringify(fields.map((field) => entry[field]));
    const waiting = groupBy(unused, idOf);
    for (const entry of unpaired) if (waiting.get(idOf(entry))?.pop()) unpaired.delete(entry);
    unused = [...waiting.values()].flat();
  }
  const old = [...present].filter(([, entries]) => !entries.some((entry) => unpaired.has(entry)));
  return { old: new Set(old.map(([problem]) => problem)), unused };
}
