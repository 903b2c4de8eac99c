/** The map as plain data. `--format json` prints it, and the other formats are drawn from it alone. */
import type { Gap, Graph, Location, ReducerKind, Severity } from "@contract-check/core";

export interface Use {
  node: string;
  /** The first place where it happens. */
  location: Location;
  /** Done by a router after the node. */
  router?: true;
}

export interface CallerUse {
  /** The function that calls the graph, or its file. */
  caller: string;
  location: Location;
}

export interface MappedKey {
  name: string;
  /** Absent for a key that is used but is in no schema that could be read. */
  location?: Location;
  /** `none`: one write in a step, which replaces the value. `undeclared`: the graph has no such key. */
  reducer: ReducerKind | "none" | "undeclared";
  hasDefault: boolean;
  /** The graph accepts it from its caller. */
  input: boolean;
  /** The graph hands it back. */
  output: boolean;
  writers: Use[];
  readers: Use[];
  /** Those that change the value in place. */
  mutators: Use[];
  /** Code outside the graph that writes it, as input or in an update, and that reads it from a result. */
  givenBy: CallerUse[];
  takenBy: CallerUse[];
}

interface MappedNode {
  name: string;
  location: Location;
  /** Every key that it can write is known. */
  understood: boolean;
  /** False where it, or a router after it, hands the state to code that could not be read. */
  readsKnown: boolean;
}

export interface MappedEdge {
  from: string;
  to: string;
  kind: "edge" | "join" | "route" | "send" | "error" | "runs";
}

export interface Crossing {
  /** The subgraph's name for it. */
  key: string;
  /** The parent's keys that it is taken from or put into. */
  parentKeys: string[];
}

export interface Wall {
  /** The parent's node that holds the subgraph. */
  node: string;
  /** Added as a node, rather than invoked inside one. */
  mounted: boolean;
  location: Location;
  goesIn: Crossing[];
  comesOut: Crossing[];
  staysPrivate: string[];
  dropped: string[];
  /** False where part of the input, the result or a schema could not be read, so that more may cross. */
  complete: boolean;
}

/** A wall as the parent sees it. */
export interface MappedWall extends Wall {
  /** The subgraph's index in `graphs`. */
  graph: number;
}

/** A wall as the subgraph sees it. The parent may lie outside the map. */
export interface MappedParent extends Wall {
  label: string;
  /** The parent's findings at this wall. */
  findings: MappedFinding[];
}

export interface MappedFinding {
  rule: string;
  severity: Severity;
  message: string;
  help: string;
  keys: string[];
  node?: string;
  location: Location;
}

export interface MappedGraph {
  /** No other graph of the project has it. */
  label: string;
  name: string;
  publicName?: string;
  /** The variable or function that compiles it, where that is not its name. */
  compiledAs?: string;
  kind: Graph["kind"];
  location: Location;
  declaresInput: boolean;
  declaresOutput: boolean;
  keys: MappedKey[];
  /** Only under `--key`. */
  keysLeftOut?: number;
  nodes: MappedNode[];
  edges: MappedEdge[];
  walls: MappedWall[];
  parents: MappedParent[];
  findings: MappedFinding[];
  gaps: Omit<Gap, "cause">[];
}

export interface ContractMap {
  version: 1;
  /** Every graph comes once, and a subgraph after one of its parents. */
  graphs: MappedGraph[];
}
