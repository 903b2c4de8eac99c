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

function folderOf(found: string): string | undefined {
  return /^(.*)\/(?:__init__\.py)?$/.exec(found)?.[1];
}

/** The packages to which setuptools gives another name than their folder has. */
function packageFolders(manifest: string): Map<string, string> {
  const [, table, inline] = /package-dir(?:\]([^[]*)|\s*=\s*\{([^}]*))/.exec(manifest) ?? [];
  const pairs = (table ?? inline ?? "").matchAll(/(?<![\w.])(\w+)["']?\s*=\s*["']([^"']+)/g);
  return new Map(pairs.map(([, name, folder]) => [name!, posix.normalize(folder!).replace(/\/$/, "")]));
}

/** A folder that may be on `sys.path`. One that is a package itself is there only for a script. */
interface Root {
  folder: string;
  isSure: boolean;
  renamed?: Map<string, string>;
}

/**
 * Finds a module without knowing `sys.path`. The folders above the importer and their `src` come first, then the folders
 * that only a script or an edited path would offer. A module found there must hold the name that is imported from it.
 */
export class Resolver implements ImportResolver {
  private readonly found = new Map<string, string[]>();
  private readonly relative = new Map<string, string | undefined>();
  private readonly modules = new Map<string, string | undefined>();
  private readonly roots = new Map<string, Root[]>();
  private index?: Map<string, string[]>;

  constructor(private readonly files: FileSystem) {}

  resolve(specifier: string, importer: string): string | undefined {
    const [module = "", name] = specifier.split(":");
    const folder = posix.dirname(importer);
    const path = module.replace(/^\.+/, "").replaceAll(".", "/");
    const dots = module.length - path.length;
    if (dots > 0) {
      const place = (): string => posix.join(folder, "../".repeat(dots - 1), path).replace(/\/$/, "");
      return remember(this.relative, `${folder}\0${module}`, () => this.moduleAt(place(), !path));
    }
    const top = path.split("/")[0]!;
    if (!top || isLibrary(top)) return undefined;

    // `tools/tavily.py` means the installed package by `import tavily`.
    const fits = (file: string): boolean =>
      file === importer ? this.holdsModule(file, name) : name === undefined || this.offers(file, name);
    const sure = this.fromRoots(path, folder, true).filter(fits);
    if (isStandard(top) || sure.some((file) => !isNamespace(file))) return this.best(sure);
    const isGuess = (file: string): boolean =>
      fits(file) &&
      (name !== undefined || path !== top || !(isNamespace(file) || isWithin(importer, folderOf(file) ?? file)));
    const near = this.best([...sure, ...this.fromRoots(path, folder, false).filter(isGuess)]);
    return near ?? this.nearest(this.elsewhere(path).filter(isGuess), importer);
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

  /** Any package or module comes before a folder without an `__init__.py`. */
  private best(candidates: string[]): string | undefined {
    return candidates.find((file) => !isNamespace(file)) ?? candidates[0];
  }

  private fromRoots(path: string, start: string, isSure: boolean): string[] {
    return remember(this.found, `${start}\0${isSure}\0${path}`, () => this.searchRoots(path, start, isSure));
  }

  private searchRoots(path: string, start: string, isSure: boolean): string[] {
    const top = path.split("/")[0]!;
    const roots = remember(this.roots, start, () => this.rootsAbove(start));
    const paths = roots
      .filter((root) => root.isSure === isSure && this.holds(root.folder, top))
      .map(({ folder, renamed }) =>
        childOf(folder, (renamed?.get(top) ?? top) + path.slice(top.length)).replace("/./", "/"),
      );
    return paths.flatMap((one) => remember(this.modules, one, () => this.moduleAt(one)) ?? []);
  }

  private rootsAbove(start: string): Root[] {
    const { root } = this.files;
    const above = foldersUpFrom(start);
    return above.flatMap((folder, index): Root[] => {
      // The project's own folder may be a package, or a part of one.
      if (!isWithin(folder, root)) {
        const below = above[index - 1];
        return below && (below === root || this.isPackage(below)) ? [{ folder, isSure: !this.isPackage(folder) }] : [];
      }
      if (this.isPackage(folder) && folder !== root && !this.isProject(folder)) return [{ folder, isSure: false }];
      const manifest = childOf(folder, "pyproject.toml");
      const renamed = this.files.exists(manifest) ? packageFolders(this.files.text(manifest) ?? "") : undefined;
      return [
        { folder, isSure: true, renamed },
        { folder: childOf(folder, "src"), isSure: true },
      ];
    });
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
    return isFolder || this.named(posix.basename(path)).includes(`${path}/`) ? `${path}/` : undefined;
  }

  private holdsModule(file: string, name: string | undefined): boolean {
    const folder = folderOf(file);
    return folder !== undefined && name !== undefined && this.moduleAt(childOf(folder, name)) !== undefined;
  }

  private offers(file: string, name: string): boolean {
    const text = isNamespace(file) ? "" : this.files.text(file);
    return (
      text === undefined ||
      text.includes(name) ||
      /import\s*\*|def __getattr__/.test(text) ||
      this.holdsModule(file, name)
    );
  }

  /** The project's modules without their extension, and with a `/` the folders that hold some, by their last name. */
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
    return this.index.get(name) ?? [];
  }

  /** The modules whose path ends so, in a folder that is no package. */
  private elsewhere(path: string): string[] {
    return remember(this.found, path, () => {
      const ends = this.named(posix.basename(path)).map((one) => one.replace(/\/$/, ""));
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
