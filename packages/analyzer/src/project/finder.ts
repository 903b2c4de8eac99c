import { posix } from "node:path";
import { type Gap, remember, unique } from "@contract-check/core";
import { importsIntoFolders, isSourceFile } from "../languages/clues.ts";
import { readerOf } from "../languages/index.ts";
import { childOf, foldersUpFrom, isWithin } from "../system/paths.ts";
import { Imports } from "./imports.ts";
import { Reach } from "./reach.ts";
import { SearchAhead, WORTH_A_THREAD } from "./search-ahead.ts";
import type { Sources } from "./sources.ts";
import { Texts } from "./texts.ts";
import { trackedFiles } from "./tracked.ts";
import { Listing } from "./walk.ts";

export interface FinderOptions {
  /** Patterns as in `.gitignore`. */
  ignore?: string[];
  /** Files that are read even if they are ignored. */
  include?: string[];
  /** Notes each file's state while searching, so that the first `refresh` need not read everything again. */
  isLongLived?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** Finds a project's files by their text, without parsing them. A seed is a file that may start a graph. */
export class Finder {
  readonly texts: Texts;
  readonly imports: Imports;
  private walked?: Listing;
  private tracked?: Set<string>;
  private reached?: Reach;
  private ahead?: SearchAhead;
  /** Many graphs ask the same. An answer lasts as long as the reach, which any change ends. */
  private readonly answers = new WeakMap<Reach, Map<string, string[]>>();
  private readonly importers = new WeakMap<Reach, Map<string, Map<string, string[]>>>();

  constructor(
    private readonly root: string,
    private readonly sources: Sources,
    private readonly options: FinderOptions,
  ) {
    this.texts = new Texts(sources, options.isLongLived ?? false);
    this.imports = new Imports(sources, () => this.listing);
  }

  get reach(): Reach {
    if (this.reached) return this.reached;
    const { listing, sources, texts, imports } = this;
    const names = unique(listing.skippedFolders.map((folder) => posix.basename(folder)));
    texts.waysOut =
      names.length > 0 ? importsIntoFolders(names, listing.settings, (file) => sources.text(file) ?? "") : undefined;
    const tracked = (): Set<string> => (this.tracked ??= trackedFiles(this.root));
    const included = new Set(this.options.include);
    return (this.reached = new Reach({ listing, sources, texts, imports, included, tracked }));
  }

  /** Files and folders that may hold graphs and could not be read. */
  get unreadable(): Gap[] {
    const gaps = this.withImported(this.reach.notable).flatMap((file) => this.texts.signs(file).gap ?? []);
    return [...this.listing.unreadable, ...gaps.filter(({ location }) => this.counts(location.file))];
  }

  /** Hands over each seed as soon as it is found. In a large project, a second thread goes on searching meanwhile. */
  seeds(onFound: (seed: string) => void): string[] {
    const { reach, texts } = this;
    const files = reach.candidates;
    this.ahead?.search(files, texts.waysOut);
    files.forEach((file, index) => {
      this.options.onProgress?.(index, files.length);
      if (texts.signs(file, this.ahead?.isCleared(index)).isSeed && reach.standsAlone(file)) onFound(file);
    });
    this.ahead?.stop();
    this.ahead = undefined;
    return this.withImported(reach.notable).filter((file) => texts.signs(file).isSeed && this.counts(file));
  }

  mentioning(word: string, folder: string): string[] {
    const answers = remember(this.answers, this.reach, () => new Map<string, string[]>());
    return remember(answers, `${folder}\0${word}`, () =>
      this.withImported(this.reach.candidates).filter(
        (file) => isWithin(file, folder) && this.texts.mentions(file, word) && this.counts(file),
      ),
    );
  }

  /** The files of its package that import a file, and those of the packages that depend on that one. */
  importersOf(file: string): string[] {
    const { imports, sources } = this;
    const resolver = imports.resolverFor(file);
    const home = resolver.packageOf(file) ?? this.root;
    const word = readerOf(file).clues.importWord(file);
    const name = resolver.publishedAs?.(file);
    const through = (specifier: string, mention: string, folder: string): string[] =>
      this.importsThrough(specifier, mention, folder).get(file) ?? [];
    const dependents = this.listing.manifests.filter(
      (manifest) => name && sources.text(manifest)?.includes(`"${name}"`),
    );
    return unique([
      ...through(RegExp.escape(word), word, home),
      // A file that stands for its folder is imported from inside that as `.` or `..`.
      ...(posix.parse(file).name === word ? [] : through(String.raw`^"[./]*(index[.\w]*)?"$`, "", posix.dirname(file))),
      ...dependents.flatMap((manifest) => through(RegExp.escape(name!), name!, posix.dirname(manifest))),
    ]);
  }

  /** The importers of each file, among the files of a folder that mention a word, by the specifiers that match. */
  private importsThrough(specifier: string, word: string, folder: string): Map<string, string[]> {
    const known = remember(this.importers, this.reach, () => new Map());
    return remember(known, `${folder}\0${word}\0${specifier}`, () => {
      const pattern = new RegExp(specifier);
      const importers = new Map<string, string[]>();
      for (const other of this.mentioning(word, folder).filter(isSourceFile))
        for (const file of this.imports.of(other, pattern)) importers.getOrInsert(file, []).push(other);
      return importers;
    });
  }

  /** Whether git or the config ignores a file, or it is build output or lies outside the project. */
  skips(file: string): boolean {
    return this.listing.skips(file);
  }

  /** After any change to a file. */
  reconsider(): void {
    this.reached = undefined;
  }

  /** Looks at the disk again. */
  refresh(): { cameOrWent: boolean; changed: string[] } {
    const earlier = this.walked;
    if (!earlier) return { cameOrWent: false, changed: [] };
    this.walked = this.tracked = this.reached = undefined;
    const names = ({ sources, manifests, links }: Listing): string => JSON.stringify([sources, manifests, links.all]);
    return { cameOrWent: names(earlier) !== names(this.listing), changed: this.texts.refresh() };
  }

  /** The thread starts as soon as the project turns out to be large, and is ready when the walk ends. */
  private get listing(): Listing {
    return (this.walked ??= new Listing(this.root, this.options.ignore ?? [], (count) => {
      if (count >= WORTH_A_THREAD && !this.options.isLongLived) this.ahead ??= new SearchAhead();
    }));
  }

  private withImported(files: string[]): string[] {
    const { imported } = this.reach;
    return imported.size > 0 ? unique([...files, ...imported]).sort() : files;
  }

  private counts(file: string): boolean {
    // Asking for an ignore file makes `Sources` notice when it changes.
    for (const folder of foldersUpFrom(posix.dirname(file))) {
      if (isWithin(folder, this.root)) this.sources.exists(childOf(folder, ".gitignore"));
    }
    return this.reach.counts(file);
  }
}
