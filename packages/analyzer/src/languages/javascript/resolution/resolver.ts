import { existsSync, realpathSync } from "node:fs";
import { posix } from "node:path";
import { groupBy, remember } from "@contract-check/core";
import { type Syntax, ts } from "../compiler.ts";
import { foldersUpFrom } from "../../../project/root.ts";
import type { Sources } from "../../../project/sources.ts";
import { type Manifest, sourceCandidates } from "./workspace.ts";
import { childOf, isWithin, withSlashes } from "../../../system/paths.ts";

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Finds the source file behind an import, as if nothing were installed or built. */
export class Resolver {
  private readonly host: Syntax.ModuleResolutionHost & Syntax.ParseConfigHost;
  private readonly results = new Map<string, string | undefined>();
  private readonly nearestFiles = new Map<string, string | undefined>();
  private readonly realFolders = new Map<string, string>();
  private readonly configs = new Map<string, Syntax.CompilerOptions>();
  private readonly packages = new Map<string, Manifest>();
  private namedIn?: Map<string | undefined, { file: string }[]>;

  constructor(
    private readonly root: string,
    private readonly sources: Sources,
    private readonly manifests: string[],
  ) {
    const isOurs = (file: string): boolean => !file.includes("/node_modules/") && !/\.d\.[cm]?ts$/.test(file);
    this.host = {
      useCaseSensitiveFileNames: true,
      fileExists: (file) => isOurs(file) && sources.exists(file),
      readFile: (file) => (isOurs(file) ? sources.text(file) : undefined),
      directoryExists: (folder) => !/\/node_modules(\/|$)/.test(folder),
      readDirectory: () => [],
    };
  }

  resolve(specifier: string, importer: string): string | undefined {
    const folder = posix.dirname(importer);
    if (specifier.startsWith("."))
      return remember(this.results, posix.join(folder, specifier), () => this.withOptions(specifier, importer, {}));
    // Other names mean the same in all folders that share these two files.
    const config = this.nearest(folder, "tsconfig.json", "jsconfig.json");
    const key = `${config}\0${this.nearest(folder, "package.json")}\0${specifier}`;
    return remember(
      this.results,
      key,
      () => this.withOptions(specifier, importer, config ? this.aliasesIn(config) : {}) ?? this.inWorkspace(specifier),
    );
  }

  /** The nearest file of that name, in a folder or above it. */
  nearest(folder: string, ...names: string[]): string | undefined {
    return remember(this.nearestFiles, `${folder}\0${names.join()}`, () => {
      const candidates = foldersUpFrom(folder).flatMap((one) => names.map((name) => childOf(one, name)));
      return candidates.find((file) => this.sources.exists(file));
    });
  }

  private withOptions(specifier: string, importer: string, aliases: Syntax.CompilerOptions): string | undefined {
    const options = {
      ...aliases,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      module: ts.ModuleKind.Preserve,
      allowJs: true,
      resolveJsonModule: true,
    };
    const file = ts.resolveModuleName(specifier, importer, options, this.host).resolvedModule?.resolvedFileName;
    return file && childOf(this.withoutLinks(posix.dirname(file)), posix.basename(file));
  }

  /** A folder under the name that the walk gives it, so that a file reached through a link is the same file. */
  private withoutLinks(folder: string): string {
    return remember(this.realFolders, folder, () => {
      if (!existsSync(folder) || !existsSync(this.root)) return folder;
      const [real, root] = [folder, this.root].map((path) => withSlashes(realpathSync.native(path)));
      return isWithin(real!, root!) ? this.root + real!.slice(root!.length) : real!;
    });
  }

  private json(file: string): unknown {
    return ts.parseConfigFileTextToJson(file, this.sources.text(file) ?? "").config;
  }

  /** A config's errors, such as a missing `extends`, leave the rest of it usable. */
  private aliasesIn(file: string): Syntax.CompilerOptions {
    const known = this.configs.get(file);
    if (known) return known;
    this.configs.set(file, {});
    const config = (this.json(file) ?? {}) as { references?: unknown };
    const parsed = ts.parseJsonConfigFileContent(
      {
        ...config,
        references: listOf(config.references).filter(
          (one) => typeof (one as { path?: unknown } | null)?.path === "string",
        ),
      },
      this.host,
      posix.dirname(file),
      undefined,
      file,
    );
    const { paths: written, baseUrl, pathsBasePath } = parsed.options;
    // The compiler throws on entries of the wrong type.
    const paths =
      written &&
      Object.fromEntries(
        Object.entries(written).map(([alias, targets]) => [
          alias,
          listOf(targets).filter((one) => typeof one === "string"),
        ]),
      );
    const referenced = (): Syntax.CompilerOptions | undefined =>
      parsed.projectReferences
        ?.map((one) => this.aliasesIn(ts.resolveProjectReferencePath(one)))
        .find((one) => one.paths);
    const aliases = (paths ? undefined : referenced()) ?? { paths, baseUrl, pathsBasePath };
    this.configs.set(file, aliases);
    return aliases;
  }

  private packageNamed(name: string): { folder: string; manifest: Manifest } | undefined {
    // Parsing every manifest of a large workspace would take longer than reading its graphs.
    this.namedIn ??= groupBy(
      this.manifests.flatMap((file) =>
        [...(this.sources.text(file) ?? "").matchAll(/"name"\s*:\s*"([^"]*)"/g)].map(([, text]) => ({ file, text })),
      ),
      ({ text }) => text,
    );
    const manifests = (this.namedIn.get(name) ?? []).map(({ file }) => ({
      folder: posix.dirname(file),
      manifest: remember(this.packages, file, () => (this.json(file) ?? {}) as Manifest),
    }));
    return manifests.find(({ manifest }) => manifest.name === name);
  }

  private inWorkspace(specifier: string): string | undefined {
    const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
    const found = this.packageNamed(name);
    if (!found) return undefined;
    for (const candidate of sourceCandidates(found.manifest, `.${specifier.slice(name.length)}`)) {
      const file = this.withOptions(`./${candidate}`, `${found.folder}/package.json`, {});
      if (file) return file;
    }
    return undefined;
  }
}
