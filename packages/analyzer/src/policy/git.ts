import { causeOf, InputError } from "../system/input-error.ts";
import { childOf } from "../system/paths.ts";

function git(folder: string, args: string[], explainFailure?: string, input?: string): Buffer {
  const run = process
    .getBuiltinModule("node:child_process")
    .spawnSync("git", args, { cwd: folder, input, maxBuffer: Infinity });
  if (run.error) throw new InputError(`--changed needs git, which could not be started: ${causeOf(run.error)}`);
  if (run.status === 0) return run.stdout;
  // With --quiet, git says nothing about a missing commit, but still explains a missing repository.
  const [said] = run.stderr.toString().split("\n");
  throw new InputError(`--changed: ${said?.replace(/^fatal: /, "") || explainFailure || `git ${args[0]} failed`}`);
}

const fieldsOf = (output: Buffer): string[] => output.toString().split("\0").slice(0, -1);

/** The commit at which the current branch left `ref`. */
export function branchPoint(root: string, ref: string): string {
  const verify = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`];
  const commit = git(root, verify, `git has no commit "${ref}" here; check the name, or fetch it`).toString().trim();
  const noHistory = `HEAD shares no history with "${ref}"; in a shallow clone, run git fetch --unshallow`;
  return git(root, ["merge-base", commit, "HEAD"], noHistory).toString().trim();
}

function readBlobs(root: string, ids: string[]): string[] {
  const output = git(root, ["cat-file", "--batch"], undefined, ids.map((id) => `${id}\n`).join(""));
  let offset = 0;
  return ids.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [id, , size] = output.toString("utf8", offset, start).split(" ");
    if (size === undefined) throw new InputError(`--changed: git does not have the object ${id}`);
    offset = start + Number(size) + 1;
    return new TextDecoder().decode(output.subarray(start, offset - 1));
  });
}

/** For each wanted file under `root` that differs from `commit`, its text there, or null if it was not there. */
export function textsAt(root: string, commit: string, isWanted: (file: string) => boolean): Map<string, string | null> {
  const texts = new Map<string, string | null>();
  for (const name of fieldsOf(git(root, ["ls-files", "-z", "--others", "--exclude-standard"]))) {
    if (isWanted(name)) texts.set(childOf(root, name), null);
  }

  const changes = fieldsOf(
    git(root, ["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--relative", commit, "--"]),
  );
  const blobs = new Map<string, string>();
  for (let index = 0; index < changes.length; index += 2) {
    const [oldMode = "", , oldBlob = ""] = (changes[index] ?? "").split(" ");
    const name = changes[index + 1] ?? "";
    if (!isWanted(name)) continue;
    if (oldMode.startsWith(":100")) blobs.set(childOf(root, name), oldBlob);
    else texts.set(childOf(root, name), null);
  }
  const oldTexts = readBlobs(root, [...blobs.values()]);
  [...blobs.keys()].forEach((file, index) => texts.set(file, oldTexts[index] ?? null));
  return texts;
}
