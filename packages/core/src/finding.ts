import type { Graph, Location, Schema, StateKey } from "./model.ts";

export type Severity = "error" | "warning";

export interface RelatedPlace {
  message: string;
  location: Location;
}

/** A change that would repair a finding, in terms of the model. The analyzer turns it into edits where it can. */
export type Remedy =
  | { kind: "rename-key"; at: Location; from: string; to: string }
  /** `like` is the same key as a subgraph declares it; `writtenAt` is a property that writes it. */
  | { kind: "add-key"; schema: Schema; key: string; like?: StateKey; writtenAt?: Location }
  | { kind: "add-append-reducer"; schema: Schema; key: StateKey }
  | { kind: "return-new-items"; at: Location; key: string }
  | { kind: "drop-state-spread"; at: Location }
  | { kind: "copy-before-mutating"; at: Location; method: string }
  | { kind: "overwrite"; at: Location; key: string }
  | { kind: "add-output-schema"; graph: Graph; keys: string[] };

/** Ways to break a rule that a run shows otherwise than it shows the rule's usual fault. */
export type Variant =
  | "withheld"
  | "conversation"
  | "in-caller"
  | "partial-object"
  | "reset"
  | "lost-edit"
  | "refused"
  | "ignored-default"
  | "revised"
  | "nested-list"
  | "unset"
  | "removed-inside"
  | "error-handler"
  | "tool-calls"
  | "not-callable";

/** What a rule says about one fault. */
export interface Fault {
  /** Set only to depart from the rule's own level. */
  severity?: Severity;
  /** Names the key, the nodes and what happens at run time. */
  message: string;
  variant?: Variant;
  /** The next step. */
  help: string;
  keys: string[];
  /** The node at fault, where there is one. */
  node?: string;
  /** Where the fix goes. */
  location: Location;
  related: RelatedPlace[];
  remedies?: Remedy[];
  /** The nodes that run in each step from the start up to the fault, where the rule depends on a particular path. */
  steps?: string[][];
  /** Where several nodes make one fault together, all of them. A baseline then tells when another joins. */
  writers?: { node: string; key: string }[];
  /** How released versions named this fault, so that their baselines go on covering it. Give only what differs. */
  formerly?: { rule?: string; file?: string; graph?: string; node?: string }[];
}

export interface Finding extends Fault {
  rule: string;
  severity: Severity;
  /** The level that the rule gives it, whatever the config says. */
  ownSeverity: Severity;
  graph: Graph;
  /** Each graph and node that has this fault at this place, as ids. More than one means shared code. */
  reachedBy: string[];
}
