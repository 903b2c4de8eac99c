import { type Finding, type Gap, type Graph, runRules } from "@contract-check/core";
import { coveredBy } from "../project/ignored.ts";
import type { Project } from "../project/project.ts";
import { readBaseline } from "./baseline.ts";
import { type Config, readConfig } from "./config.ts";
import { entriesOf, type Entry } from "./known-faults.ts";
import { Pairing, SAME_FAULT } from "./pairing.ts";
import { isRuleOn, needsRevision, type Problem } from "./rules.ts";
import { applyComments, type Silenced } from "./suppressions.ts";

/** What a team has decided about findings, as it stands in the project root. */
export interface Policy {
  config: Config;
  baseline?: Entry[];
}

interface Crash {
  file: string;
  error: unknown;
}

/** A whole project's findings under a policy. `findings` has those that neither a comment nor the baseline covers. */
export interface Review extends Silenced {
  baselined: Finding[];
  /** Baseline entries for which there is no finding. */
  unmatched: Entry[];
  /** Every graph, subgraphs included, with its gaps. */
  gaps: Map<Graph, Gap[]>;
  unreadable: Gap[];
  crashes: Crash[];
  /** The files that graphs reach. */
  files: ReadonlySet<string>;
}

/** Throws an `InputError` when the config or the baseline is broken. */
export function readPolicy(root: string, buffers?: ReadonlyMap<string, string>): Policy {
  return { config: readConfig(root, buffers), baseline: readBaseline(root, buffers) };
}

/** A test of whether the config's `ignore` covers a file. */
export function ignoredBy(config: Config, root: string): (file: string) => boolean {
  return coveredBy(config.ignore, root);
}

/** The one place where rules, config, comments and baseline meet, so that every front end agrees. `earlier` are the graphs to compare with. */
export function review(project: Project, { config, baseline }: Policy, earlier?: Graph[]): Review {
  const { graphs, files, unreadable, crashes } = project.analyze();
  const judged = runRules(graphs, config, earlier);

  // An ignored file is still read when a graph imports it, but nothing is reported in it.
  const isIgnored = ignoredBy(config, project.root);
  const silenced = applyComments(
    judged.findings.filter((finding) => !isIgnored(finding.location.file)),
    [...files].filter((file) => !isIgnored(file)),
    project,
    config,
    () => runRules(graphs, { ...config, preset: "strict" }).findings,
  );
  const present = entriesOf(baseline ? silenced.findings : [], project);
  const pairing = new Pairing(baseline ?? []);
  pairing.pair(present, SAME_FAULT);
  const old = pairing.known(present);
  return {
    ...silenced,
    findings: silenced.findings.filter((finding) => !old.has(finding)),
    baselined: [...old],
    unmatched: [...pairing.unused],
    gaps: judged.gaps,
    unreadable,
    crashes: [...crashes, ...judged.crashes.map(({ graph, error }) => ({ file: graph.location.file, error }))],
    files,
  };
}

export function openProblems({ findings, unusedSuppressions }: Review): Problem[] {
  return [...findings, ...unusedSuppressions];
}

/** The baseline entries whose fault is gone: their rule ran, and `strict` has no use for them either. */
export function staleEntries({ unmatched }: Review, project: Project, { config, baseline }: Policy): Entry[] {
  const candidates = unmatched.filter((entry) => isRuleOn(entry.rule, config) && !needsRevision(entry.rule));
  if (candidates.length === 0) return [];
  const underStrict = new Set(review(project, { baseline, config: { ...config, preset: "strict" } }).unmatched);
  return candidates.filter((entry) => underStrict.has(entry));
}
