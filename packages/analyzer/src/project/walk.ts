import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { compareText, type Gap } from "@contract-check/core";
import { fileGap } from "../system/file-gap.ts";
import { causeOf } from "../system/input-error.ts";
import { childOf, isWithin, relativePath } from "../system/paths.ts";
import { coveredBy } from "./ignored.ts";
import { Links, realPathOf } from "./links.ts";
import { isSearched } from "./search.ts";
import ignore, { type Ignore } from "ignore";

/** Installed packages and version control, which nothing brings into the search. */
const FOREIGN = new Set(
  "node_modules site-packages dist-packages __pypackages__ .venv .tox .nox .yarn .git .hg .svn".split(" "),
);
const CACHES = new Set(
  ".next .nuxt .output .svelte-kit .turbo .vercel .cache .langgraph_api .ipynb_checkpoints __pycache__".split(" "),
);
/** Build output beside a package.json; deeper down these are ordinary names. */
const OUTPUT = new Set(["dist", "build", "out", "coverage"]);

/** A virtual environment or one of conda's, whatever its name. */
function isEnvironment(entries: Dirent[]): boolean {
  // One that was made in a folder of the project, by `python -m venv .`, has that folder's code beside it.
  const isOwn = ({ name }: Dirent): boolean => /\.(py|ipynb)$|^(pyproject\.toml|package\.json|src)$/.test(name);
  return entries.some(({ name }) => name === "pyvenv.cfg" || name === "conda-meta") && !entries.some(isOwn);
}

type Rules = { folder: string; rules: Ignore }[];

/** The files of a project. Folders are filtered while walking; a file is tested only once it turns out to matter. */
export class Listing {
  /** The files that could hold a graph. */
  readonly sources: string[] = [];
  readonly manifests: string[] = [];
  /** Every JSON file. */
  readonly settings: string[] = [];
  /** Those that the walk passed by, and that a reason to look could bring back. */
  readonly skippedFolders: string[] = [];
  readonly unreadable: Gap[] = [];
  readonly links = new Links();
  private readonly rulesByFolder = new Map<string, Rules>();
  private readonly environments: string[] = [];
  private readonly pendingLinks: string[] = [];
  private readonly linkedTo = new Set<string>();
  private readonly isConfiguredOut: (path: string) => boolean;

  constructor(
    readonly root: string,
    patterns: string[],
    /** Told after each folder how many sources there are so far. */
    private readonly onGrowth?: (count: number) => void,
  ) {
    this.isConfiguredOut = coveredBy(patterns, root);
    this.links.add(root, realPathOf(root) ?? root);
    this.visit(root, []);
    // Links come last, so that a file keeps its own name where the walk reaches it without one.
    const files: string[] = [];
    for (const link of this.pendingLinks) {
      const stats = realPathOf(link) === undefined ? undefined : statSync(link);
      if (stats?.isDirectory()) this.followFolder(link);
      else if (stats?.isFile() && isSearched(link)) files.push(link);
    }
    for (const link of files) this.followFile(link);
  }

  holds(file: string): boolean {
    return isWithin(file, this.root);
  }

  hasWalked(folder: string): boolean {
    return this.rulesByFolder.has(folder);
  }

  /** Whether a file, which need not exist, is left out whatever speaks for it. */
  excludes(file: string): boolean {
    const parts = relativePath(this.root, file).split("/");
    const isInstalled = parts.some((name) => FOREIGN.has(name)) || this.environments.some((one) => isWithin(file, one));
    return isInstalled || this.isConfiguredOut(file);
  }

  /** Whether the walk would leave out a file, which need not exist. */
  skips(file: string): boolean {
    const folder = posix.dirname(file);
    return this.skipsFolder(folder) || this.isConfiguredOut(file) || this.isIgnoredByGit(folder, file);
  }

  private skipsFolder(folder: string): boolean {
    if (this.hasWalked(folder)) return false;
    const parent = posix.dirname(folder);
    if (parent === folder || !isWithin(folder, this.root) || this.skipsFolder(parent)) return true;
    const name = posix.basename(folder);
    return this.excludesFolder(parent, name) || this.passesBy(parent, name);
  }

  private excludesFolder(parent: string, name: string): boolean {
    const folder = childOf(parent, name);
    return FOREIGN.has(name) || this.environments.includes(folder) || this.isConfiguredOut(`${folder}/`);
  }

  private passesBy(parent: string, name: string): boolean {
    if (OUTPUT.has(name) && (parent === this.root || this.manifests.includes(`${parent}/package.json`))) return true;
    return CACHES.has(name) || this.isIgnoredByGit(parent, `${childOf(parent, name)}/`);
  }

  private isIgnoredByGit(parent: string, path: string): boolean {
    let folder = parent;
    while (!this.hasWalked(folder)) folder = posix.dirname(folder);
    for (const { folder: base, rules } of this.rulesByFolder.get(folder)!.toReversed()) {
      const inner = path.slice(childOf(base, "").length);
      if (!ignore.isPathValid(inner)) return false;
      const { ignored, unignored } = rules.test(inner);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  private followFolder(link: string): void {
    const [target, place] = [this.links.nameOf(link), realPathOf(link)!];
    // A link to a folder above the project would bring in all its neighbours.
    const leadsUp = isWithin(this.links.placeOf(this.root), place);
    if (leadsUp || this.hasWalked(target) || this.excludes(`${target}/`)) return;
    if (!this.enters(posix.dirname(link), posix.basename(link))) return;
    this.links.add(link, place);
    this.visit(link, this.rulesByFolder.get(posix.dirname(link))!, true);
  }

  private followFile(link: string): void {
    const [target, place] = [this.links.nameOf(link), realPathOf(link)!];
    const isListed = this.linkedTo.has(place) || (isSearched(target) && !this.skips(target));
    if (isListed || this.excludes(target) || this.skips(link)) return;
    this.linkedTo.add(place);
    this.links.add(link, place);
    this.sources.push(link);
  }

  private enters(parent: string, name: string): boolean {
    if (this.excludesFolder(parent, name)) return false;
    if (!this.passesBy(parent, name)) return true;
    this.skippedFolders.push(childOf(parent, name));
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

  private visit(folder: string, inherited: Rules, isLinked = false): void {
    const prefix = childOf(folder, "");
    const entries = this.attempt(folder, () => readdirSync(folder, { withFileTypes: true }));
    if (!entries) return;
    if (folder !== this.root && isEnvironment(entries)) {
      this.environments.push(folder);
      return;
    }
    const hasRules = entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const text = hasRules && this.attempt(`${prefix}.gitignore`, () => readFileSync(`${prefix}.gitignore`, "utf8"));
    const rules = text ? [...inherited, { folder, rules: ignore({ ignorecase: false }).add(text) }] : inherited;
    entries.sort((one, other) => compareText(one.name, other.name));
    this.rulesByFolder.set(folder, rules);
    if (entries.some((entry) => entry.name === "package.json")) this.manifests.push(`${prefix}package.json`);
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (entry.isDirectory()) {
        const isKnown = isLinked && this.hasWalked(this.links.nameOf(path));
        if (!isKnown && this.enters(folder, entry.name)) this.visit(path, rules, isLinked);
      } else if (entry.name.endsWith(".json")) this.settings.push(path);
      else if (entry.isSymbolicLink()) this.pendingLinks.push(path);
      else if (entry.isFile() && isSearched(entry.name)) this.sources.push(path);
    }
    this.onGrowth?.(this.sources.length);
  }
}
