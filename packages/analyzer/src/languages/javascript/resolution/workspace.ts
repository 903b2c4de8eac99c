import { posix } from "node:path";
import { groupBy, remember } from "@contract-check/core";
import { childOf, foldersUpFrom, isWithin, relativePath } from "../../../system/paths.ts";
import type { FileSystem } from "../../file-system.ts";
import { fieldsOf, readJson, textsOf } from "./json.ts";

const DEPENDENCIES = ["dependencies", "devDependencies", "optionalDependencies"];

/** The list under `packages:`, written in brackets or with dashes. */
function pnpmPatterns(yaml: string): string[] {
  const list = /^["']?packages["']?:(.*(?:\n(?![\w"']).*)*)/m.exec(yaml.replace(/\r|(^|[ \t])#.*/gm, ""))?.[1] ?? "";
  return [...list.matchAll(/"([^"]+)"|'([^']+)'|([^\s,[\]-][^\s,\]]*)/g)].map(([, ...forms]) => forms.join(""));
}

/** The packages of a project, as a package manager would link them. */
export class Workspace {
  private readonly manifests = new Map<string, Record<string, unknown>>();
  private readonly patterns = new Map<string, string[]>();
  private readonly namesakes = new Map<string, string[]>();
  private namedIn?: Map<string | undefined, { file: string }[]>;

  constructor(private readonly files: FileSystem) {}

  manifestOf(folder: string): Record<string, unknown> {
    return remember(this.manifests, folder, () => readJson(this.files, childOf(folder, "package.json")));
  }

  /** The folder of the package that a name means to the package in `home`. */
  find(name: string, home: string): string | undefined {
    const own = this.manifestOf(home);
    if (own.name === name) return home;
    const [version = ""] = textsOf(DEPENDENCIES.map((field) => fieldsOf(own[field])[name]));
    const linked = /^(?:file:|link:|portal:|workspace:(?=\.))(.*)/.exec(version)?.[1];
    if (linked !== undefined) return posix.join(home, linked);
    const named = this.named(/^workspace:(.+)@/.exec(version)?.[1] ?? name);
    for (const folder of named.length > 0 ? foldersUpFrom(home) : []) {
      const nearest = named.find((other) => isWithin(other, folder));
      if (nearest) return nearest;
    }
    return undefined;
  }

  private named(name: string): string[] {
    // Parsing every manifest of a large workspace would take longer than reading its graphs.
    const namedIn = (this.namedIn ??= groupBy(
      this.files.manifests.flatMap((file) =>
        [...(this.files.text(file) ?? "").matchAll(/"name"\s*:\s*"([^"]*)"/g)].map(([, text]) => ({ file, text })),
      ),
      ({ text }) => text,
    ));
    return remember(this.namesakes, name, () =>
      (namedIn.get(name) ?? [])
        .map(({ file }) => posix.dirname(file))
        .filter((folder) => this.manifestOf(folder).name === name && this.isLinked(folder)),
    );
  }

  /** Where no workspace is declared, some other tool may link any package. */
  private isLinked(folder: string): boolean {
    const roots = foldersUpFrom(folder).filter((root) => this.patternsAt(root).length > 0);
    return roots.length === 0 || roots.some((root) => root === folder || this.lists(root, folder));
  }

  private lists(root: string, folder: string): boolean {
    const matching = this.patternsAt(root).filter((pattern) =>
      posix.matchesGlob(
        `${relativePath(root, folder)}/package.json`,
        posix.join(pattern.replace(/^!/, ""), "package.json"),
      ),
    );
    return matching.length > 0 && !matching.some((pattern) => pattern.startsWith("!"));
  }

  private patternsAt(folder: string): string[] {
    return remember(this.patterns, folder, () => {
      const { workspaces } = this.manifestOf(folder);
      const pnpm = pnpmPatterns(this.files.text(childOf(folder, "pnpm-workspace.yaml")) ?? "");
      return [...pnpm, ...textsOf(fieldsOf(workspaces).packages ?? workspaces)];
    });
  }
}

/** `@scope/name/path` as `@scope/name` and `./path`. */
export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  return { name, subpath: `.${specifier.slice(name.length)}` };
}
