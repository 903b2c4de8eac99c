import {
  compareText,
  type Gap,
  type Graph,
  graphLabels,
  isUnderstood,
  type Location,
  placeKey,
  type RelatedPlace,
  type Severity,
} from "@contract-check/core";
import { type Inspection, isSelected, type Omission } from "./inspect.ts";
import { causesOf } from "./policy/causes.ts";
import { causeOf } from "./system/input-error.ts";
import { relativePath } from "./system/paths.ts";
import type { Problem } from "./policy/rules.ts";
import { targetOf } from "./policy/selection.ts";
import { fixesOf, type ReportedFix } from "./reported-fixes.ts";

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
  /** The same number for findings with one cause: the same rule and key in one graph, or one shared helper. */
  cause: number;
  graph?: string;
  /** The `label` of that graph. */
  graphLabel?: string;
  node?: string;
  /** The nodes that run in each step up to the fault, where it depends on a particular path. */
  steps?: string[][];
  /** The ways to repair it, best first. Only in the JSON report and from `check()`. */
  fixes?: ReportedFix[];
}

type ReportedGap = Omit<Gap, "cause">;

export interface ReportedGraph {
  name: string;
  /** Unlike the name, it is distinct within the project. */
  label: string;
  kind: Graph["kind"];
  location: Location;
  /** A node is understood when every key that it can write is known. */
  nodes: { name: string; understood: boolean }[];
  gaps: ReportedGap[];
}

/** Files are relative to the working directory, with `/`. Lines and columns start at 1. */
export interface Report {
  version: 1;
  findings: ReportedFinding[];
  /** Subgraphs too, each once. */
  graphs: ReportedGraph[];
  /** Files that could not be read or parsed. */
  unreadable: ReportedGap[];
  /** Faults of the checker itself. With any of these, the findings are incomplete. */
  crashes: { file: string; message: string; stack?: string }[];
  /** How many findings are left out: by a comment, `changed`, the paths, `rules` and `quiet`. None counts twice. */
  leftOut: { suppressed: number; beforeBranch: number; outsidePaths: number; otherRules: number; warnings: number };
  /** Only where there is one: how many findings it covers, and how many of its entries match nothing. */
  baseline?: { baselined: number; stale: number };
}

/** Sorted by place, and each once: projects that lie inside one another see the same things. */
function inOrder<Item extends { location: Location }>(
  items: Item[],
  idOf: (item: Item) => string = JSON.stringify,
): Item[] {
  const distinct = new Map(items.map((item) => [idOf(item), item]));
  return [...distinct.values()].sort(
    ({ location: a }, { location: b }) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column,
  );
}

const idOf = ({ rule, location, keys, message }: Problem): string =>
  JSON.stringify([rule, placeKey(location), keys, message]);

export function reportOf(inspections: Inspection[], cwd = ".", withFixes = false): Report {
  const here = targetOf(cwd, process.cwd()).path;
  const place = ({ file, line, column, endLine, endColumn }: Location): Location => ({
    file: relativePath(here, file),
    line,
    column,
    endLine,
    endColumn,
  });
  const problems = inOrder(
    inspections.flatMap((inspection) => inspection.problems),
    idOf,
  );
  const causes = causesOf(problems);
  const labels = graphLabels(inspections.flatMap(({ review }) => [...review.gaps.keys()]));
  const gapOf = ({ reason, location }: Gap): ReportedGap => ({ reason, location: place(location) });
  const fixes = withFixes ? fixesOf(inspections, place) : undefined;
  const findingOf = (problem: Problem): ReportedFinding => ({
    rule: problem.rule,
    severity: problem.severity,
    message: problem.message,
    help: problem.help,
    keys: problem.keys,
    location: place(problem.location),
    related: problem.related.map(({ message, location }) => ({ message, location: place(location) })),
    cause: causes.get(problem)!,
    graph: problem.graph?.name,
    graphLabel: problem.graph && labels.get(problem.graph.id),
    node: problem.node,
    steps: problem.steps,
    fixes: fixes && (fixes.get(problem) ?? []),
  });
  const graphOf = (graph: Graph, { review }: Inspection): ReportedGraph => ({
    name: graph.name,
    label: labels.get(graph.id)!,
    kind: graph.kind,
    location: place(graph.location),
    nodes: graph.nodes.map((node) => ({ name: node.name, understood: isUnderstood(node) })),
    gaps: inOrder((review.gaps.get(graph) ?? graph.gaps).map(gapOf)),
  });
  const unreadableIn = (inspection: Inspection): Gap[] =>
    inspection.review.unreadable.filter((gap) => isSelected(inspection, gap.location.file));
  const counted = new Set(problems.map(idOf));
  const count = (reason: Omission): number => {
    const before = counted.size;
    for (const { leftOut } of inspections) for (const problem of leftOut[reason]) counted.add(idOf(problem));
    return counted.size - before;
  };

  return {
    version: 1,
    findings: inOrder(problems.map(findingOf)),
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
      // These come first, as they count towards the most warnings that a run may have.
      warnings: count("warnings"),
      suppressed: count("suppressed"),
      beforeBranch: count("beforeBranch"),
      otherRules: count("otherRules"),
      outsidePaths: count("outsidePaths"),
    },
    baseline: inspections.some(({ policy }) => policy.baseline)
      ? { baselined: count("baselined"), stale: inspections.flatMap(({ stale }) => stale).length }
      : undefined,
  };
}
