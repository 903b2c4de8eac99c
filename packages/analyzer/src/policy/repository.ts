import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersUpFrom, relativePath } from "../system/paths.ts";

function repositoryOf(folder: string): string | undefined {
  return foldersUpFrom(folder).find((other) => existsSync(join(other, ".git")));
}

function hasSubmodule(repository: string, folder: string): boolean {
  const list = join(repository, ".gitmodules");
  if (!existsSync(list)) return false;
  const paths = readFileSync(list, "utf8").matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm);
  return paths.some(([, path]) => path === relativePath(repository, folder));
}

/** The top of the git repository that holds an absolute folder, then that of each one of which it is a submodule. */
export function repositoriesOver(folder: string): string[] {
  const top = repositoryOf(folder);
  if (top === undefined) return [];
  const outer = repositoryOf(dirname(top));
  return outer !== undefined && hasSubmodule(outer, top) ? [top, ...repositoriesOver(outer)] : [top];
}
