import { reachable, remember } from "@contract-check/core";
import { isSourceFile } from "../languages/clues.ts";
import { readerOf } from "../languages/index.ts";
import type { Imports } from "./imports.ts";
import { isSearched } from "./search.ts";
import { isServerConfig, Served } from "./served.ts";
import type { Sources } from "./sources.ts";
import { CLEARED, type Texts } from "./texts.ts";
import type { Listing } from "./walk.ts";

export interface Parts {
  listing: Listing;
  sources: Sources;
  texts: Texts;
  imports: Imports;
  /** Files that the user named. */
  included: ReadonlySet<string>;
  tracked(): ReadonlySet<string>;
}

/**
 * Which files are checked, as the project now stands: those of the walk, and those it skips that the user or a
 * `langgraph.json` names, that git tracks, or that checked code imports.
 */
export class Reach {
  readonly served: Served;
  /** Sorted. Not all of them count. */
  readonly candidates: string[];
  private readonly verdicts = new Map<string, boolean>();
  /** The candidates in folders that the walk left out. */
  private readonly unwalked: string[];
  private noted?: string[];
  private found?: Set<string>;

  constructor(private readonly parts: Parts) {
    const { listing, sources, imports, included } = parts;
    const tracked = listing.skippedFolders.length > 0 ? [...parts.tracked()] : [];
    const isUnwalked = (file: string): boolean => !listing.hasWalked(file.slice(0, file.lastIndexOf("/")));
    const hidden = tracked.filter((file) => isUnwalked(file) && !listing.excludes(file));
    const others = [...hidden, ...sources.buffers.keys(), ...included];
    const configs = new Set([...listing.settings, ...others].filter(isServerConfig));
    this.served = new Served([...configs].sort(), sources, imports, listing.links);
    const more = [...others, ...this.served.files.filter((file) => sources.exists(file))].filter(isSearched);
    this.unwalked = more.filter(isUnwalked);
    this.candidates = (more.length > 0 ? [...new Set([...listing.sources, ...more])] : listing.sources).toSorted();
  }

  /** The few candidates in which the search found something, or that it could not read. */
  get notable(): string[] {
    return (this.noted ??= this.candidates.filter((file) => this.parts.texts.signs(file) !== CLEARED));
  }

  /** The skipped files that only an import brings in. Finding them takes the signs of every candidate. */
  get imported(): ReadonlySet<string> {
    return (this.found ??= this.followImports());
  }

  counts(file: string): boolean {
    return this.standsAlone(file) || this.imported.has(file);
  }

  /** Whether a file counts without being imported. */
  standsAlone(file: string): boolean {
    const { listing, included } = this.parts;
    return remember(this.verdicts, file, () => {
      if (included.has(file) || !listing.skips(file)) return true;
      if (this.served.servedAs(file).length > 0) return !listing.excludes(file);
      return this.isEligible(file) && this.parts.tracked().has(file);
    });
  }

  /** What a build makes of the sources would only repeat their findings. */
  private isEligible(file: string): boolean {
    const { listing, imports, texts } = this.parts;
    if (listing.excludes(file) || listing.links.nameOf(file) !== file) return false;
    return (
      !isSourceFile(file) ||
      !(imports.resolverFor(file).sourceOf(file) ?? readerOf(file).clues.isBundle(texts.whole(file)))
    );
  }

  private followImports(): Set<string> {
    const { listing, texts, imports } = this.parts;
    const isWanted = (file: string): boolean => !this.standsAlone(file) && this.isEligible(file);
    const withSigns = this.notable.filter((file) => texts.signs(file).isSeed || texts.signs(file).leadsOut);
    // A file that git ignores in a folder that is walked: its importers are found by its name.
    const importersOf = (file: string): string[] =>
      isWanted(file)
        ? this.candidates.filter((other) => texts.mentions(other, readerOf(file).clues.importWord(file)))
        : [];
    const importers = reachable(withSigns.flatMap(importersOf), importersOf);
    const first = [
      ...withSigns
        .filter((file) => texts.signs(file).leadsOut && this.standsAlone(file))
        .flatMap((file) => imports.of(file, texts.waysOut)),
      ...[...importers, ...this.unwalked].filter((file) => this.standsAlone(file)).flatMap((file) => imports.of(file)),
    ];
    // A neighbour of the project is no part of it.
    const isOwn = (file: string): boolean => listing.holds(file) && isWanted(file);
    return reachable(first.filter(isOwn), (file) => imports.of(file).filter(isOwn));
  }
}
