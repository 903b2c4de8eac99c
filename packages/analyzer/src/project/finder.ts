import { posix } from "node:path";
import { type Gap, remember } from "@contract-check/core";
import { causeOf } from "../system/input-error.ts";
import { childOf, isWithin } from "../system/paths.ts";
import { foldersUpFrom } from "./root.ts";
import { SearchAhead, WORTH_A_THREAD } from "./search-ahead.ts";
import { mayStartGraph, peek } from "./search.ts";
import { type Sources, stampOf } from "./sources.ts";
import { fileGap, isSourceFile, Listing } from "./walk.ts";

export interface FinderOptions {
  /** Patterns as in `.gitignore`. */
  ignore?: string[];
  /** Files that are read even if they are ignored. */
  include?: string[];
  /** Notes each file's state while searching, so that the first `refresh` need not read everything again. */
  isLongLived?: boolean;
  onProgress?: (done: number, total: number) => void;
}

interface Searched {
  isSeed: boolean;
  stamp?: string;
  gap?: Gap;
}

const CLEARED: Searched = { isSeed: false };

/** Finds a project's files by their text, without parsing them. A seed is a file that may start a graph. */
export class Finder {
  private readonly searched = new Map<string, Searched>();
  /** Files that were searched for one name, kept for the next name until the last seed has been read. */
  private readonly peeked = new Map<string, Buffer>();
  private readonly included: Set<string>;
  private walked?: Listing;

  constructor(
    private readonly root: string,
    private readonly sources: Sources,
    private readonly options: FinderOptions,
  ) {
    this.included = new Set(options.include);
  }

  get listing(): Listing {
    return this.walked ?? this.walk();
  }

  /** Files and folders that may hold graphs and could not be read. */
  get unreadable(): Gap[] {
    const gaps = [...this.listing.unreadable];
    this.searched.forEach(({ gap }, file) => gap && !this.listing.skips(file) && gaps.push(gap));
    return gaps;
  }

  /** Reads each seed as soon as it is found. In a large project, a second thread goes on searching meanwhile. */
  mapSeeds<T>(read: (seed: string) => T): T[] {
    const { isLongLived, onProgress } = this.options;
    const ahead = this.walked || isLongLived ? undefined : this.walkWithHelp();
    const files = this.candidates();
    ahead?.search(files);
    const results: T[] = [];
    files.forEach((file, index) => {
      onProgress?.(index, files.length);
      const known = remember(this.searched, file, () => (ahead?.isCleared(index) ? CLEARED : this.search(file)));
      const buffer = this.sources.buffers.get(file);
      if ((buffer === undefined ? known.isSeed : mayStartGraph(buffer)) && this.counts(file)) results.push(read(file));
    });
    ahead?.stop();
    this.peeked.clear();
    return results;
  }

  mentioning(name: string, folder: string): string[] {
    return this.candidates().filter((file) => isWithin(file, folder) && this.mentions(file, name) && this.counts(file));
  }

  holdsPythonGraphs(folder: string): boolean {
    return this.listing.pythonFiles.some((file) => isWithin(file, folder) && this.mentions(file, "langgraph"));
  }

  /** Looks at the disk again. `reseeded`: a changed file differs in being a seed, or in being readable. */
  refresh(): { cameOrWent: boolean; changed: string[]; reseeded: boolean } {
    const found = { cameOrWent: false, changed: [] as string[], reseeded: false };
    const earlier = this.walked;
    if (!earlier) return found;
    const names = ({ sources, manifests }: Listing): string => [...sources, ...manifests].join("\n");
    found.cameOrWent = names(earlier) !== names(this.walk());
    for (const [file, known] of this.searched) {
      if (stampOf(file) === known.stamp) continue;
      const searched = this.search(file);
      this.searched.set(file, searched);
      found.changed.push(file);
      found.reseeded ||= searched.isSeed !== known.isSeed || searched.gap?.reason !== known.gap?.reason;
    }
    return found;
  }

  private walk(onGrowth?: (count: number) => void): Listing {
    return (this.walked = new Listing(this.root, this.options.ignore ?? [], onGrowth));
  }

  /** The thread starts as soon as the project turns out to be large, and is ready when the walk ends. */
  private walkWithHelp(): SearchAhead | undefined {
    let ahead: SearchAhead | undefined;
    this.walk((count) => {
      if (count >= WORTH_A_THREAD) ahead ??= new SearchAhead();
    });
    return ahead;
  }

  private candidates(): string[] {
    const others = [...this.sources.buffers.keys(), ...this.included].filter(isSourceFile);
    const { sources } = this.listing;
    return (others.length > 0 ? [...new Set([...sources, ...others])] : sources).toSorted();
  }

  /** Whether a file that was found is one to read. */
  private counts(file: string): boolean {
    // Asking for an ignore file makes `Sources` notice when it changes.
    for (const folder of foldersUpFrom(posix.dirname(file))) {
      if (isWithin(folder, this.root)) this.sources.exists(childOf(folder, ".gitignore"));
    }
    return this.included.has(file) || !this.listing.skips(file);
  }

  private search(file: string): Searched {
    const stamp = this.options.isLongLived ? stampOf(file) : undefined;
    try {
      return { stamp, isSeed: mayStartGraph(peek(file)) };
    } catch (error) {
      const isGone = stampOf(file) === undefined;
      return {
        stamp,
        isSeed: false,
        gap: isGone ? undefined : fileGap(file, `the file cannot be read: ${causeOf(error)}`),
      };
    }
  }

  private mentions(file: string, name: string): boolean {
    try {
      const content = this.sources.buffers.get(file) ?? remember(this.peeked, file, () => Buffer.from(peek(file)));
      return content.includes(name);
    } catch {
      return false;
    }
  }
}
