import { isDeepStrictEqual } from "node:util";
import { type Gap, type Graph, remember } from "@contract-check/core";
import { bestReadings, readGraphs, type Reading, unreadGraphs } from "../extract/file-graphs.ts";
import type { KeptReading, ServedGraph, Surroundings } from "../extract/surroundings.ts";
import type { Program } from "../ir/nodes.ts";
import { cluesFor, isSourceFile } from "../languages/clues.ts";
import { languageOf, loadLanguageOf, readerOf } from "../languages/index.ts";
import type { Comment, Makers } from "../languages/language.ts";
import type { Codebase } from "../remedies/suggestion.ts";
import { LIMITS } from "../values/limits.ts";
import { codebaseOf } from "./codebase.ts";
import { Finder, type FinderOptions } from "./finder.ts";
import { lineCommentsWith } from "./line-comments.ts";
import { RenamedMakers } from "./renamed-makers.ts";
import { isSearched } from "./search.ts";
import { Sources } from "./sources.ts";
import { graphBehind, graphsInText } from "./unread-graphs.ts";

export { findProjectRoot } from "./root.ts";
export { isSearched, isSourceFile };

export interface Analysis {
  graphs: Graph[];
  crashes: { file: string; error: unknown }[];
  /** The files that graphs reach. */
  files: ReadonlySet<string>;
  /** Files and folders that may hold graphs or parts of them, and could not be read. */
  unreadable: Gap[];
}

/** What one file's graphs came to, and what that depended on. */
interface SeedResult {
  seed: string;
  /** The names of makers that it was read with. */
  makers: string;
  /** Its language was not loaded. */
  isWaiting: boolean;
  readings: Reading[];
  /** The graphs that it seems to make, if it cannot be parsed. */
  unread: Graph[];
  crash?: { error: unknown };
  unreadable: Map<string, Gap>;
  files: Set<string>;
  /** The files that each search gave. */
  searches: Map<string, { search: () => string[]; found: string[] }>;
}

/** Something that several seeds use. It lasts as long as the result of the seed that made it. */
interface Shared<T> {
  value: T;
  owner: SeedResult;
}

/** A folder of source files and the graphs in it. It can live long: only what a change reaches is read again. */
export class Project {
  private readonly sources = new Sources();
  private readonly finder: Finder;
  private readonly results = new Map<string, SeedResult>();

  private readonly shared = new Map<string, Shared<Graph>>();
  private readonly readings = new Map<string, Shared<KeptReading>[]>();
  /** What the results were told of each file's being served. */
  private readonly serving = new Map<string, [boolean, ServedGraph[]]>();
  private latest?: { analysis: Analysis; results: SeedResult[]; unreadable: Gap[] };
  private isCurrent = false;
  private forEdits?: Codebase<Program>;

  constructor(
    readonly root: string,
    options: FinderOptions = {},
  ) {
    this.finder = new Finder(root, this.sources, options);
  }

  text(file: string): string | undefined {
    return this.sources.text(file);
  }

  get codebase(): Codebase<Program> {
    const analysis = this.analyze();
    return (this.forEdits ??= codebaseOf(this.root, analysis, this.sources, this.finder));
  }

  /** A file's comments in which `marker` (a global pattern) occurs, if the file holds `word` at all. */
  comments(file: string, word: string, marker: RegExp): Comment[] {
    const text = this.finder.texts.whole(file);
    if (!text.includes(word)) return [];
    const { program, gap } = isSourceFile(file) ? this.sources.parsed(file) : {};
    return program && !gap ? languageOf(file)!.commentsWith(marker, program) : lineCommentsWith(marker, file, text);
  }

  /** Puts a text in the place of a file, with `null` no file at all, or with `undefined` goes back to the disk. */
  setBuffer(file: string, text: string | null | undefined): void {
    const [before, existed] = [this.sources.text(file), this.sources.exists(file)];
    this.sources.setBuffer(file, text);
    const cameOrWent = existed !== this.sources.exists(file);
    if (cameOrWent || this.sources.text(file) !== before) this.changed(file, cameOrWent);
  }

