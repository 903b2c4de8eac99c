import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { findProjectRoot, withSlashes } from "@contract-check/analyzer";
import { remember } from "@contract-check/core";
import { LiveProject } from "./live-project.ts";
import { Rounds } from "./rounds.ts";

const projects = new Map<string, { live: LiveProject; rounds: Rounds }>();
const roots = new Map<string, string>();

/** The path as the analyzer spells it. An editor may lint a file that is not on disk yet. */
export function realPath(path: string): string {
  if (existsSync(path)) return withSlashes(realpathSync.native(path));
  return withSlashes(dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));
}

function rootOf(file: string): string {
  return remember(roots, posix.dirname(file), () => findProjectRoot(file));
}

function entryAt(root: string): { live: LiveProject; rounds: Rounds } {
  return remember(projects, root, () => ({ live: new LiveProject(root), rounds: new Rounds() }));
}

/** A file's project, with `text` in the file's place. */
export function projectWith(file: string, text: string): LiveProject {
  const root = rootOf(file);
  const { live, rounds } = entryAt(root);
  rounds.before(file, () => {
    // A new config file, or a new repository, moves the root.
    roots.clear();
    live.refresh();
  });
  if (rootOf(file) !== root) return projectWith(file, text);
  live.edit(file, text);
  return live;
}

/** A folder's project, as it now stands on disk. */
export function savedProject(folder: string): LiveProject {
  const { live } = entryAt(findProjectRoot(realPath(folder)));
  live.discard();
  live.refresh();
  return live;
}
