import { existsSync } from "node:fs";
import { childOf, foldersUpFrom } from "../system/paths.ts";

/** The files under a folder that git tracks. Without a repository, or without git, there are none. */
export function trackedFiles(root: string): Set<string> {
  if (!foldersUpFrom(root).some((folder) => existsSync(childOf(folder, ".git")))) return new Set();
  // A repository's own config could name a monitor, which git would run.
  const args = ["-c", "core.fsmonitor=false", "ls-files", "-z", "--recurse-submodules"];
  const { status, stdout } = process
    .getBuiltinModule("node:child_process")
    .spawnSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  const names = status === 0 ? stdout.split("\0").slice(0, -1) : [];
  return new Set(names.map((name) => childOf(root, name)));
}