  /** Looks at the disk again. */
  refresh(): void {
    for (const { file, existed } of this.sources.refresh()) this.changed(file, existed !== this.sources.exists(file));
    const { cameOrWent, changed } = this.finder.refresh();
    if (cameOrWent) this.forgetAll();
    for (const file of changed) this.changed(file, false);
    this.isCurrent = false;
  }

  /** The same as `analyze`, after loading the languages that the files need. Without it, their graphs are unread. */
  async load(): Promise<Analysis> {
    this.analyze();
    const waiting = [...this.results.values()].filter(({ isWaiting }) => isWaiting);
    if (waiting.length === 0) return this.analyze();
    await Promise.all(waiting.map(({ seed }) => loadLanguageOf(seed)));
    this.forget(({ isWaiting }) => isWaiting);
    this.finder.reconsider();
    this.isCurrent = false;
    return this.analyze();
  }

  /** The very same object for as long as nothing that bears on graphs has changed. */
  analyze(): Analysis {
    if (this.latest && this.isCurrent) return this.latest.analysis;
    const { finder } = this;
    this.forEdits = undefined;
    this.forgetMisinformed();
    const makers = new RenamedMakers(this.root, this.sources, finder);
    const seeds = finder.seeds((seed) => this.results.has(seed) || this.resultOf(seed, makers));
    const results = makers.spread(seeds).map((seed) => this.resultOf(seed, makers));
    const unreadable = [...finder.unreadable, ...finder.reach.served.unreadable];
    finder.texts.release();
    this.isCurrent = true;

    const { latest } = this;
    const isSame = latest?.results.length === results.length && results.every((one, at) => one === latest.results[at]);
    if (isSame && isDeepStrictEqual(latest.unreadable, unreadable)) return latest.analysis;
    const hiding = unreadable.filter(({ location }) => !/(\/\.gitignore|\.json)$/.test(location.file));
    const analysis: Analysis = {
      graphs: [
        ...bestReadings(results.flatMap(({ readings }) => readings)),
        ...results.flatMap(({ unread }) => unread),
        ...hiding.map(graphBehind),
      ],
      crashes: results.flatMap(({ seed, crash }) => (crash ? [{ file: seed, error: crash.error }] : [])),
      files: new Set(results.flatMap(({ readings, files }) => (readings.length > 0 ? [...files] : []))),
      unreadable: [...unreadable, ...results.flatMap((result) => [...result.unreadable.values()])],
    };
    this.latest = { analysis, results, unreadable };
    return analysis;
  }

  private resultOf(seed: string, renamed: RenamedMakers): SeedResult {
    const makers = renamed.in(seed);
    const key = JSON.stringify(makers ? [[...makers.names], [...makers.certain]] : renamed.furtherNames);
    if (this.results.get(seed)?.makers !== key) this.forget((result) => result.seed === seed);
    return remember(this.results, seed, () => {
      const result: SeedResult = {
        seed,
        makers: key,
        isWaiting: !languageOf(seed),
        readings: [],
        unread: [],
        unreadable: new Map(),
        files: new Set([seed]),
        searches: new Map(),
      };
      try {
        this.read(result, makers, renamed.furtherNames);
      } catch (error) {
        result.crash = { error };
      }
      return result;
    });
  }

  private read(result: SeedResult, makers: Makers | undefined, furtherNames: string[]): void {
    const { seed } = result;
    const parsed = isSourceFile(seed) ? this.sources.parsed(seed) : {};
    if (makers && !parsed.gap) {
      result.readings = readGraphs(
        parsed.program!,
        makers,
        this.filesFor(result),
        languageOf(seed)!.semantics,
        (error) => (result.crash ??= { error }),
      );
      return;
    }
    const text = this.finder.texts.whole(seed);
    if (readerOf(seed).clues.isBundle(text)) return;
    if (parsed.gap) result.unreadable.set(seed, parsed.gap);
    // What the parser could recover names graphs better, but an open string can swallow them.
    const recovered = makers ? unreadGraphs(parsed.program!, parsed.gap!, makers, readerOf(seed).clues.dialect) : [];
    result.unread = recovered.length > 0 ? recovered : graphsInText(seed, text, furtherNames, parsed.gap);
  }

