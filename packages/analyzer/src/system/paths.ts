import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** Both are absolute, with `/`. A folder holds itself. */
export function isWithin(file: string, folder: string): boolean {
  return file === folder || file.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

export function withSlashes(file: string, platform: typeof path = path): string {
  return file.replaceAll(platform.sep, "/");
}

/** With `/` on every system. Stays absolute where there is no way between the two, as across Windows drives. */
export function relativePath(folder: string, file: string, platform: typeof path = path): string {
  return withSlashes(platform.relative(folder, file), platform) || ".";
}

/** Unlike `posix.join`, it keeps the two slashes that a network share starts with. */
export function childOf(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** A folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** An editor's path as the analyzer spells it. The file need not be on disk yet. */
export function realPath(file: string): string {
  if (existsSync(file)) return withSlashes(realpathSync.native(file));
  const folder = path.dirname(file);
  return withSlashes(folder === file ? file : path.join(realPath(folder), path.basename(file)));
}
