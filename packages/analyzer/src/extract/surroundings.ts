import type { Behavior, Graph } from "@contract-check/core";
import type { Source } from "../ir/places.ts";
import type { Machine } from "../values/machine.ts";
import type { Files } from "../values/semantics.ts";
import type { Print } from "./fingerprint.ts";
import type { GapReport } from "./gaps.ts";

export interface NodeReading {
  behavior: Behavior;
  modelFiles: Source[];
  gaps: GapReport[];
  /** It ran no tool and gave no command to its node, so nothing else came of it. */
  standsAlone: boolean;
}

export interface KeptReading {
  reading: NodeReading;
  print: Print;
  /** Those of the values from the wiring, which its conditions may be about. */
  subjects: string[];
}

export interface ServedGraph {
  /** Its key in `graphs`. */
  name: string;
  /** The export that holds it, or a function that makes it. */
  exported: string;
}

/** What the project knows about a file's graphs beyond their code. */
export interface Surroundings extends Files {
  /** A `langgraph.json` hands the file's graphs to a server, which adds a checkpointer. */
  isServed(file: string): boolean;
  /** The entries of `langgraph.json` that name the file itself. */
  servedAs(file: string): ServedGraph[];
  /** The files that import a file. */
  importersOf(file: string): string[];
  /** Whether other packages can import a file. */
  isPublished(file: string): boolean;
  /** A graph that is the same whichever file's graphs are being read, so that it is built once. */
  shared(key: string, build: () => Graph): Graph;
  /** Nodes that have been read for any file's graphs. */
  readings: {
    find(site: string, fits: (kept: KeptReading) => boolean): KeptReading | undefined;
    keep(site: string, kept: KeptReading): void;
  };
}

/** Every machine that extracts graphs is made with surroundings. */
export function surroundingsOf({ files }: Machine): Surroundings {
  return files as Surroundings;
}
