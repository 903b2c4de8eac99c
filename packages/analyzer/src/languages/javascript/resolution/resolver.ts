import { posix } from "node:path";
import { remember } from "@contract-check/core";
import { childOf, foldersUpFrom, isWithin, relativePath } from "../../../system/paths.ts";
import { loadCompiler, type Syntax, ts } from "../compiler.ts";
import { customarySources, entryPoints, mappedBy, withoutExtension } from "./entry-points.ts";
import type { FileSystem } from "../../file-system.ts";
import { type Tsconfig, Tsconfigs } from "./tsconfigs.ts";
import { splitSpecifier, Workspace } from "./workspace.ts";

function firstOf<T>(items: Iterable<T>, find: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

/** Finds the source file behind an import, as if nothing were installed or built. */
export class Resolver {
  private readonly host: Syntax.ModuleResolutionHost;
  private readonly workspace: Workspace;
  private readonly tsconfigs: Tsconfigs;
  private readonly results = new Map<string, string | undefined>();
  private readonly nearestFiles = new Map<string, string | undefined>();
  private readonly configs = new Map<string, Tsconfig | undefined>();

  constructor(private readonly files: FileSystem) {
    loadCompiler();
    const isOurs = (file: string): boolean => !file.includes("/node_modules/") && !/\.d\.[cm]?ts$/.test(file);
    this.host = {
      useCaseSensitiveFileNames: true,
      fileExists: (file) => isOurs(file) && files.exists(file),
      readFile: (file) => (isOurs(file) ? files.text(file) : undefined),
      directoryExists: (folder) => !/\/node_modules(\/|$)/.test(folder),
    };
    this.workspace = new Workspace(files);
    this.tsconfigs = new Tsconfigs(files, this.workspace);
  }

  resolve(specifier: string, importer: string): string | undefined {
    // Node starts from where a linked file really lies, and TypeScript from the link.
    return firstOf(new Set([this.files.placeOf(importer), importer]), (file) => this.from(file, specifier));
  }

  /** The folder of the nearest `package.json`. */
  packageOf(file: string): string | undefined {
    const manifest = this.nearest(posix.dirname(file), "package.json");
    return manifest && posix.dirname(manifest);
  }

  /** A package with `exports` is taken to offer every file, as patterns and conditions can lead to any. */
  publishedAs(file: string): string | undefined {
    const home = this.packageOf(file);
    const { name, exports } = home ? this.workspace.manifestOf(home) : {};
    return typeof name === "string" && (exports || this.resolve(name, file) === file) ? name : undefined;
  }

  /** The file that a path in build output is, or would be, made from. */
  sourceOf(built: string): string | undefined {
    if (/(?<!\.d)\.[cm]?tsx?$/.test(built)) return undefined;
    const home = this.packageOf(built);
    const [inSrc, inRoot] = home ? customarySources(relativePath(home, built)).map((path) => childOf(home, path)) : [];
    const at = (path: string | undefined): string | undefined =>
      path && (this.at(path) ?? this.at(withoutExtension(path)));
    // The usual layout is tried first, which spares reading the tsconfig of every package.
    return at(inSrc) ?? firstOf(this.declaredSources(built), at) ?? at(inRoot) ?? this.compiledInPlace(built);
  }

  private declaredSources(built: string): string[] {
    const config = this.nearest(posix.dirname(built), "tsconfig.json");
    return (config ? this.tsconfigs.family(config) : []).flatMap(({ file, outDir, rootDir }) => {
      if (!outDir || !isWithin(built, outDir)) return [];
      const roots = rootDir ? [rootDir] : [childOf(posix.dirname(file), "src"), posix.dirname(file)];
      return roots.map((root) => childOf(root, relativePath(outDir, built)));
    });
  }

  private compiledInPlace(built: string): string | undefined {
    if (!/\.[cm]?js$/.test(built)) return undefined;
    const source = built.replace(/js$/, "ts");
    return [source, `${source}x`].find((file) => this.files.exists(file));
  }

  private from(importer: string, specifier: string): string | undefined {
    const folder = posix.dirname(importer);
    if (specifier.startsWith(".")) {
      const path = posix.join(folder, specifier);
      return remember(
        this.results,
        path,
        () =>
          this.lookUp(specifier, importer) ??
          this.lookUp(specifier, importer, this.configOf(importer)) ??
          this.sourceOf(path),
      );
    }
    const config = this.configOf(importer);
    const home = this.packageOf(importer) ?? folder;
    const loader = /\.c[jt]s$/.test(importer) ? "require" : "import";
    // Other names mean the same in all files that share these.
    return remember(this.results, [config?.file, home, loader, specifier].join("\0"), () => {
      const conditions = ["node", loader, "default", ...(config?.conditions ?? [])];
      return this.lookUp(specifier, importer, config) ?? this.inPackages(specifier, home, conditions);
    });
  }

  private configOf(file: string): Tsconfig | undefined {
    return remember(this.configs, file, () => {
      const nearest = this.nearest(posix.dirname(file), "tsconfig.json", "jsconfig.json");
      return nearest === undefined ? undefined : this.tsconfigs.governing(file, nearest);
    });
  }

  /** The nearest file of that name, in a folder or above it. */
  private nearest(folder: string, ...names: string[]): string | undefined {
    return remember(this.nearestFiles, `${folder}\0${names.join()}`, () => {
      const candidates = foldersUpFrom(folder).flatMap((one) => names.map((name) => childOf(one, name)));
      return candidates.find((file) => this.files.exists(file));
    });
  }

  /** The compiler tries extensions, index files and aliases. It knows nothing of packages that are not installed. */
  private lookUp(specifier: string, importer: string, config?: Tsconfig): string | undefined {
    const options = {
      ...config?.aliases,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      module: ts.ModuleKind.Preserve,
      allowJs: true,
      resolveJsonModule: true,
      resolvePackageJsonExports: false,
      resolvePackageJsonImports: false,
    };
    const file = ts.resolveModuleName(specifier, importer, options, this.host).resolvedModule?.resolvedFileName;
    return file && this.files.nameOf(file);
  }

  private at(path: string): string | undefined {
    return this.lookUp(`./${posix.basename(path)}`, path);
  }

  private inPackages(specifier: string, home: string, conditions: string[]): string | undefined {
    if (specifier.startsWith("#")) {
      const targets = mappedBy(this.workspace.manifestOf(home).imports, specifier, conditions) ?? [];
      const [first = "#"] = targets;
      return /^[.#]/.test(first) ? this.behind(home, targets) : this.inPackages(first, home, conditions);
    }
    const { name, subpath } = splitSpecifier(specifier);
    const folder = this.workspace.find(name, home);
    return folder && this.behind(folder, entryPoints(this.workspace.manifestOf(folder), subpath, conditions));
  }

  /** Build output comes last, so that a fresh clone and a built one give the same result. */
  private behind(folder: string, paths: string[]): string | undefined {
    const inFolder = (path: string): string => childOf(folder, posix.normalize(path));
    const written = (path: string): string | undefined => {
      const bare = withoutExtension(path);
      const guesses = customarySources(path).length > 0 ? [] : [path, bare, `src/${bare}`];
      return this.sourceOf(inFolder(path)) ?? firstOf(guesses, (guess) => this.at(inFolder(guess)));
    };
    const built = (path: string): string | undefined =>
      this.at(inFolder(path)) ?? this.at(inFolder(withoutExtension(path)));
    return firstOf(paths, written) ?? firstOf(paths, built);
  }
}
