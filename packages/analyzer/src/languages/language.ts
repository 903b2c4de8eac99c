import type { Finding, Gap, Graph, Location, Remedy } from "@contract-check/core";
import type { MakerSpellings } from "../extract/sites.ts";
import type { Program } from "../ir/nodes.ts";
import type { Edit } from "../remedies/edits.ts";
import type { Codebase, Draft } from "../remedies/suggestion.ts";
import type { Semantics } from "../values/semantics.ts";
import type { FileSystem } from "./file-system.ts";

/** What can be told of a language's files from their text alone. The search thread uses it, so it loads no parser. */
export interface TextClues {
  dialect: Graph["dialect"];
  isSourceFile(path: string): boolean;
  /** The encoding that a file declares. */
  encodingOf?(bytes: Buffer): string | undefined;
  /** Whether a file may make a graph, or hand on the means to. */
  mayStartGraph(content: Buffer | string): boolean;
  /** Generated, or a copy of LangGraph itself. The graphs in it are written elsewhere. */
  isBundle(text: string): boolean;
  /** The offsets at which a text that cannot be parsed seems to make a graph. */
  seemingGraphs(text: string, furtherNames?: Iterable<string>): number[];
  /** The modules that a text loads at run time, and those whose exports it hands on without naming them. */
  importsIn(text: string): string[];
  passedOnBy(text: string): string[];
  /** The word that an import of a file is likely to hold. */
  importWord(file: string): string;
  /** What to search for, to find the users of a maker that a file exports. */
  wordsForMaker(name: string, file: string): string[];
}

export interface Parsed {
  program?: Program;
  /** Why the file cannot be relied on. */
  gap?: Gap;
  /** Gives back memory that the collector does not see. The program can still be used. */
  release?: () => void;
}

export interface Comment {
  /** Without the comment marks. */
  body: string;
  isBlock: boolean;
  location: Location;
  /** The line of the code that it stands above, or its own when it follows code. */
  codeLine: number;
}

/** A place in a notebook as its author sees it. */
export interface InCell {
  /** Among all its cells, from 1. */
  number: number;
  lines: string[];
  /** Lines and columns count within the cell. */
  location: Location;
}

/** Finds the source file behind an import, as if nothing were installed or built. */
export interface ImportResolver {
  resolve(specifier: string, importer: string): string | undefined;
  /** The folder of the package that a file lies in. */
  packageOf(file: string): string | undefined;
  /** The name of the package through which others can import a file. */
  publishedAs?(file: string): string | undefined;
  /** The source that a file is built from. */
  sourceOf(built: string): string | undefined;
}

/**
 * Names of classes and functions that start a graph. `true`: each call is known to make one. `false`: it may, or the
 * graph is made in a constructor, whose call of the one above is a site of its own.
 */
export type MakerNames = Map<string, boolean>;

export interface Makers extends MakerSpellings {
  /** The callees that `isCertain` accepts, in the language's own spelling. */
  certain: Set<string>;
  exported: MakerNames;
}

/** What the rest of the project has made of the library's makers. */
export interface KnownMakers {
  /** Every name under which some file exports one. */
  names: ReadonlySet<string>;
  /** Absent for a module outside the project. */
  exportedBy(specifier: string): MakerNames | undefined;
}

/** What the project asks of a front end before it has a file's syntax. */
export interface Reader {
  clues: TextClues;
  parse(file: string, text: string): Parsed;
  resolver(files: FileSystem): ImportResolver;
}

/** All that the project knows of a front end. */
export interface Language extends Reader {
  semantics: Semantics;
  /** Under which names a file knows the makers of graphs, and under which it hands them on. */
  makersIn(program: Program, known: KnownMakers): Makers;
  /** What starts a comment that runs to the end of its line. */
  lineComment: string;
  /** The comments in which `marker` (a global pattern) occurs. The same words inside a string are not a comment. */
  commentsWith(marker: RegExp, program: Program): Comment[];
  /** For a notebook, which cell each place of the stored file is in. */
  cellsOf?(file: string, text: string): ((location: Location) => InCell | undefined) | undefined;
  suggest(remedy: Remedy, codebase: Codebase<Program>, finding: Finding): Draft | undefined;
  /** Adds the edits that remove what some edits in its files leave unused. */
  withoutOrphans(edits: Edit[], codebase: Codebase<Program>): Edit[];
}
