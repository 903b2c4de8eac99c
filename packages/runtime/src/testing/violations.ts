import { RULES, runRules, type Finding, type Settings, type Severity } from "@contract-check/core";
import type { Ledger, LedgerEvent } from "../record/ledger.ts";
import type { RunRecord } from "../record/run-record.ts";
import type { CompiledGraph } from "./langgraph.ts";
import { CALLER, ObservedModel } from "./observed-model.ts";

export interface Violation {
  rule: string;
  severity: Severity;
  keys: string[];
  node: string;
  /** The nodes that lead from the top-level graph into the subgraph that holds `node`. */
  graph: string[];
  message: string;
  help: string;
}

/**
 * The rules that one run can decide. A rule that reasons over paths could pair what a loop did in different turns,
 * so its finding counts only beside one of these ledger events.
 */
const EVIDENCE: Record<string, LedgerEvent["event"][] | undefined> = {
  "silent-drop": undefined,
  "parallel-write": ["collided"],
  "lost-write": ["replaced-unread"],
  "state-mutation": undefined,
  "message-leak": undefined,
  "duplicate-append": ["echoed"],
  "whole-state-return": ["echoed", "collided"],
  "unknown-update-key": undefined,
};

const SETTINGS: Settings = {
  preset: "recommended",
  rules: Object.fromEntries(RULES.filter(({ id }) => !(id in EVIDENCE)).map(({ id }) => [id, { level: "off" }])),
};

function pathOf({ caller }: RunRecord): string[] {
  return caller ? [...pathOf(caller.run), caller.node] : [];
}

function isShown({ rule, keys }: Finding, graph: string[], ledger: Ledger): boolean {
  const events = EVIDENCE[rule];
  const entries = keys.flatMap((key) => (Object.hasOwn(ledger.keys, key) ? ledger.keys[key]! : []));
  return !events || entries.some((entry) => events.includes(entry.event) && String(entry.graph) === String(graph));
}

export function violationsOf(root: RunRecord, runs: Map<RunRecord, CompiledGraph>, ledger: Ledger): Violation[] {
  const model = new ObservedModel(runs);
  const { findings, crashes } = runRules([model.graphOf(root)], SETTINGS);
  if (crashes[0]) throw new Error("contract-check could not judge this run.", { cause: crashes[0].error });

  // A node or a subgraph that ran many times has one fault.
  const violations = new Map<string, Violation>();
  for (const finding of findings) {
    const { rule, severity, keys, node = "", help } = finding;
    const graph = pathOf(model.runOf.get(finding.graph)!);
    if (!isShown(finding, graph, ledger)) continue;
    const message = finding.message.replace(`START → ${CALLER}`, "START");
    violations.set(JSON.stringify([rule, graph, node, keys]), { rule, severity, keys, node, graph, message, help });
  }
  return [...violations.values()];
}
