import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isWithin, realPath, withSlashes } from "@contract-check/analyzer";
import type { TextDocument } from "vscode-languageserver-textdocument";

const pathOf = (uri: string): string | undefined => (uri.startsWith("file:") ? fileURLToPath(uri) : undefined);

/** The folders and documents that are open. The editor names them by URIs, and the analyzer by paths without links. */
export class Editor {
  readonly documents = new Map<string, TextDocument>();
  private readonly files = new Map<string, string>();
  /** From the analyzer's path to the editor's. */
  private readonly spellings = new Map<string, string>();

  get folders(): string[] {
    return [...this.spellings.keys()];
  }

  addFolder(uri: string): void {
    const path = pathOf(uri);
    if (path !== undefined) this.spellings.set(realPath(path), path);
  }

  removeFolder(uri: string): void {
    for (const [folder, path] of this.spellings) if (path === pathOf(uri)) this.spellings.delete(folder);
  }

  /** The innermost open folder that holds a file. */
  folderOf(file: string): string | undefined {
    return this.folders.filter((folder) => isWithin(file, folder)).sort((a, b) => b.length - a.length)[0];
  }

  /** Gives the document's file, if it stands for one. */
  open(document: TextDocument): string | undefined {
    const path = pathOf(document.uri);
    if (path === undefined) return undefined;
    const file = this.files.get(document.uri) ?? this.nameOf(path);
    this.files.set(document.uri, file);
    this.documents.set(file, document);
    return file;
  }

  close({ uri }: TextDocument): string | undefined {
    const file = this.files.get(uri);
    this.files.delete(uri);
    if (file !== undefined && this.documents.get(file)?.uri === uri) this.documents.delete(file);
    return file;
  }

  /** Only of an open document. */
  fileOf(uri: string): string | undefined {
    return this.files.get(uri);
  }

  uriOf(file: string): string {
    const open = this.documents.get(file);
    if (open) return open.uri;
    const folder = this.folderOf(file);
    return pathToFileURL(folder ? join(this.spellings.get(folder)!, relative(folder, file)) : file).href;
  }

  /** A project knows a file outside it by the link that leads there. */
  private nameOf(path: string): string {
    const real = realPath(path);
    if (this.folderOf(real) !== undefined) return real;
    const holder = this.spellings.entries().find(([, given]) => isWithin(withSlashes(path), withSlashes(given)));
    return holder ? withSlashes(join(holder[0], relative(holder[1], path))) : real;
  }
}
