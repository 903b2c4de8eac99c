import { hash } from "node:crypto";
import { compareText, type Graph, remember, type Severity, unique } from "@contract-check/core";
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
  /** The rule's own level for it, not the config's. An entry without one covers either. */
  severity?: Severity;
  /** The nodes that make the fault together. An entry without them covers any. */
  writers?: string[];
}

/** An entry for a problem that is there now. */
export interface Sighting extends Entry {
  /** The same entry as released versions wrote it. */
  formerly: Entry[];
  /** Sightings that share this were one finding in version 0.1.0, so one of its entries covers them all. */
  formerFinding?: string;
}

/** Version 0.1.0 took all of an agent's tools for one node, and its hooks for part of the model's. */
const FORMER_AGENT_NODES = ["tools", "model_request", "agent"];

/** Splits text into the lines that a `Location` counts. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\u2028\u2029]/);
}

function formerNodesIn(graph: Graph | undefined, name: string): Partial<Entry>[] {
  if (graph && graph.kind !== "graph") return FORMER_AGENT_NODES.map((node) => ({ node }));
  const part = graph?.nodes.find((node) => node.name === name)?.part;
  return part ? [{ node: part.of }] : [];
}

/** Version 0.1.0 reported an unknown key once for all the hooks that read it, and once for all the tools. */
function formerFindingOf({ rule, graph, node: name, formerly = [] }: Problem, key: string): string | undefined {
  if (![{ rule }, ...formerly].some((one) => one.rule === "unknown-read-key")) return undefined;
  const node = graph?.nodes.find((one) => one.name === name);
  return node && JSON.stringify([graph?.id, node.isHook ? "model_request" : (node.part?.of ?? name), key]);
}

function writersOf({ writers = [], node }: Problem, key: string): string[] | undefined {
  const names = writers.filter((writer) => writer.key === key).map((writer) => writer.node);
  return names.length > 0 ? unique(node === undefined ? names : [node, ...names]).sort(compareText) : undefined;
}

/** The entries of each problem. */
export function entriesOf<Item extends Problem>(problems: Item[], project: Project): Map<Item, Sighting[]> {
  const linesByFile = new Map<string, string[]>();
  const entries = new Map<Item, Sighting[]>();
  for (const problem of problems) {
    const { rule, graph, node = "", keys, location, ownSeverity: severity, formerly = [] } = problem;
    const lines = remember(linesByFile, location.file, () => linesOf(project.text(location.file) ?? ""));
    const code = hash("sha256", (lines[location.line - 1] ?? "").replace(/\s/g, "")).slice(0, 8);
    const file = relativePath(project.root, location.file);
    const stated = formerly.map((name) => ({ ...name, file: relativePath(project.root, name.file ?? location.file) }));
    const formerNames = [...stated, ...formerNodesIn(graph, node)];
    const ofKey = (key: string): Sighting => {
      const writers = writersOf(problem, key);
      const entry = { file, rule, graph: graph?.name ?? "", node, key, code, severity, writers };
      const formerFinding = formerFindingOf(problem, key);
      return { ...entry, formerly: formerNames.map((name) => ({ ...entry, ...name })), formerFinding };
    };
    entries.set(problem, (keys.length > 0 ? keys : [""]).map(ofKey));
  }
  return entries;
}
