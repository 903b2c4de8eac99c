import { type Gap, remember } from "@contract-check/core";
import { fileGap } from "../system/file-gap.ts";
import { causeOf } from "../system/input-error.ts";
import { peek, type Signs, signsIn } from "./search.ts";
import { type Sources, stampOf } from "./sources.ts";

interface Searched extends Signs {
  gap?: Gap;
}

/** What most files come to. */
export const CLEARED: Searched = { isSeed: false, leadsOut: false };

/** What the search has learnt from each file's text. An editor's buffer wins over the disk. */
export class Texts {
  private readonly searched = new Map<string, Searched>();
  private readonly stamps = new Map<string, string | undefined>();
  private readonly words = new Map<string, Map<string, boolean>>();
  /** Files that were searched for one word, kept for the next word until `release`. */
  private readonly peeked = new Map<string, Buffer>();
  private pattern?: RegExp;

  constructor(
    private readonly sources: Sources,
    private readonly isLongLived: boolean,
  ) {}

  /** What an import from a skipped folder looks like. */
  get waysOut(): RegExp | undefined {
    return this.pattern;
  }

  set waysOut(pattern: RegExp | undefined) {
    if (pattern?.source === this.pattern?.source) return;
    this.pattern = pattern;
    this.searched.clear();
    this.words.clear();
  }

  /** `isCleared`: another thread has found nothing in the file on disk. */
  signs(file: string, isCleared = false): Searched {
    let onDisk = this.searched.get(file);
    if (!onDisk) this.searched.set(file, (onDisk = isCleared ? CLEARED : this.search(file)));
    const buffer = this.sources.buffers.get(file);
    return buffer === undefined ? onDisk : signsIn(file, buffer, this.pattern);
  }

  mentions(file: string, word: string): boolean {
    const buffer = this.sources.buffers.get(file);
    if (buffer !== undefined) return buffer.includes(word);
    const answers = remember(this.words, word, () => new Map());
    return remember(answers, file, () => this.bytes(file).includes(word));
  }

  /** Also of a file that is too large to parse, or is in another encoding. */
  whole(file: string): string {
    return this.sources.text(file) ?? this.bytes(file).toString();
  }

  release(): void {
    this.peeked.clear();
  }

  /** Looks at the disk again, and says which files have changed. */
  refresh(): string[] {
    const changed = [...this.stamps].filter(([file, stamp]) => stampOf(file) !== stamp).map(([file]) => file);
    for (const file of changed)
      for (const cache of [this.stamps, this.searched, this.peeked, ...this.words.values()]) cache.delete(file);
    return changed;
  }

  private bytes(file: string): Buffer {
    try {
      return remember(this.peeked, file, () => Buffer.from(peek(file)));
    } catch {
      // `signs` has the cause.
      return Buffer.alloc(0);
    }
  }

  private search(file: string): Searched {
    if (this.isLongLived) this.stamps.set(file, stampOf(file));
    try {
      const signs = signsIn(file, peek(file), this.pattern);
      return signs.isSeed || signs.leadsOut ? signs : CLEARED;
    } catch (error) {
      const isGone = stampOf(file) === undefined;
      return {
        ...CLEARED,
        gap: isGone ? undefined : fileGap(file, `the file cannot be read: ${causeOf(error)}`),
      };
    }
  }
}
