import { remember } from "@contract-check/core";

const WINDOW = 100;
const BASE = 37n;
const END_OF_FILE = "\uffff";

const windowsOf = new WeakMap<string[], string[]>();

/** For each line, the text from its start on, without spaces and tabs. */
function windows(lines: string[]): string[] {
  const bare = lines.map((line) => line.replace(/[ \t]/g, ""));
  const text = bare.join("\n") + END_OF_FILE + "\0".repeat(WINDOW);
  let next = 0;
  return bare.map(({ length }) => {
    const start = next;
    next += length + 1;
    return text.slice(start, start + WINDOW);
  });
}

/**
 * The `primaryLocationLineHash` that GitHub's upload action computes for a line. Any other value would make the action
 * warn, and would reopen the alerts of uploads that it filled in itself.
 */
export function lineHash(lines: string[], line: number): string {
  const all = remember(windowsOf, lines, () => windows(lines));
  const own = all[line - 1] ?? "";
  let hash = 0n;
  for (let index = 0; index < own.length; index++)
    hash = BigInt.asUintN(64, hash * BASE + BigInt(own.charCodeAt(index)));
  return `${hash.toString(16)}:${all.slice(0, line).filter((other) => other === own).length}`;
}
