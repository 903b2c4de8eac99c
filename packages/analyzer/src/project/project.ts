import { posix } from "node:path";
import { type Gap, type Graph, remember } from "@contract-check/core";
import type { Files } from "../evaluator/machine.ts";
import { bestReadings, type Reading, readGraphs, unreadGraphs } from "../extract/readings.ts";
import { isWithin } from "../system/paths.ts";
import type { Syntax } from "../languages/javascript/compiler.ts";
import { Finder, type FinderOptions } from "./finder.ts";
import { Resolver } from "../languages/javascript/resolution/resolver.ts";
import { mayStartGraph } from "./search.ts";
import { Sources } from "./sources.ts";
import { isSourceFile } from "./walk.ts";

export { findProjectRoot } from "./root.ts";
export { isSourceFile };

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
  readings: Reading[];
  crash?: { error: unknown };
  unreadable: Map<string, Gap>;
  files: Set<string>;
  searchedFor: Set<string>;
}

/** A folder of source files and the graphs in it. It can live long: only what a change reaches is read again. */
export class Project {
  private readonly sources = new Sources();
  private readonly finder: Finder;
  private readonly results = new Map<string, SeedResult>();
  /** Graphs that several seeds use. Each lasts as long as the result of the seed that built it. */
  private readonly shared = new Map<string, { graph: Graph; owner: SeedResult }>();
  private resolver?: Resolver;
  private analysis?: Analysis;

  constructor(
    readonly root: string,
    options: FinderOptions = {},
  ) {
    this.finder = new Finder(root, this.sources, options);
  }

  text(file: string): string | undefined {
    return this.sources.text(file);
  }

  syntax(file: string): Syntax.SourceFile | undefined {
    return this.sources.parsed(file).syntax;
  }

  /** Puts a text in the place of a file, with `null` no file at all, or with `undefined` goes back to the disk. */
  setBuffer(file: string, text: string | null | undefined): void {
    const [before, existed] = [this.sources.text(file), this.sources.exists(file)];
    this.sources.setBuffer(file, text);
    const cameOrWent = existed !== this.sources.exists(file);
    if (cameOrWent || this.sources.text(file) !== before) this.changed(file, cameOrWent, before);
  }

  /** Looks at the disk again. */
  refresh(): void {
    for (const { file, existed } of this.sources.refresh()) this.changed(file, existed !== this.sources.exists(file));
    const { cameOrWent, changed, reseeded } = this.finder.refresh();
    if (cameOrWent) this.forgetAll();
    for (const file of changed) this.changed(file, false);
    if (reseeded) this.analysis = undefined;
  }

  analyze(): Analysis {
    if (this.analysis) return this.analysis;
    const results = this.finder.mapSeeds((seed) => remember(this.results, seed, () => this.read(seed)));
    this.analysis = {
      graphs: [
        ...bestReadings(results.flatMap(({ readings }) => readings)),
        ...results.flatMap(({ seed }) => unreadGraphs(this.sources.parsed(seed))),
      ],
      crashes: results.flatMap(({ seed, crash }) => (crash ? [{ file: seed, error: crash.error }] : [])),
      files: new Set(results.flatMap(({ readings, files }) => (readings.length > 0 ? [...files] : []))),
      unreadable: [...this.finder.unreadable, ...results.flatMap(({ unreadable }) => [...unreadable.values()])],
    };
    return this.analysis;
  }

  holdsPythonGraphs(folder: string): boolean {
    return this.finder.holdsPythonGraphs(folder);
  }

  private read(seed: string): SeedResult {
    const result: SeedResult = { seed, readings: [], unreadable: new Map(), files: new Set(), searchedFor: new Set() };
    const resolver = (this.resolver ??= new Resolver(this.root, this.sources, this.finder.listing.manifests));
    const files: Files = {
      parsed: (file) => {
        result.files.add(file);
        const parsed = this.sources.parsed(file);
        if (parsed.gap) result.unreadable.set(file, parsed.gap);
        return parsed;
      },
      text: (file) => (result.files.add(file), this.sources.text(file) ?? ""),
      resolve: (specifier, importer) => resolver.resolve(specifier, importer),
      isServed: (file) => isWithin(resolver.nearest(posix.dirname(file), "langgraph.json") ?? "", this.root),
      shared: (key, build) => {
        const { graph, owner } = remember(this.shared, key, () => ({ graph: build(), owner: result }));
        if (owner !== result) for (const file of owner.files) result.files.add(file);
        return graph;
      },
      mentioning: (name, near) => {
        result.searchedFor.add(name);
        const folder = posix.dirname(resolver.nearest(posix.dirname(near), "package.json") ?? `${this.root}/.`);
        return this.finder.mentioning(name, folder);
      },
    };
    try {
      if (!files.parsed(seed).gap) result.readings = readGraphs(seed, files, (error) => (result.crash ??= { error }));
    } catch (error) {
      result.crash = { error };
    }
    return result;
  }

  private changed(file: string, cameOrWent: boolean, before = ""): void {
    if (cameOrWent || !isSourceFile(file)) return this.forgetAll();
    const text = this.sources.text(file) ?? "";
    if (mayStartGraph(text) || mayStartGraph(before)) this.analysis = undefined;
    for (const [seed, { files, searchedFor }] of this.results) {
      if (!files.has(file) && ![...searchedFor].some((name) => text.includes(name))) continue;
      this.results.delete(seed);
      this.analysis = undefined;
    }
    for (const [key, { owner }] of this.shared) if (!this.results.has(owner.seed)) this.shared.delete(key);
  }

  private forgetAll(): void {
    this.results.clear();
    this.shared.clear();
    this.resolver = this.analysis = undefined;
  }
}
