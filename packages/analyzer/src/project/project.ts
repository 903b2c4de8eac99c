import { posix } from "node:path";
import { compareText, type Gap, type Graph, remember } from "@contract-check/core";
import type { Files } from "../evaluator/machine.ts";
import { bestReadings, type Reading, readGraphs, unreadGraphs } from "../extract/readings.ts";
import { causeOf } from "../policy/input-error.ts";
import { childOf, isWithin } from "../policy/paths.ts";
import { loadCompiler, type Syntax } from "./compiler.ts";
import { Resolver } from "./resolve.ts";
import { foldersUpFrom } from "./root.ts";
import { searchAhead } from "./search-ahead.ts";
import { mayStartGraph, peek } from "./search.ts";
import { Sources, stampOf } from "./sources.ts";
import { fileGap, isSourceFile, Listing } from "./walk.ts";

export { findProjectRoot } from "./root.ts";
export { isSourceFile };

export interface ProjectOptions {
  /** Patterns as in `.gitignore`. */
  ignore?: string[];
  /** Files that are read even if they are ignored. */
  include?: string[];
  /** Notes each file's state while searching, so that the first `refresh` need not read everything again. */
  isLongLived?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface Analysis {
  graphs: Graph[];
  crashes: { file: string; error: unknown }[];
  /** The files that graphs reach. */
  files: ReadonlySet<string>;
  /** Files and folders that may hold graphs and could not be read. */
  unreadable: Gap[];
}

/** What one file's graphs came to, and what that depended on. */
interface SeedResult {
  readings: Reading[];
  crash?: { error: unknown };
  unreadable: Gap[];
  files: Set<string>;
  searchedFor: Set<string>;
  shared: Map<string, Graph>;
}

/** Sources in which a buffer can also stand for a file that is not there, so that imports pass it by. */
class RemovableSources extends Sources {
  readonly removed = new Set<string>();

  override exists(file: string): boolean {
    return !this.removed.has(file) && super.exists(file);
  }
}

/** A folder of source files and the graphs in it. It can live long: only what a change reaches is read again. */
export class Project {
  private readonly sources = new RemovableSources();
  private readonly results = new Map<string, SeedResult>();
  private readonly searched = new Map<string, { stamp?: string; hit: boolean; gap?: Gap }>();
  /** Files that were searched for one name, kept until the analysis ends for the next name. */
  private readonly peeked = new Map<string, Buffer>();
  private listing?: Listing;
  private resolver?: Resolver;
  private analysis?: Analysis;

  constructor(
    readonly root: string,
    private readonly options: ProjectOptions = {},
  ) {}

  text(file: string): string | undefined {
    return this.sources.text(file);
  }

  syntax(file: string): Syntax.SourceFile | undefined {
    return this.sources.parsed(file).syntax;
  }

  /** Puts a text in the place of a file, with `null` no file at all, or with `undefined` goes back to the disk. */
  setBuffer(file: string, text: string | null | undefined): void {
    const [before, existed] = [this.sources.text(file), this.sources.exists(file)];
    if (text === undefined) this.sources.buffers.delete(file);
    else this.sources.buffers.set(file, text?.replace(/^\uFEFF/, "") ?? "");
    if (text === null) this.sources.removed.add(file);
    else this.sources.removed.delete(file);
    const cameOrWent = existed !== this.sources.exists(file);
    if (cameOrWent || this.sources.text(file) !== before) this.changed(file, cameOrWent, before);
  }

  /** Looks at the disk again. */
  refresh(): void {
    for (const { file, existed } of this.sources.refresh()) this.changed(file, existed !== this.sources.exists(file));
    const earlier = this.listing;
    if (!earlier) return;
    this.listing = new Listing(this.root, this.options.ignore ?? []);
    const names = ({ sources, manifests }: Listing): string => [...sources, ...manifests].join("\n");
    if (names(earlier) !== names(this.listing)) this.forgetAll();
    for (const [file, known] of this.searched) {
      const stamp = stampOf(file);
      if (stamp === known.stamp) continue;
      this.searched.set(file, { ...this.search(file), stamp });
      this.changed(file, false);
    }
    if (this.seeds().join() !== [...this.results.keys()].sort(compareText).join()) this.analysis = undefined;
  }

