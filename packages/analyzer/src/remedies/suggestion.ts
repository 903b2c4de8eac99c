import type { Finding, Graph, Remedy } from "@contract-check/core";
import type { Edit } from "./edits.ts";

export interface Suggestion {
  /** Says what will change. */
  title: string;
  edits: Edit[];
  /** Whether `--fix` makes it. Any other suggestion depends on what the author meant, and is their choice. */
  isAutomatic?: boolean;
}

/** A suggestion that has yet to be tidied up after, which depends on what other edits are made with it. */
export interface Draft extends Suggestion {
  /** It takes out a use of the state, which may be a variable's last. */
  dropsUse?: boolean;
}

/** What edits know of a project, as it stands at one moment. `Tree` is a language's syntax tree. */
export interface Codebase<Tree = unknown> {
  /** Subgraphs included. An edit has to suit every graph that runs the code, not only the one with the finding. */
  graphs: Graph[];
  /** The files that those graphs reach. */
  files: string[];
  text(file: string): string | undefined;
  /** Undefined for a file that does not parse. */
  syntax(file: string): Tree | undefined;
  /** The files with a word in their text, those that are not checked included: a test is a caller like any other. */
  mentioning(word: string): string[];
  resolve(specifier: string, importer: string): string | undefined;
  isIgnored(file: string): boolean;
}

export type RemedyOf<Kind extends Remedy["kind"]> = Extract<Remedy, { kind: Kind }>;

/** Turns one kind of remedy into edits, or declines where they might not compile or might do something else. */
export type Suggest<Kind extends Remedy["kind"], Tree> = (
  remedy: RemedyOf<Kind>,
  codebase: Codebase<Tree>,
  finding: Finding,
) => Draft | undefined;
