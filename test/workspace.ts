import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(CHECKOUT, "dist", "cli.cjs");

/** A temporary folder in which a test acts as a user of the built CLI. It is removed when the test ends. */
export function workspace(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  const path = (name) => join(root, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const write = (more) => {
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
    }
  };
  const runIn = (folder, ...args) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd: path(folder), encoding: "utf8", maxBuffer: Infinity });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: root, encoding: "utf8", stdio: "pipe" });

  write(files);
  return {
    root,
    path,
    read,
    write,
    git,
    runIn,
    run: (...args) => runIn(".", ...args),
    report: (...args) => JSON.parse(runIn(".", "--format", "json", ...args).stdout),
    replace(name, from, to) {
      if (!read(name).includes(from)) throw new Error(`${name} does not contain ${from}`);
      write({ [name]: read(name).replace(from, () => to) });
    },
    /** The number of the first line that contains `text`. */
    lineOf: (name, text) =>
      read(name)
        .split("\n")
        .findIndex((line) => line.includes(text)) + 1,
    copyExample: (name, folder = ".") =>
      cpSync(join(CHECKOUT, "examples", "agency", name), path(folder), { recursive: true }),
    commit(message) {
      git("init", "--quiet", "--initial-branch=main");
      git("add", "--all");
      git("commit", "--quiet", "--message", message);
    },
  };
}
