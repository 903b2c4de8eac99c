import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { foldersUpFrom, withSlashes } from "../system/paths.ts";

const MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "langgraph.json"];

function isWorkspace(folder: string): boolean {
  const manifest = join(folder, "package.json");
  if (existsSync(join(folder, "pnpm-workspace.yaml"))) return true;
  try {
    return /"workspaces"\s*:/.test(readFileSync(manifest, "utf8"));
  } catch {
    return false;
  }
}

/** The nearest folder with a config file, never above the git root; else the git root, the workspace or the package. */
export function findProjectRoot(path: string): string {
  const absolute = resolve(path);
  const start = statSync(absolute, { throwIfNoEntry: false })?.isDirectory() ? absolute : dirname(absolute);
  const folders = foldersUpFrom(start);
  const holding = (name: string) => (folder: string) => existsSync(join(folder, name));
  const git = folders.findIndex(holding(".git"));
  const root =
    (git < 0 ? folders : folders.slice(0, git + 1)).find(holding("contract-check.json")) ??
    folders[git] ??
    folders.find(isWorkspace) ??
    folders.find((folder) => MANIFESTS.some((name) => holding(name)(folder))) ??
    start;
  return withSlashes(root);
}
