import { posix } from "node:path";
import { remember, unique } from "@contract-check/core";
import { childOf, foldersUpFrom, isWithin } from "../../../system/paths.ts";
import type { FileSystem } from "../../file-system.ts";
import type { ImportResolver } from "../../language.ts";
import { isLibrary, isStandard } from "./outside.ts";

const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg"];

/** A package without an `__init__.py` resolves to its folder, with a `/` at the end. */
export function isNamespace(found: string): boolean {
  return found.endsWith("/");
}

/**
 * Finds a module without knowing `sys.path`. The folders above the importer and their `src` come first, then the folders
 * that only a script or an edited path would offer. A module found there must hold the name that is imported from it.
 */
export class Resolver implements ImportResolver {
  private readonly found = new Map<string, string[]>();
  private readonly roots = new Map<string, { sure: string[]; possible: string[] }>();
  private index?: Map<string, string[]>;

  constructor(private readonly files: FileSystem) {}

  resolve(specifier: string, importer: string): string | undefined {
    const [module = "", name] = specifier.split(":");
    const folder = posix.dirname(importer);
    const path = module.replace(/^\.+/, "").replaceAll(".", "/");
    const dots = module.length - path.length;
    if (dots > 0) return this.moduleAt(posix.join(folder, "../".repeat(dots - 1), path).replace(/\/$/, ""), !path);
    const top = path.split("/")[0]!;
    if (!top || isLibrary(top)) return undefined;
    const { sure, possible } = remember(this.roots, folder, () => this.rootsAbove(folder));
    const under = (roots: string[]): string[] =>
      roots.flatMap((root) => (this.holds(root, top) && this.moduleAt(childOf(root, path))) || []);
    const candidates = remember(this.found, `${folder}\0${path}`, () =>
      unique(isStandard(top) ? under(sure) : [...under(sure), ...under(possible)]),
    ).filter((file) => file !== importer);
    const fits = (file: string): boolean => name === undefined || this.offers(file, name);
    const near = candidates.find((file) => !isNamespace(file) && fits(file)) ?? candidates.find(fits);
    if (near || isStandard(top)) return near;
    return this.nearest(
      this.elsewhere(path).filter((file) => file !== importer && fits(file)),
      importer,
    );
  }

  packageOf(file: string): string | undefined {
    return foldersUpFrom(posix.dirname(file)).find(
      (folder) => isWithin(folder, this.files.root) && this.isProject(folder),
    );
  }

  /** setuptools copies the sources to `build/lib`. */
  sourceOf(built: string): string | undefined {
    const copies = ["/", "/src/"].map((root) => built.replace("/build/lib/", root));
    return copies.find((file) => file !== built && this.files.exists(file));
  }

  private isProject(folder: string): boolean {
    return MANIFESTS.some((name) => this.files.exists(childOf(folder, name)));
  }

  private isPackage(folder: string): boolean {
    return this.files.exists(childOf(folder, "__init__.py"));
  }

  private rootsAbove(start: string): { sure: string[]; possible: string[] } {
    const { root } = this.files;
    const above = foldersUpFrom(start);
    // The project's own folder may be a package, or a part of one.
    const isOffered = (folder: string, index: number): boolean =>
      isWithin(folder, root) || above[index - 1] === root || this.isPackage(above[index - 1]!);
    const folders = above.filter(isOffered);
    const isSure = (folder: string): boolean => !this.isPackage(folder) || folder === root || this.isProject(folder);
    return {
      sure: folders
        .filter(isSure)
        .flatMap((folder) => (isWithin(folder, root) ? [folder, childOf(folder, "src")] : [folder])),
      possible: folders.filter((folder) => !isSure(folder)),
    };
  }

  /** A folder above the project offers only the way into it. */
  private holds(folder: string, top: string): boolean {
    const { root } = this.files;
    return isWithin(folder, root) || isWithin(root, childOf(folder, top));
  }

  private moduleAt(path: string, isFolder = false): string | undefined {
    const { files } = this;
    const file = [`${path}/__init__.py`, ...(isFolder ? [] : [`${path}.py`])].find((one) => files.exists(one));
    if (file) return files.nameOf(file);
    return isFolder || this.named(posix.basename(path)).includes(path) ? `${path}/` : undefined;
  }

  private offers(file: string, name: string): boolean {
    const folder = isNamespace(file) ? file.slice(0, -1) : /^(.*)\/__init__\.py$/.exec(file)?.[1];
    const text = isNamespace(file) ? "" : this.files.text(file);
    if (text === undefined || text.includes(name) || /import\s*\*|def __getattr__/.test(text)) return true;
    return folder !== undefined && this.moduleAt(childOf(folder, name)) !== undefined;
  }

  /** The project's modules and the folders that hold some, without their extension. */
  private named(name: string): string[] {
    if (!this.index) {
      const paths = new Set<string>();
      for (const file of this.files.sources().filter((one) => one.endsWith(".py"))) {
        paths.add(file.slice(0, -".py".length));
        for (
          let up = posix.dirname(file);
          isWithin(up, this.files.root) && !paths.has(`${up}/`);
          up = posix.dirname(up)
        )
          paths.add(`${up}/`);
      }
      this.index = Map.groupBy(paths, (path) => posix.basename(path));
    }
    return (this.index.get(name) ?? []).flatMap((path) => (isNamespace(path) ? path.slice(0, -1) : []));
  }

  /** The modules whose path ends so, in a folder that is no package. */
  private elsewhere(path: string): string[] {
    return remember(this.found, path, () => {
      this.named("");
      const ends = (this.index!.get(posix.basename(path)) ?? []).map((one) => one.replace(/\/$/, ""));
      const isRooted = (one: string): boolean => {
        const root = one.slice(0, -path.length - 1);
        return (
          one.endsWith(`/${path}`) && (!this.isPackage(root) || posix.basename(root) === "src" || path.includes("/"))
        );
      };
      return unique(ends.filter(isRooted).flatMap((one) => this.moduleAt(one) ?? []));
    });
  }

  /** Of two that are as near, neither is taken. */
  private nearest(candidates: string[], importer: string): string | undefined {
    const plain = candidates.filter((file) => !isNamespace(file));
    for (const folder of foldersUpFrom(posix.dirname(importer))) {
      const [only, other] = (plain.length > 0 ? plain : candidates).filter((file) => isWithin(file, folder));
      if (only) return other ? undefined : only;
    }
    return undefined;
  }
}
