import { placeKey } from "./behavior.ts";
import { compareText } from "./collections.ts";
import type { Finding, Severity } from "./finding.ts";
import type { Contract } from "./flow/contract.ts";
import { Contracts } from "./flow/contracts.ts";
import type { Gap, Graph } from "./model.ts";
import { RULES } from "./rules/registry.ts";
import type { Preset, Rule } from "./rules/rule.ts";
import { otherPlaces } from "./rules/wording.ts";

export interface Settings {
  preset: Preset;
  rules?: Record<string, { level?: Severity | "off"; options?: Record<string, number> }>;
}

export interface RuleResults {
  findings: Finding[];
  /** Has every graph, subgraphs included. */
  gaps: Map<Graph, Gap[]>;
  crashes: { graph: Graph; error: unknown }[];
}

function* findingsOf(rule: Rule, contract: Contract, settings: Settings): Iterable<Finding> {
  const { level, options } = settings.rules?.[rule.id] ?? {};
  const strict = settings.preset === "strict";
  if (level === "off" || (!level && rule.preset === "strict" && !strict)) return;
  const defaults = Object.fromEntries(
    Object.entries(rule.options ?? {}).map(([name, option]) => [name, option.default]),
  );
  for (const fault of rule.check(contract, { strict, options: { ...defaults, ...options } })) {
    const severity = level ?? fault.severity ?? rule.severity;
    yield {
      ...fault,
      related: otherPlaces(fault.related, fault.location),
      rule: rule.id,
      severity,
      graph: contract.graph,
    };
  }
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

export function runRules(graphs: readonly Graph[], settings: Settings): RuleResults {
  const findings = new Map<string, Finding>();
  const results: RuleResults = { findings: [], gaps: new Map(), crashes: [] };
  for (const contract of new Contracts(graphs).all) {
    const { graph } = contract;
    results.gaps.set(graph, graph.gaps);
    try {
      if (!contract.steps.searched) {
        const reason = "the graph has too many combinations of routes, so only a sample of its steps was checked";
        results.gaps.set(graph, [...graph.gaps, { reason, location: graph.location }]);
      }
      for (const rule of RULES) {
        for (const finding of findingsOf(rule, contract, settings)) {
          // Code that runs in several graphs or nodes has one fault, at its worst.
          const keys = rule.id === "whole-state-return" ? [] : finding.keys;
          const identity = [rule.id, placeKey(finding.location), ...keys].join("\0");
          const earlier = findings.get(identity);
          if (!earlier || (earlier.severity === "warning" && finding.severity === "error"))
            findings.set(identity, finding);
        }
      }
    } catch (error) {
      results.crashes.push({ graph, error });
    }
  }
  results.findings = [...findings.values()].sort(inReadingOrder);
  return results;
}