  private filesFor(result: SeedResult): Surroundings {
    const { finder } = this;
    const resolver = finder.imports.resolverFor(result.seed);
    const serving = (file: string): [boolean, ServedGraph[]] =>
      remember(this.serving, file, () => this.servingOf(file));
    const searched = (key: string, search: () => string[]): string[] =>
      remember(result.searches, key, () => ({ search, found: search() })).found;
    const borrow = <T>({ value, owner }: Shared<T>): T => {
      if (owner !== result) for (const file of owner.files) result.files.add(file);
      return value;
    };
    return {
      parsed: (file) => {
        result.files.add(file);
        const parsed = this.sources.parsed(file);
        if (parsed.gap) result.unreadable.set(file, parsed.gap);
        return parsed;
      },
      text: (file) => (result.files.add(file), this.sources.text(file) ?? ""),
      matches: (file, pattern) => (result.files.add(file), this.sources.matches(file, pattern)),
      resolve: (specifier, importer) => resolver.resolve(specifier, importer),
      isServed: (file) => serving(file)[0],
      servedAs: (file) => serving(file)[1],
      shared: (key, build) => borrow(remember(this.shared, key, () => ({ value: build(), owner: result }))),
      readings: {
        find: (site, fits) => {
          const found = this.readings.get(site)?.find(({ value }) => fits(value));
          return found && borrow(found);
        },
        keep: (site, value) =>
          this.readings.set(
            site,
            [{ value, owner: result }, ...(this.readings.get(site) ?? [])].slice(0, LIMITS.readings),
          ),
      },
      mentioning: (name, near) => {
        const folder = resolver.packageOf(near) ?? this.root;
        return searched(`${folder}\0${name}`, () => this.mentioning(name, folder, result.seed));
      },
      importersOf: (file) => searched(file, () => finder.importersOf(file)),
      isPublished: (file) => resolver.publishedAs?.(file) !== undefined,
    };
  }

  private servingOf(file: string): [boolean, ServedGraph[]] {
    const { served } = this.finder.reach;
    return [served.isServed(file), served.servedAs(file)];
  }

  /** Drops the results that rest on an answer which a change in some other file has overtaken. */
  private forgetMisinformed(): void {
    if ([...this.serving].some(([file, told]) => !isDeepStrictEqual(told, this.servingOf(file)))) this.forgetAll();
    this.forget(({ searches }) => searches.values().some(({ search, found }) => !isDeepStrictEqual(found, search())));
  }

  /** No value crosses from one language to another. */
  private mentioning(name: string, folder: string, seed: string): string[] {
    return this.finder.mentioning(name, folder).filter((file) => cluesFor(file) === cluesFor(seed));
  }

  private changed(file: string, cameOrWent: boolean): void {
    this.isCurrent = false;
    this.finder.reconsider();
    if (cameOrWent || !isSearched(file)) this.forgetAll();
    else
      this.forget(
        ({ files, searches }) => files.has(file) || [...searches.values()].some(({ found }) => found.includes(file)),
      );
  }

  private forget(isStale: (result: SeedResult) => boolean): void {
    for (const result of this.results.values()) if (isStale(result)) this.results.delete(result.seed);
    const lasts = ({ owner }: Shared<unknown>): boolean => this.results.has(owner.seed);
    for (const [key, graph] of this.shared) if (!lasts(graph)) this.shared.delete(key);
    for (const [site, kept] of this.readings) this.readings.set(site, kept.filter(lasts));
  }

  private forgetAll(): void {
    for (const cache of [this.results, this.shared, this.readings, this.serving]) cache.clear();
    this.finder.imports.forget();
    this.finder.reconsider();
    this.isCurrent = false;
  }
}
