import { isAbsolute, posix } from "node:path";
import { reachable, remember } from "@contract-check/core";
import { relativePath } from "../../../system/paths.ts";
import { type Syntax, ts } from "../compiler.ts";
import type { FileSystem } from "../../file-system.ts";
import { fieldsOf, listOf, readJson, textsOf } from "./json.ts";
import { splitSpecifier, type Workspace } from "./workspace.ts";

export interface Tsconfig {
  file: string;
  /** The options that say where imports lead. */
  aliases: Syntax.CompilerOptions;
  conditions: string[];
  outDir?: string;
  rootDir?: string;
  references: string[];
  covers(file: string): boolean;
}

/** Reads `tsconfig.json` files. A config's errors, such as a missing `extends`, leave the rest of it usable. */
export class Tsconfigs {
  private readonly configs = new Map<string, Tsconfig>();

  constructor(
    private readonly files: FileSystem,
    private readonly workspace: Workspace,
  ) {}

  /** A config and all that it refers to. */
  family(file: string): Tsconfig[] {
    const at = (one: string): Tsconfig => remember(this.configs, one, () => this.read(one));
    return [...reachable([at(file)], ({ references }) => references.map(at))];
  }

  /** The config that a file is compiled with. For a file that none covers, the first that has aliases. */
  governing(source: string, nearest: string): Tsconfig {
    const family = this.family(nearest);
    const covering = family.length > 1 ? family.filter((config) => config.covers(source)) : [];
    const withPaths = [...covering, ...family].find(({ aliases }) => aliases.paths);
    return covering.find(({ aliases }) => aliases.paths ?? aliases.baseUrl) ?? withPaths ?? covering[0] ?? family[0]!;
  }

  /** Where a path in `node_modules` would lead once the workspace is linked. Installed packages are not read. */
  private linked(path: string): string | undefined {
    const [home = "", inner] = path.split("/node_modules/");
    if (inner === undefined) return path;
    const { name, subpath } = splitSpecifier(inner);
    const folder = this.workspace.find(name, home);
    return folder && posix.join(folder, subpath);
  }

  private read(file: string): Tsconfig {
    const folder = posix.dirname(file);
    const patterns = { include: [] as readonly string[], exclude: [] as readonly string[] };
    const host: Syntax.ParseConfigHost = {
      useCaseSensitiveFileNames: true,
      fileExists: (path) => this.files.exists(this.linked(path) ?? ""),
      readFile: (path) => this.files.text(this.linked(path) ?? ""),
      realpath: (path) => this.linked(path) ?? path,
      readDirectory: (_folder, _extensions, exclude = [], include) => (
        Object.assign(patterns, { include, exclude }),
        []
      ),
    };
    const config = readJson(this.files, file);
    // The compiler throws on entries of the wrong type.
    const references = listOf(config.references).filter((one) => typeof fieldsOf(one).path === "string");
    const parsed = ts.parseJsonConfigFileContent({ ...config, references }, host, folder, undefined, file);
    const { paths: written, baseUrl, pathsBasePath, rootDirs, customConditions, outDir, rootDir } = parsed.options;
    const paths = written && Object.fromEntries(Object.entries(written).map(([alias, to]) => [alias, textsOf(to)]));
    const matches = (source: string, globs: readonly string[]): boolean =>
      textsOf(globs).some((glob) => {
        const relative = isAbsolute(glob) ? relativePath(folder, glob) : posix.normalize(glob);
        return [relative, posix.join(relative, "**")].some((one) =>
          posix.matchesGlob(relativePath(folder, source), one),
        );
      });
    return {
      file,
      aliases: { paths, baseUrl, pathsBasePath, rootDirs: rootDirs && textsOf(rootDirs) },
      conditions: textsOf(customConditions),
      outDir,
      rootDir,
      references: (parsed.projectReferences ?? []).map((one) => ts.resolveProjectReferencePath(one)),
      covers: (source) =>
        parsed.fileNames.includes(source) || (matches(source, patterns.include) && !matches(source, patterns.exclude)),
    };
  }
}
