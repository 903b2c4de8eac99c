import { existsSync } from "node:fs";
import { posix } from "node:path";
import {
  childOf,
  CONFIG_FILE,
  findProjectRoot,
  InputError,
  isSearched,
  isWithin,
  LiveProject,
  openProblems,
  type Problem,
} from "@contract-check/analyzer";
import { remember } from "@contract-check/core";
import type { Editor } from "./editor.ts";

/** The projects of an editor's folders. Each graph is judged by the nearest config, as when the command line is given its path. */
export class Workspace {
  private readonly live = new Map<string, LiveProject>();
  private readonly roots = new Map<string, string>();

  constructor(readonly editor: Editor) {}

  /** As of the last `load`. */
  projects(): LiveProject[] {
    return [...this.live.values()];
  }

  /** Opens the projects that are needed now, with their languages, and drops the others. */
  async load(): Promise<void> {
    const { folders, documents } = this.editor;
    // What is opened from elsewhere, such as a library's source, is no reason to search its surroundings.
    const isOwn = (file: string): boolean => folders.length === 0 || this.editor.folderOf(file) !== undefined;
    const open = [...documents.keys()].filter((file) => isSearched(file) && isOwn(file));
    const needed = new Set([
      ...folders.map((folder) => this.rootOver(folder)),
      ...open.map((file) => this.rootOf(file)),
    ]);
    for (const root of needed) {
      const { graphs } = await remember(this.live, root, () => this.open(root)).project.load();
      for (const { location } of graphs) if (this.shows(location.file)) needed.add(this.rootOf(location.file));
    }
    for (const root of this.live.keys()) if (!needed.has(root)) this.live.delete(root);
  }

  /** Passes on an open file's text, or that the file was closed. */
  takeText(file: string): void {
    const text = this.editor.documents.get(file)?.getText();
    for (const live of this.live.values()) live.setBuffer(file, text);
  }

  /** Looks at the disk again. */
  refresh(): void {
    // A new config file, or a new repository, moves a root.
    this.roots.clear();
    for (const live of this.live.values()) live.refresh();
  }

  /** An open folder may be only a part of its project. */
  shows(file: string): boolean {
    const { editor } = this;
    return editor.folders.length === 0 || editor.documents.has(file) || editor.folderOf(file) !== undefined;
  }

  /** Whether a project is the one to speak of a graph in this file. */
  judges(live: LiveProject, file: string): boolean {
    const root = this.rootOf(file);
    return root === live.root || !this.live.has(root);
  }

  problemsOf(live: LiveProject): Problem[] {
    const review = live.review();
    if (review instanceof InputError) return [];
    return openProblems(review).filter(
      ({ location, graph }) => this.shows(location.file) && this.judges(live, (graph?.location ?? location).file),
    );
  }

  private open(root: string): LiveProject {
    const live = new LiveProject(root);
    for (const [file, document] of this.editor.documents) live.setBuffer(file, document.getText());
    return live;
  }

  private rootOver(folder: string): string {
    return remember(this.roots, folder, () => findProjectRoot(folder));
  }

  private rootOf(file: string): string {
    const own = this.rootOver(posix.dirname(file));
    const folder = this.editor.folderOf(file);
    if (folder === undefined) return own;
    const outer = this.rootOver(folder);
    if (own === outer || !isWithin(own, outer)) return outer;
    // Without a repository, a root may be no more than the folder that the file lies in.
    return [CONFIG_FILE, ".git"].some((name) => existsSync(childOf(own, name))) ? own : outer;
  }
}
