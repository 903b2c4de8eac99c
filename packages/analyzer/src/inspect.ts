import type { Finding, Graph, Settings } from "@contract-check/core";
import { entriesAt, olderProblems } from "./policy/changed.ts";
import type { Config } from "./policy/config.ts";
import { branchPoint } from "./policy/git.ts";
import { entriesOf, type Entry } from "./policy/known-faults.ts";
import { childOf, isWithin } from "./system/paths.ts";
import { ignoredBy, type Policy, readPolicy, review, type Review } from "./policy/review.ts";
import { isRuleOn, type Problem } from "./policy/rules.ts";
import {
  filesOf,
  groupByRoot,
  isReached,
  requireGraphs,
  sourcesAt,
  type Target,
  targetOf,
} from "./policy/selection.ts";
import { Project } from "./project/project.ts";

export interface CheckOptions {
  /** Files and folders to report on. By default, the working directory. */
  paths?: string[];
  /** What paths are relative to, here and in the report. By default, `process.cwd()`. */
  cwd?: string;
  /** Takes the place of the config file's preset. */
  preset?: Settings["preset"];
  /** A git ref: report only what has been introduced since the current branch left it. */
  changed?: string;
  onProgress?: (done: number, total: number) => void;
}

/** One project, and the part of it that was asked for. */
export interface Scope {
  project: Project;
  policy: Policy;
  targets: Target[];
  /** With `changed`, what was wrong before the branch. */
  earlier?: Entry[];
}

/** A scope's review, narrowed to its paths. All paths are absolute. */
export interface Inspection extends Scope {
  /** Of the whole project. */
  review: Review;
  /** Those with code under the paths, and their subgraphs. */
  graphs: Graph[];
  findings: Finding[];
  /** `findings` and unused suppressions. */
  problems: Problem[];
  stale: Entry[];
  /** How many findings are left out, for each reason. */
  leftOut: { suppressed: number; baselined: number; beforeBranch: number; outsidePaths: number };
}

export function isSelected({ targets }: Scope, file: string): boolean {
  return targets.some((target) => isWithin(file, target.path));
}

function selectGraphs(scope: Scope, all: Iterable<Graph>): Graph[] {
  const selected = new Map<string, Graph>();
  const add = (graph: Graph): void => {
    if (selected.has(graph.id)) return;
    selected.set(graph.id, graph);
    for (const node of graph.nodes) for (const call of node.calls) add(call.graph);
  };
  for (const graph of all) if ([...filesOf(graph)].some((file) => isSelected(scope, file))) add(graph);
  return [...selected.values()];
}

/** Judges a scope as its files, and the project's buffers, now stand. */
export function inspectScope(scope: Scope): Inspection {
  const { project, policy, earlier } = scope;
  const judged = review(project, policy);
  const older = earlier ? olderProblems(judged, earlier, project) : new Set<Problem>();
  const isHere = (problem: Problem): boolean => isSelected(scope, problem.location.file);
  const isShown = (problem: Problem): boolean => isHere(problem) && !older.has(problem);
  const open = [...judged.findings, ...judged.unusedSuppressions];
  const elsewhere = judged.findings.filter((finding) => !isHere(finding) && !older.has(finding));
  return {
    ...scope,
    review: judged,
    graphs: selectGraphs(scope, judged.gaps.keys()),
    findings: judged.findings.filter(isShown),
    problems: open.filter(isShown),
    stale: judged.stale.filter((entry) => isSelected(scope, childOf(project.root, entry.file))),
    leftOut: {
      suppressed: [...judged.suppressed, ...judged.disabledForEslint].filter(isHere).length,
      baselined: judged.baselined.filter(isHere).length,
      beforeBranch: open.filter((problem) => isHere(problem) && older.has(problem)).length,
      outsidePaths: elsewhere.filter((finding) => isSelected(scope, finding.graph.location.file)).length,
    },
  };
}

/** What the user names is read even if git ignores it. Only the config's `ignore` outranks that. */
function openProject(root: string, targets: Target[], config: Config, onProgress: CheckOptions["onProgress"]): Project {
  const isIgnored = ignoredBy(config, root);
  const including = (named: Target[]): Project => {
    const include = named.flatMap(sourcesAt).filter((file) => !isIgnored(file));
    return new Project(root, { ignore: config.ignore, include, onProgress });
  };
  const files = targets.filter((target) => !target.isFolder);
  const project = including(files);
  const skipped = targets.filter((target) => target.isFolder && target.path !== root && !isReached(target, project));
  return skipped.length > 0 ? including([...files, ...skipped]) : project;
}

/** One inspection for each project that the paths lie in. Throws an `InputError` when it cannot check. */
export function inspect({ paths = [], cwd = ".", preset, changed, onProgress }: CheckOptions = {}): Inspection[] {
  const here = targetOf(cwd, process.cwd()).path;
  const allTargets = (paths.length > 0 ? paths : ["."]).map((path) => targetOf(path, here));

  return [...groupByRoot(allTargets)].map(([root, targets]) => {
    const policy = readPolicy(root);
    if (preset) policy.config.preset = preset;
    const commit = changed === undefined ? undefined : branchPoint(root, changed);
    const project = openProject(root, targets, policy.config, onProgress);
    for (const target of targets) if (target.isFolder) requireGraphs(target, project, here);
    const earlier = commit === undefined ? undefined : entriesAt(commit, project, policy.config);
    return inspectScope({ project, policy, targets, earlier });
  });
}

/** The baseline that accepts every finding under the paths. Entries elsewhere, or of rules that did not run, stay. */
export function nextBaseline(inspection: Inspection): Entry[] {
  const { project, policy, review: judged } = inspection;
  const kept = (policy.baseline ?? []).filter(
    (entry) => !isSelected(inspection, childOf(project.root, entry.file)) || !isRuleOn(entry.rule, policy.config),
  );
  const present = [...judged.findings, ...judged.baselined].filter(({ location }) =>
    isSelected(inspection, location.file),
  );
  return [...kept, ...[...entriesOf(present, project).values()].flat()];
}
