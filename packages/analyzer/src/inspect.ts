import type { Finding, Graph, Settings } from "@contract-check/core";
import { type Earlier, olderProblems, projectAt } from "./policy/changed.ts";
import type { Config } from "./policy/config.ts";
import { baseOf } from "./policy/git.ts";
import { entriesOf, type Entry } from "./policy/known-faults.ts";
import { childOf, isWithin } from "./system/paths.ts";
import {
  ignoredBy,
  openProblems,
  type Policy,
  readPolicy,
  review,
  type Review,
  staleEntries,
} from "./policy/review.ts";
import { type Problem, ruleNamed, withRuleOn } from "./policy/rules.ts";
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
  /** Report only these rules. They run even if the preset or the config leaves them off. */
  rules?: string[];
  /** Report only errors. */
  quiet?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** One project, and the part of it that was asked for. */
export interface Scope {
  project: Project;
  policy: Policy;
  targets: Target[];
  /** With `changed`, the project before the branch. */
  earlier?: Earlier;
  /** Empty for all. */
  rules: string[];
  quiet: boolean;
}

/** Why a problem is not shown. */
export type Omission = "suppressed" | "baselined" | "beforeBranch" | "outsidePaths" | "otherRules" | "warnings";

/** A scope's review, narrowed to its paths and rules. All paths are absolute. */
export interface Inspection extends Scope {
  /** Of the whole project. */
  review: Review;
  /** Those with code under the paths, and their subgraphs. */
  graphs: Graph[];
  findings: Finding[];
  /** `findings` and unused suppressions. */
  problems: Problem[];
  stale: Entry[];
  leftOut: Record<Omission, Problem[]>;
}

export function isSelected({ targets }: Scope, file: string): boolean {
  return targets.some((target) => isWithin(file, target.path));
}

function hasRule({ rules }: Scope, { rule }: Problem | Entry): boolean {
  return rules.length === 0 || rules.includes(rule);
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
  const judged = review(project, policy, earlier?.graphs);
  const older = earlier ? olderProblems(judged, earlier.entries, project) : new Set<Problem>();
  const isHere = (problem: Problem): boolean => isSelected(scope, problem.location.file);
  const isAsked = (problem: Problem): boolean => isHere(problem) && hasRule(scope, problem);
  const open = openProblems(judged);
  const fresh = open.filter((problem) => !older.has(problem));
  const isQuieted = (problem: Problem): boolean => scope.quiet && problem.severity === "warning";
  const isShown = (problem: Problem): boolean => isAsked(problem) && !older.has(problem) && !isQuieted(problem);
  const isOfTheseGraphs = ({ graph }: Problem): boolean => !!graph && isSelected(scope, graph.location.file);
  return {
    ...scope,
    review: judged,
    graphs: selectGraphs(scope, judged.gaps.keys()),
    findings: judged.findings.filter(isShown),
    problems: open.filter(isShown),
    stale: staleEntries(judged, project, policy).filter(
      (entry) => isSelected(scope, childOf(project.root, entry.file)) && hasRule(scope, entry),
    ),
    leftOut: {
      suppressed: [...judged.suppressed, ...judged.disabledForEslint].filter(isAsked),
      baselined: judged.baselined.filter(isAsked),
      beforeBranch: [...older].filter(isAsked),
      outsidePaths: fresh.filter((problem) => !isHere(problem) && hasRule(scope, problem) && isOfTheseGraphs(problem)),
      otherRules: fresh.filter((problem) => isHere(problem) && !hasRule(scope, problem)),
      warnings: fresh.filter((problem) => isAsked(problem) && isQuieted(problem)),
    },
  };
}

/** What the user names is read even if git ignores it. Only the config's `ignore` outranks that. */
async function openProject(
  root: string,
  targets: Target[],
  config: Config,
  onProgress: CheckOptions["onProgress"],
): Promise<Project> {
  const isIgnored = ignoredBy(config, root);
  const including = async (named: Target[]): Promise<Project> => {
    const include = named.flatMap(sourcesAt).filter((file) => !isIgnored(file));
    const project = new Project(root, { ignore: config.ignore, include, onProgress });
    await project.load();
    return project;
  };
  const files = targets.filter((target) => !target.isFolder);
  const project = await including(files);
  const skipped = targets.filter((target) => target.isFolder && target.path !== root && !isReached(target, project));
  return skipped.length > 0 ? including([...files, ...skipped]) : project;
}

/** One inspection for each project that the paths lie in. Rejects with an `InputError` when it cannot check. */
export async function inspect(options: CheckOptions = {}): Promise<Inspection[]> {
  const { paths = [], cwd = ".", preset, changed, quiet = false, onProgress } = options;
  const rules = (options.rules ?? []).map(ruleNamed);
  const here = targetOf(cwd, process.cwd()).path;
  const allTargets = (paths.length > 0 ? paths : ["."]).map((path) => targetOf(path, here));

  return Array.fromAsync(groupByRoot(allTargets), async ([root, targets]) => {
    const policy = readPolicy(root);
    if (preset) policy.config.preset = preset;
    policy.config = rules.reduce(withRuleOn, policy.config);
    const base = changed === undefined ? undefined : baseOf(root, changed, here);
    const project = await openProject(root, targets, policy.config, onProgress);
    for (const target of targets) if (target.isFolder) requireGraphs(target, project, here);
    const earlier = base && projectAt(base, project, policy.config);
    return inspectScope({ project, policy, targets, earlier, rules: rules.map(({ id }) => id), quiet });
  });
}

/** The baseline that accepts every finding of the scope's paths and rules. Other entries stay, unless they are stale. */
export function nextBaseline(inspection: Inspection): Entry[] {
  const { project, policy, review: judged } = inspection;
  const isRenewed = (file: string, item: Problem | Entry): boolean =>
    isSelected(inspection, file) && hasRule(inspection, item);
  const dormant = new Set(judged.unmatched).difference(new Set(inspection.stale));
  const kept = (policy.baseline ?? []).filter(
    (entry) => dormant.has(entry) || !isRenewed(childOf(project.root, entry.file), entry),
  );
  const present = [...judged.findings, ...judged.baselined].filter((one) => isRenewed(one.location.file, one));
  return [...kept, ...[...entriesOf(present, project).values()].flat()];
}
