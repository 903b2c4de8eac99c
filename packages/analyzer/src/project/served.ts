import { createRequire } from "node:module";
import { posix } from "node:path";
import type { Gap } from "@contract-check/core";
import type { ServedGraph } from "../extract/surroundings.ts";
import { isSourceFile } from "../languages/clues.ts";
import { fileGap } from "../system/file-gap.ts";
import { childOf, isWithin } from "../system/paths.ts";
import type { Imports } from "./imports.ts";
import type { Links } from "./links.ts";
import type { Sources } from "./sources.ts";
import type * as Jsonc from "jsonc-parser";

const require = createRequire(import.meta.url);

/** Teams keep variants, such as `langgraph.dev.json`, for the server's `--config`. */
export function isServerConfig(file: string): boolean {
  return /\/langgraph(\.[^/]+)?\.json$/.test(file);
}

/** What the `langgraph.json` files of a project hand to a server, which adds a checkpointer. */
export class Served {
  readonly unreadable: Gap[] = [];
  private readonly named = new Map<string, ServedGraph[]>();
  /** What the named files load, as far as it has been followed. */
  private readonly loaded = new Set<string>();
  private readonly unfollowed = this.loaded.values();

  constructor(
    configs: string[],
    private readonly sources: Sources,
    private readonly imports: Imports,
    private readonly links: Links,
  ) {
    for (const config of configs) if (sources.exists(config)) this.read(config);
  }

  get files(): string[] {
    return [...this.named.keys()];
  }

  /** The entries that name the file itself. */
  servedAs(file: string): ServedGraph[] {
    return this.named.get(file) ?? [];
  }

  /** Whether the server loads a file. Beside a config that cannot be read, it may load any. */
  isServed(file: string): boolean {
    if (this.unreadable.some(({ location }) => isWithin(file, posix.dirname(location.file)))) return true;
    while (!this.loaded.has(file)) {
      const { value: next } = this.unfollowed.next();
      if (next === undefined) return false;
      for (const imported of this.imports.of(next)) this.loaded.add(imported);
    }
    return true;
  }

  /** Python's server also takes the name of a module, as in `agent.graph:graph`. */
  private moduleNamed(path: string, folder: string): string | undefined {
    const importer = childOf(folder, "__main__.py");
    const isName = /^\w+(\.\w+)*$/.test(path) && !isSourceFile(path);
    return isName ? this.imports.resolverFor(importer).resolve(path, importer) : undefined;
  }

  private read(config: string): void {
    const errors: Jsonc.ParseError[] = [];
    const text = this.sources.text(config) ?? "";
    const json = (require("jsonc-parser") as typeof Jsonc).parse(text, errors, { allowTrailingComma: true }) as
      { graphs?: Record<string, { path?: unknown } | string | null> } | undefined;
    if (errors.length > 0) this.unreadable.push(fileGap(config, "the file cannot be read as JSON"));
    for (const [name, entry] of Object.entries(json?.graphs ?? {})) {
      const target = typeof entry === "string" ? entry : entry?.path;
      if (typeof target !== "string") continue;
      const [path = "", exported] = target.replaceAll("\\", "/").split(":");
      const folder = posix.dirname(config);
      const written =
        this.moduleNamed(path, folder) ?? this.links.nameOf(posix.join(path.startsWith("/") ? "" : folder, path));
      const file = (isSourceFile(written) && this.imports.resolverFor(written).sourceOf(written)) || written;
      this.named.set(file, [...this.servedAs(file), { name, exported: exported || "default" }]);
      this.loaded.add(file);
    }
  }
}
