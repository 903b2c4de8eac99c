import { readFileSync, statSync } from "node:fs";
import { remember } from "@contract-check/core";
import { readerOf } from "../languages/index.ts";
import type { Parsed, Reader } from "../languages/language.ts";
import { fileGap } from "../system/file-gap.ts";
import { causeOf } from "../system/input-error.ts";
import { isUtf16, LARGEST_FILE } from "./search.ts";

interface OnDisk {
  stamp: string | undefined;
  text?: string;
  failure?: string;
}

/** Changes with a file's content; absent when there is no such file. */
export function stampOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Most of a notebook is the images that its cells gave. */
const LARGEST_NOTEBOOK = 100 * 2 ** 20;

const utf8 = new TextDecoder();

function decoderFor(encoding: string | undefined): typeof utf8 {
  try {
    return encoding === undefined ? utf8 : new TextDecoder(encoding);
  } catch {
    // A name that Node does not know. What matters in code is nearly always ASCII.
    return utf8;
  }
}

function read(file: string, stamp: string | undefined): OnDisk {
  if (stamp === undefined) return { stamp, failure: "it does not exist" };
  const largest = file.endsWith(".ipynb") ? LARGEST_NOTEBOOK : LARGEST_FILE;
  if (parseInt(stamp) > largest) return { stamp, failure: `it is larger than ${largest / 2 ** 20} MB` };
  try {
    const bytes = readFileSync(file);
    return isUtf16(bytes)
      ? { stamp, failure: "it is saved as UTF-16, not UTF-8" }
      : { stamp, text: decoderFor(readerOf(file).clues.encodingOf?.(bytes)).decode(bytes) };
  } catch (error) {
    return { stamp, failure: causeOf(error) };
  }
}

/** Texts and syntax trees, each read once. An editor's buffer wins over the disk. */
export class Sources {
  readonly buffers = new Map<string, string>();
  /** Buffers that stand for a file that is not there, so that imports pass it by. */
  private readonly removed = new Set<string>();
  private readonly stamps = new Map<string, string | undefined>();
  private readonly disk = new Map<string, OnDisk>();
  private readonly trees = new Map<string, Parsed & { text: string; reader: Reader }>();

  private readonly matched = new Map<string, { text: string; answers: Map<RegExp, boolean> }>();

  setBuffer(file: string, text: string | null | undefined): void {
    if (text === undefined) this.buffers.delete(file);
    else this.buffers.set(file, text?.replace(/^\uFEFF/, "") ?? "");
    if (text === null) this.removed.add(file);
    else this.removed.delete(file);
  }

  exists(file: string): boolean {
    return !this.removed.has(file) && (this.buffers.has(file) || this.stamp(file) !== undefined);
  }

  text(file: string): string | undefined {
    return this.buffers.get(file) ?? this.onDisk(file).text;
  }

  matches(file: string, pattern: RegExp): boolean {
    const text = this.text(file) ?? "";
    if (this.matched.get(file)?.text !== text) this.matched.set(file, { text, answers: new Map() });
    return remember(this.matched.get(file)!.answers, pattern, () => pattern.test(text));
  }

  parsed(file: string): Parsed {
    const text = this.text(file);
    if (text === undefined) return { gap: fileGap(file, `the file cannot be read: ${this.onDisk(file).failure}`) };
    const [known, reader] = [this.trees.get(file), readerOf(file)];
    if (known?.text !== text || known.reader !== reader) {
      known?.release?.();
      this.trees.set(file, { ...reader.parse(file, text), text, reader });
    }
    return this.trees.get(file)!;
  }

  /** Forgets the files that have changed on disk, and says which they are. */
  refresh(): { file: string; existed: boolean }[] {
    const changed = [...this.stamps].filter(([file, stamp]) => stampOf(file) !== stamp);
    for (const [file] of changed) {
      this.trees.get(file)?.release?.();
      for (const cache of [this.stamps, this.disk, this.trees]) cache.delete(file);
    }
    return changed.map(([file, stamp]) => ({ file, existed: stamp !== undefined }));
  }

  private stamp(file: string): string | undefined {
    return remember(this.stamps, file, () => stampOf(file));
  }

  private onDisk(file: string): OnDisk {
    return remember(this.disk, file, () => read(file, this.stamp(file)));
  }
}
