import type { Fault, Severity } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";

export type Preset = "recommended" | "strict";

interface RuleContext {
  strict: boolean;
  options: Record<string, number>;
}

export interface Rule {
  id: string;
  summary: string;
  severity: Severity;
  /** The smallest preset that has it. */
  preset: Preset;
  options?: Record<string, { description: string; default: number }>;
  check(contract: Contract, context: RuleContext): Iterable<Fault>;
  /** Judges a graph against what it was at another revision, where one is given. */
  compare?(before: Contract, now: Contract): Iterable<Fault>;
}
