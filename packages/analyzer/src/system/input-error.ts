/** The run cannot go on because of what it was given. The message is one line, written for the user. */
export class InputError extends Error {
  override name = "InputError";

  constructor(
    message: string,
    /** Where a file is at fault, for an editor to mark. */
    readonly at?: { file: string; line: number; column: number; reason: string },
  ) {
    super(message);
  }
}

const FILE_SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of its path is not a folder",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
};

/** Why something failed, in a few words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return FILE_SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message;
}
