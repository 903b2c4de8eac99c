import type { Gap } from "@contract-check/core";

/** A gap that is a whole file or folder. */
export function fileGap(file: string, reason: string): Gap {
  return { cause: "unreadable-file", reason, location: { file, line: 1, column: 1, endLine: 1, endColumn: 1 } };
}