  analyze(): Analysis {
    if (this.analysis) return this.analysis;
    const seeds = this.seeds();
    const wanted = new Set(seeds);
    for (const file of this.results.keys()) if (!wanted.has(file)) this.results.delete(file);
    const results = seeds.map((file, index) => {
      this.options.onProgress?.(index, seeds.length);
      return { file, ...remember(this.results, file, () => this.read(file)) };
    });
    this.peeked.clear();
    const searchGaps = [...this.searched].flatMap(([file, { gap }]) => (gap && !this.files().skips(file) ? [gap] : []));
    this.analysis = {
      graphs: [
        ...bestReadings(results.flatMap(({ readings }) => readings)),
        ...results.flatMap(({ file }) => unreadGraphs(this.sources.parsed(file))),
      ],
      crashes: results.flatMap(({ file, crash }) => (crash ? [{ file, error: crash.error }] : [])),
      files: new Set(results.flatMap(({ readings, files }) => (readings.length > 0 ? [...files] : []))),
      unreadable: [...this.files().unreadable, ...searchGaps, ...results.flatMap(({ unreadable }) => unreadable)],
    };
    return this.analysis;
  }

  holdsPythonGraphs(folder: string): boolean {
    return this.files().pythonFiles.some((file) => isWithin(file, folder) && this.mentions(file, "langgraph"));
  }

  private files(): Listing {
    return (this.listing ??= new Listing(this.root, this.options.ignore ?? []));
  }

  private search(file: string): { hit: boolean; gap?: Gap } {
    try {
      return { hit: mayStartGraph(peek(file)) };
    } catch (error) {
      return {
        hit: false,
        gap: stampOf(file) === undefined ? undefined : fileGap(file, `the file cannot be read: ${causeOf(error)}`),
      };
    }
  }

  private mentions(file: string, name: string): boolean {
    try {
      return (this.sources.buffers.get(file) ?? remember(this.peeked, file, () => Buffer.from(peek(file)))).includes(
        name,
      );
    } catch {
      return false;
    }
  }

  private filesWhere(test: (file: string) => boolean): string[] {
    const listing = this.files();
    const include = this.options.include ?? [];
    const all = new Set([...listing.sources, ...[...this.sources.buffers.keys(), ...include].filter(isSourceFile)]);
    const found = [...all].filter(test);
    // Asking for an ignore file makes `refresh` notice when it changes.
    for (const folder of new Set(found.flatMap((file) => foldersUpFrom(posix.dirname(file))))) {
      if (isWithin(folder, this.root)) this.sources.exists(childOf(folder, ".gitignore"));
    }
    return found.filter((file) => include.includes(file) || !listing.skips(file)).sort(compareText);
  }

  /** Searches a large project on two threads, and loads the compiler meanwhile once it is known to be needed. */
  private searchAll(): void {
    const { sources } = this.files();
    const ahead = this.searched.size === 0 && !this.options.isLongLived && searchAhead(sources);
    if (!ahead) return;
    sources.forEach((file, index) => {
      const found = ahead.isCleared(index) ? { hit: false } : this.search(file);
      this.searched.set(file, found);
      if (found.hit && !this.files().skips(file)) loadCompiler();
    });
    ahead.stop();
  }

  private seeds(): string[] {
    this.searchAll();
    return this.filesWhere((file) => {
      const buffer = this.sources.buffers.get(file);
      if (buffer !== undefined) return mayStartGraph(buffer);
      return remember(this.searched, file, () => ({
        stamp: this.options.isLongLived ? stampOf(file) : undefined,
        ...this.search(file),
      })).hit;
    });
  }

  private read(seed: string): SeedResult {
    const result: SeedResult = {
      readings: [],
      unreadable: [],
      files: new Set(),
      searchedFor: new Set(),
      shared: new Map(),
    };
    const resolver = (this.resolver ??= new Resolver(this.root, this.sources, this.files().manifests));
    const files: Files = {
      parsed: (file) => {
        result.files.add(file);
        return this.sources.parsed(file);
      },
      text: (file) => (result.files.add(file), this.sources.text(file) ?? ""),
      resolve: (specifier, importer) => resolver.resolve(specifier, importer),
      isServed: (file) => isWithin(resolver.nearest(posix.dirname(file), "langgraph.json") ?? "", this.root),
      shared: (key, build) => {
        const owner = [...this.results.values()].find(({ shared }) => shared.has(key)) ?? result;
        for (const file of owner.files) result.files.add(file);
        return remember(owner.shared, key, build);
      },
      mentioning: (name, near) => {
        result.searchedFor.add(name);
        const folder = posix.dirname(resolver.nearest(posix.dirname(near), "package.json") ?? `${this.root}/.`);
        return this.filesWhere((file) => isWithin(file, folder) && this.mentions(file, name));
      },
    };
    try {
      const { gap } = files.parsed(seed);
      if (gap) result.unreadable.push(gap);
      else result.readings = readGraphs(seed, files, (error) => (result.crash ??= { error }));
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
  }

  private forgetAll(): void {
    this.results.clear();
    this.resolver = this.analysis = undefined;
  }
}
