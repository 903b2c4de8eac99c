import { posix } from "node:path";
import { findProjectRoot, LiveProject, realPath } from "@contract-check/analyzer";
import { remember } from "@contract-check/core";
import { Rounds } from "./rounds.ts";

interface Entry {
  live: LiveProject;
  rounds: Rounds;
  /** ESLint does not say when a buffer is discarded, so a text counts only until another file is linted. */
  edited?: string;
}

const projects = new Map<string, Entry>();
const roots = new Map<string, string>();

function rootOf(file: string): string {
  return remember(roots, posix.dirname(file), () => findProjectRoot(file));
}

function entryAt(root: string): Entry {
  return remember(projects, root, () => ({ live: new LiveProject(root), rounds: new Rounds() }));
}

function discardEdit(entry: Entry): void {
  if (entry.edited !== undefined) entry.live.setBuffer(entry.edited, undefined);
  entry.edited = undefined;
}

/** A file's project, with `text` in the file's place. */
export function projectWith(file: string, text: string): LiveProject {
  const root = rootOf(file);
  const entry = entryAt(root);
  entry.rounds.before(file, () => {
    // A new config file, or a new repository, moves the root.
    roots.clear();
    entry.live.refresh();
  });
  if (rootOf(file) !== root) return projectWith(file, text);
  if (file !== entry.edited) discardEdit(entry);
  entry.edited = file;
  entry.live.setBuffer(file, text);
  return entry.live;
}

/** A folder's project, as it now stands on disk. */
export function savedProject(folder: string): LiveProject {
  const entry = entryAt(findProjectRoot(realPath(folder)));
  discardEdit(entry);
  entry.live.refresh();
  return entry.live;
}
