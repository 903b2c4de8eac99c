import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { cluesFor, isSourceFile } from "../languages/clues.ts";
import { unreadKindOf } from "../languages/unread-kinds.ts";

/** No hand-written source file is this large. */
export const LARGEST_FILE = 4 * 2 ** 20;

let scratch: Buffer | undefined;

/** Whether a file is of a kind that could hold a graph. */
export function isSearched(file: string): boolean {
  return isSourceFile(file) || unreadKindOf(file) !== undefined;
}

export function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}

/** A file's text as UTF-8, valid until the next call. One buffer serves the whole search. */
export function peek(file: string): Buffer {
  scratch ??= Buffer.allocUnsafe(LARGEST_FILE + 1);
  const descriptor = openSync(file, "r");
  try {
    const start = scratch.subarray(0, readSync(descriptor, scratch, 0, scratch.length, 0));
    if (isUtf16(start))
      return Buffer.from(new TextDecoder(start[0] === 0xff ? "utf-16le" : "utf-16be").decode(readFileSync(descriptor)));
    // Videos end in `.ts` too.
    return start.length > LARGEST_FILE && !start.subarray(0, 1024).includes(0) ? readFileSync(descriptor) : start;
  } finally {
    closeSync(descriptor);
  }
}

/** What a file's text says of it. */
export interface Signs {
  /** It may start a graph. */
  isSeed: boolean;
  /** It may import something from a folder that the walk skips. */
  leadsOut: boolean;
}

export function signsIn(file: string, content: Buffer | string, waysOut: RegExp | undefined): Signs {
  const kind = unreadKindOf(file);
  return {
    isSeed: kind ? kind.graphsIn(content.toString()).length > 0 : cluesFor(file)?.mayStartGraph(content) === true,
    // Decoding every file as UTF-8 would take longer than the search.
    leadsOut: waysOut?.test(typeof content === "string" ? content : content.toString("latin1")) ?? false,
  };
}
