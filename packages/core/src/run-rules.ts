import { placeKey } from "./behavior.ts";
import { compareText, unique } from "./collections.ts";
import type { Finding } from "./finding.ts";
import { Contracts } from "./flow/contracts.ts";
import { predecessorsOf } from "./flow/revisions.ts";
import type { Gap, Graph } from "./model.ts";
import { RULES } from "./rules/registry.ts";
import { findingsOf, type Settings, verdictsOn } from "./verdicts.ts";

export interface RuleResults {
  findings: Finding[];
  /** Has every graph, subgraphs included. */
  gaps: Map<Graph, Gap[]>;
  crashes: { graph: Graph; error: unknown }[];
}

function inReadingOrder(one: Finding, other: Finding): number {
  return (
    compareText(one.location.file, other.location.file) ||
    one.location.line - other.location.line ||
    one.location.column - other.location.column ||
    compareText(one.rule, other.rule) ||
    compareText(one.message, other.message)
  );
}

function merged(earlier: Finding, later: Finding): Finding {
  const isWorse = earlier.ownSeverity === "warning" && later.ownSeverity === "error";
  return {
    ...(isWorse ? later : earlier),
    reachedBy: unique([...earlier.reachedBy, ...later.reachedBy]),
    writers: [...(earlier.writers ?? []), ...(later.writers ?? [])],
  };
}

/** `earlier` are the graphs at a revision to compare with. */
export function runRules(graphs: readonly Graph[], settings: Settings, earlier: readonly Graph[] = []): RuleResults {
  const { all, families } = new Contracts(graphs);
  const verdicts = new Map(families.flatMap((family) => [...verdictsOn(family, settings)]));
  const findings = new Map<string, Finding>();
  const results: RuleResults = { findings: [], gaps: new Map(), crashes: [] };
  const predecessors = predecessorsOf(all, new Contracts(earlier).all);
  for (const contract of all) {
    const { graph } = contract;
    const before = predecessors.get(contract);
    const changes = before ? RULES.flatMap((rule) => [...findingsOf(rule, contract, settings, before)]) : [];
    const verdict = verdicts.get(graph)!;
    results.gaps.set(graph, verdict.gaps);
    if (verdict.crash) results.crashes.push({ graph, ...verdict.crash });
    for (const finding of [...verdict.findings, ...changes]) {
      // Code that runs in several graphs or nodes has one fault, at its worst.
      const keys = finding.rule === "whole-state-return" ? [] : finding.keys;
      const identity = [
        finding.rule,
        placeKey(finding.location),
        ...keys,
        changes.includes(finding) ? finding.node : "",
      ].join("\0");
      const earlier = findings.get(identity);
      findings.set(identity, earlier ? merged(earlier, finding) : finding);
    }
  }
  results.findings = [...findings.values()].sort(inReadingOrder);
  return results;
}
