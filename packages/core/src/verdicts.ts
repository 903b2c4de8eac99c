import { remember } from "./collections.ts";
import type { Finding, Severity } from "./finding.ts";
import type { Contract } from "./flow/contract.ts";
import type { Gap, Graph } from "./model.ts";
import { RULES } from "./rules/registry.ts";
import type { Preset, Rule } from "./rules/rule.ts";
import { otherPlaces } from "./rules/wording.ts";

export interface Settings {
  preset: Preset;
  rules?: Record<string, { level?: Severity | "off"; options?: Record<string, number> }>;
}

/** With `before`, those of the change since then. */
export function* findingsOf(rule: Rule, contract: Contract, settings: Settings, before?: Contract): Iterable<Finding> {
  const { level, options } = settings.rules?.[rule.id] ?? {};
  const strict = settings.preset === "strict";
  if (level === "off" || (!level && rule.preset === "strict" && !strict)) return;
  const defaults = Object.fromEntries(
    Object.entries(rule.options ?? {}).map(([name, option]) => [name, option.default]),
  );
  const context = { strict, options: { ...defaults, ...options } };
  for (const fault of before ? (rule.compare?.(before, contract) ?? []) : rule.check(contract, context)) {
    const ownSeverity = fault.severity ?? rule.severity;
    yield {
      ...fault,
      related: otherPlaces(fault.related, fault.location),
      rule: rule.id,
      severity: level ?? ownSeverity,
      ownSeverity,
      graph: contract.graph,
      reachedBy: [`${contract.graph.id}\0${fault.node ?? ""}`],
    };
  }
}

/** What the rules make of one graph. */
interface Verdict {
  findings: Finding[];
  gaps: Gap[];
  crash?: { error: unknown };
}

function verdictOn(contract: Contract, settings: Settings): Verdict {
  const { gaps, location } = contract.graph;
  const verdict: Verdict = { findings: [], gaps };
  try {
    if (!contract.steps.searched) {
      const reason = "the graph has too many combinations of routes, so only a sample of its steps was checked";
      verdict.gaps = [...gaps, { cause: "limit", reason, location }];
    }
    for (const rule of RULES)
      for (const finding of findingsOf(rule, contract, settings)) verdict.findings.push(finding);
  } catch (error) {
    verdict.crash = { error };
  }
  return verdict;
}

/** By a family's first graph. After an edit, all other families are the very same objects, and need no new verdicts. */
const judged = new WeakMap<Graph, Map<string, Map<Graph, Verdict>>>();

export function verdictsOn(family: Contract[], settings: Settings): Map<Graph, Verdict> {
  const { graph: first, contracts } = family[0]!;
  const bySettings = remember(judged, first, () => new Map());
  const given = JSON.stringify(settings);
  const known = bySettings.get(given);
  if (known?.size === family.length && family.every(({ graph }) => known.has(graph))) return known;
  const { surveys } = contracts;
  const verdicts = new Map(family.map((contract) => [contract.graph, verdictOn(contract, settings)]));
  if (contracts.surveys === surveys) bySettings.set(given, verdicts);
  return verdicts;
}
