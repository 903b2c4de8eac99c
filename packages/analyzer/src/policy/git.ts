import { existsSync } from "node:fs";
import { causeOf, InputError } from "../system/input-error.ts";
import { childOf, isWithin, relativePath } from "../system/paths.ts";
import { repositoriesOver } from "./repository.ts";

/** A folder of a git repository, and the commit to compare it with. Without a commit, all of it is new. */
export interface Base {
  folder: string;
  commit?: string;
  /** It lies in another repository than the one that the command was started for. */
  isNested?: boolean;
}

/** Which files to read, and which submodules must not be passed over. */
interface Wanted {
  file: (name: string) => boolean;
  submodule: (folder: string) => boolean;
}

const SUBMODULE_MODE = "160000";
/** A git hook sets these, and they would lead git from a submodule back to the hook's repository. */
const OUTSIDE_HOOK = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

function git({ folder, isNested }: Base, args: string[], explainFailure?: string, input?: string): Buffer {
  const env = { ...process.env, ...(isNested && OUTSIDE_HOOK) };
  const run = process
    .getBuiltinModule("node:child_process")
    .spawnSync("git", args, { cwd: folder, env, input, maxBuffer: Infinity });
  if (run.error) throw new InputError(`--changed needs git, which could not be started: ${causeOf(run.error)}`);
  if (run.status === 0) return run.stdout;
  // With --quiet, git says nothing about a missing commit, but still explains a missing repository.
  const [said] = run.stderr.toString().split("\n");
  throw new InputError(`--changed: ${said?.replace(/^fatal: /, "") || explainFailure || `git ${args[0]} failed`}`);
}

const fieldsOf = (output: Buffer): string[] => output.toString().split("\0").slice(0, -1);

/** The commit at which the current branch left `ref`. */
function branchPoint(at: Base, ref: string): string {
  const verify = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`];
  const commit = git(at, verify, `git has no commit "${ref}" here; check the name, or fetch it`).toString().trim();
  const noHistory = `HEAD shares no history with "${ref}"; in a shallow clone, run git fetch --unshallow`;
  return git(at, ["merge-base", commit, "HEAD"], noHistory).toString().trim();
}

/** What `ref` means for a project. For one in a submodule, it is a ref of the repository that `cwd` lies in. */
export function baseOf(root: string, ref: string, cwd: string): Base {
  const [top, outer] = repositoriesOver(root);
  if (top === undefined || outer === undefined || isWithin(cwd, top)) {
    return { folder: root, commit: branchPoint({ folder: root }, ref) };
  }
  const parent = baseOf(outer, ref, cwd);
  const listed = parent.commit && git(parent, ["ls-tree", parent.commit, "--", relativePath(outer, top)]).toString();
  const [mode, , commit] = (listed ?? "").split(/\s/);
  return { folder: root, commit: mode === SUBMODULE_MODE ? commit : undefined, isNested: true };
}

function hasCommit(at: Base, commit: string): boolean {
  return !git(at, ["cat-file", "--batch-check"], undefined, `${commit}\n`).includes("missing");
}

function readBlobs(at: Base, ids: string[]): string[] {
  const output = git(at, ["cat-file", "--batch"], undefined, ids.map((id) => `${id}\n`).join(""));
  let offset = 0;
  return ids.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [id, , size] = output.toString("utf8", offset, start).split(" ");
    if (size === undefined) throw new InputError(`--changed: git does not have the object ${id}`);
    offset = start + Number(size) + 1;
    return new TextDecoder().decode(output.subarray(start, offset - 1));
  });
}

/** Each path that differs from the base, with its mode and object there, if it was there. */
function changesSince(base: Base): { name: string; mode?: string; id?: string }[] {
  const list = (...kinds: string[]): { name: string }[] =>
    fieldsOf(git(base, ["ls-files", "-z", "--exclude-standard", ...kinds])).map((name) => ({ name }));
  if (base.commit === undefined) return list("--others", "--cached");
  const options = ["--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--ignore-submodules=none"];
  const fields = fieldsOf(git(base, ["diff", ...options, base.commit, "--"]));
  const tracked = Array.from({ length: fields.length / 2 }, (_, index) => {
    const [mode, , id] = fields[2 * index]!.slice(1).split(" ");
    return { name: fields[2 * index + 1]!, mode, id };
  });
  return [...list("--others"), ...tracked];
}

/** For each wanted file that differs from the base, in submodules too: its text there, or null if it was not there. */
export function textsAt(base: Base, wanted: Wanted): Map<string, string | null> {
  const texts = new Map<string, string | null>();
  if (base.isNested && base.commit !== undefined && !hasCommit(base, base.commit)) {
    if (!wanted.submodule(base.folder)) return texts;
    const name = relativePath(".", base.folder);
    throw new InputError(`--changed: the submodule at ${name} lacks its earlier commit ${base.commit}; fetch it there`);
  }

  const blobs = new Map<string, string>();
  for (const { name, mode, id = "" } of changesSince(base)) {
    const path = childOf(base.folder, name.replace(/\/$/, ""));
    if (existsSync(childOf(path, ".git"))) {
      const inner = { folder: path, commit: mode === SUBMODULE_MODE ? id : undefined, isNested: true };
      for (const [file, text] of textsAt(inner, wanted)) texts.set(file, text);
    } else if (!wanted.file(name)) continue;
    else if (mode?.startsWith("100")) blobs.set(path, id);
    else texts.set(path, null);
  }
  const oldTexts = readBlobs(base, [...blobs.values()]);
  blobs.keys().forEach((file, index) => texts.set(file, oldTexts[index] ?? null));
  return texts;
}
