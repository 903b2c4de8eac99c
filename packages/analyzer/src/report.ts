import {
  compareText,
  type Gap,
  type Graph,
  isUnderstood,
  type Location,
  type RelatedPlace,
  type Severity,
} from "@contract-check/core";
import { type Inspection, isSelected } from "./inspect.ts";
import { causeOf } from "./system/input-error.ts";
import { relativePath } from "./system/paths.ts";
import type { Problem } from "./policy/rules.ts";
import { targetOf } from "./policy/selection.ts";

export interface ReportedFinding {
  rule: string;
  severity: Severity;
  /** Names the key, the nodes and what happens at run time. */
  message: string;
  /** The next step. */
  help: string;
  /** The state keys at fault. */
  keys: string[];
  /** Where the fix goes. */
  location: Location;
  related: RelatedPlace[];
  graph?: string;
  node?: string;
  /** The nodes that run in each step up to the fault, where it depends on a particular path. */
  steps?: string[][];
}

export interface ReportedGraph {
  name: string;
  location: Location;
  /** A node is understood when every key that it can write is known. */
  nodes: { name: string; understood: boolean }[];
  gaps: Gap[];
}

/** Files are relative to the working directory, with `/`. Lines and columns start at 1. */
export interface Report {
  version: 1;
  findings: ReportedFinding[];
  /** Subgraphs too, each once. */
  graphs: ReportedGraph[];
  /** Files that could not be read or parsed. */
  unreadable: Gap[];
  /** Faults of the checker itself. With any of these, the findings are incomplete. */
  crashes: { file: string; message: string; stack?: string }[];
  /** How many findings are left out: by a comment, by `changed`, or because their fix lies outside the paths. */
  leftOut: { suppressed: number; beforeBranch: number; outsidePaths: number };
  /** Only where there is one: how many findings it covers, and how many of its entries match nothing. */
  baseline?: { baselined: number; stale: number };
}

/** Sorted by place, and each once: projects that lie inside one another see the same things. */
function inOrder<Item extends { location: Location }>(items: Item[]): Item[] {
  const distinct = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...distinct.values()].sort(
    ({ location: a }, { location: b }) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column,
  );
}

export function reportOf(inspections: Inspection[], cwd = "."): Report {
  const here = targetOf(cwd, process.cwd()).path;
  const place = ({ file, line, column, endLine, endColumn }: Location): Location => ({
    file: relativePath(here, file),
    line,
    column,
    endLine,
    endColumn,
  });
  const gapOf = ({ reason, location }: Gap): Gap => ({ reason, location: place(location) });
  const findingOf = (problem: Problem): ReportedFinding => ({
    rule: problem.rule,
    severity: problem.severity,
    message: problem.message,
    help: problem.help,
    keys: problem.keys,
    location: place(problem.location),
    related: problem.related.map(({ message, location }) => ({ message, location: place(location) })),
    graph: problem.graph?.name,
    node: problem.node,
    steps: problem.steps,
  });
  const graphOf = (graph: Graph, { review }: Inspection): ReportedGraph => ({
    name: graph.name,
    location: place(graph.location),
    nodes: graph.nodes.map((node) => ({ name: node.name, understood: isUnderstood(node) })),
    gaps: inOrder((review.gaps.get(graph) ?? graph.gaps).map(gapOf)),
  });
  const unreadableIn = (inspection: Inspection): Gap[] =>
    inspection.review.unreadable.filter((gap) => isSelected(inspection, gap.location.file));
  const total = (count: (inspection: Inspection) => number): number =>
    inspections.reduce((sum, inspection) => sum + count(inspection), 0);

  return {
    version: 1,
    findings: inOrder(inspections.flatMap(({ problems }) => problems.map(findingOf))),
    graphs: inOrder(inspections.flatMap((inspection) => inspection.graphs.map((graph) => graphOf(graph, inspection)))),
    unreadable: inOrder(inspections.flatMap(unreadableIn).map(gapOf)),
    crashes: inspections
      .flatMap(({ review }) => review.crashes)
      .map(({ file, error }) => ({
        file: relativePath(here, file),
        message: causeOf(error),
        stack: error instanceof Error ? error.stack : undefined,
      })),
    leftOut: {
      suppressed: total(({ leftOut }) => leftOut.suppressed),
      beforeBranch: total(({ leftOut }) => leftOut.beforeBranch),
      outsidePaths: total(({ leftOut }) => leftOut.outsidePaths),
    },
    baseline: inspections.some(({ policy }) => policy.baseline)
      ? { baselined: total(({ leftOut }) => leftOut.baselined), stale: total(({ stale }) => stale.length) }
      : undefined,
  };
}
