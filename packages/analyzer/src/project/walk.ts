import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { compareText, type Gap, remember } from "@contract-check/core";
import ignore, { type Ignore } from "ignore";
import { causeOf } from "../system/input-error.ts";
import { childOf, relativePath } from "../system/paths.ts";

const NEVER_SOURCE = new Set(
  "node_modules .git .hg .svn .next .nuxt .output .svelte-kit .turbo .vercel .yarn .cache .venv .langgraph_api __pycache__".split(
    " ",
  ),
);
/** Build output beside a package.json; deeper down these are ordinary names. */
const OUTPUT = new Set(["dist", "build", "out", "coverage"]);

export function isSourceFile(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path) && !/\.(d\.[cm]?ts|min\.[cm]?js)$/.test(path);
}

export function fileGap(file: string, reason: string): Gap {
  return { reason, location: { file, line: 1, column: 1, endLine: 1, endColumn: 1 } };
}

/** The files of a project. Folders are filtered while walking; a file is tested only once it turns out to matter. */
export class Listing {
  readonly sources: string[] = [];
  readonly manifests: string[] = [];
  readonly pythonFiles: string[] = [];
  readonly unreadable: Gap[] = [];
  private readonly rulesByFolder = new Map<string, { folder: string; rules: Ignore }[]>();
  private readonly configured: Ignore | undefined;

  constructor(
    private readonly root: string,
    patterns: string[],
    /** Told after each folder how many sources there are so far. */
    private readonly onGrowth?: (count: number) => void,
  ) {
    this.configured = patterns.length > 0 ? ignore().add(patterns) : undefined;
    this.visit(root, []);
  }

  /** Whether the walk would leave out a file, which need not exist. */
  skips(file: string): boolean {
    const folder = posix.dirname(file);
    if (this.rulesByFolder.has(folder)) return this.isIgnored(folder, file, "");
    if (!file.startsWith(this.root) || folder === file || this.skipsFolder(folder)) return true;
    return this.isIgnored(folder, file, "");
  }

  private skipsFolder(folder: string): boolean {
    if (this.rulesByFolder.has(folder)) return false;
    const parent = posix.dirname(folder);
    if (parent === folder || this.skipsFolder(parent)) return true;
    return this.leavesOut(parent, posix.basename(folder), this.manifests.includes(`${parent}/package.json`));
  }

  private leavesOut(parent: string, name: string, isPackage: boolean): boolean {
    if (NEVER_SOURCE.has(name) || (OUTPUT.has(name) && (isPackage || parent === this.root))) return true;
    return this.isIgnored(parent, childOf(parent, name), "/");
  }

  private isIgnored(parent: string, path: string, suffix: string): boolean {
    const below = (folder: string): string => path.slice(folder.length + (folder.endsWith("/") ? 0 : 1)) + suffix;
    if (!ignore.isPathValid(below(this.root))) return false;
    if (this.configured?.ignores(below(this.root))) return true;
    let folder = parent;
    while (!this.rulesByFolder.has(folder)) folder = posix.dirname(folder);
    for (const { folder: base, rules } of this.rulesByFolder.get(folder)!.toReversed()) {
      const { ignored, unignored } = rules.test(below(base));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  private attempt<T>(path: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      this.unreadable.push(fileGap(path, `${relativePath(this.root, path)} cannot be read: ${causeOf(error)}`));
      return undefined;
    }
  }

  private visit(folder: string, inherited: { folder: string; rules: Ignore }[]): void {
    const prefix = childOf(folder, "");
    const entries = this.attempt(folder, () => readdirSync(folder, { withFileTypes: true }));
    if (!entries) return;
    const hasRules = entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const text = hasRules && this.attempt(`${prefix}.gitignore`, () => readFileSync(`${prefix}.gitignore`, "utf8"));
    const rules = text ? [...inherited, { folder, rules: ignore({ ignorecase: false }).add(text) }] : inherited;
    entries.sort((one, other) => compareText(one.name, other.name));
    remember(this.rulesByFolder, folder, () => rules);
    const isPackage = entries.some((entry) => entry.name === "package.json");
    if (isPackage) this.manifests.push(`${prefix}package.json`);
    // Links are not followed: they can loop, and what they point to is read where it lies, or when it is imported.
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (entry.isDirectory()) {
        if (!this.leavesOut(folder, entry.name, isPackage)) this.visit(path, rules);
      } else if (!entry.isFile()) continue;
      else if (isSourceFile(entry.name)) this.sources.push(path);
      else if (/\.(py|ipynb)$/.test(entry.name)) this.pythonFiles.push(path);
    }
    this.onGrowth?.(this.sources.length);
  }
}
