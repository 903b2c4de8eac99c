import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";

/** What VS Code declares, as far as the server asks. */
const CAPABLE = {
  textDocument: { hover: { contentFormat: ["markdown", "plaintext"] } },
  workspace: {
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true },
    didChangeWatchedFiles: { dynamicRegistration: true },
  },
};

/** An editor, for tests and benchmarks. Files are named from `root`. */
export class Client {
  /** The latest for each file that has any. */
  diagnostics = new Map();
  registrations = [];
  errors = [];
  #documents = new Map();

  constructor(root, [program, ...args], ...moreStdio) {
    this.root = root;
    this.process = spawn(program, args, { cwd: root, stdio: ["pipe", "pipe", "inherit", ...moreStdio] });
    this.connection = lsp.createProtocolConnection(this.process.stdout, this.process.stdin);
    this.connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
      if (diagnostics.length > 0) this.diagnostics.set(this.nameOf(uri), diagnostics);
      else this.diagnostics.delete(this.nameOf(uri));
      this.onPublish?.();
    });
    this.connection.onNotification(lsp.LogMessageNotification.type, ({ message }) => this.errors.push(message));
    this.connection.onRequest(lsp.RegistrationRequest.type, ({ registrations }) => {
      this.registrations.push(...registrations);
    });
    this.connection.listen();
  }

  uriOf = (name) => pathToFileURL(join(this.root, name)).href;
  nameOf = (uri) => relative(this.root, fileURLToPath(uri)).replaceAll("\\", "/");
  folderOf = (name) => ({ name, uri: this.uriOf(name) });
  textOf = (name) => this.#documents.get(name)?.getText() ?? readFileSync(join(this.root, name), "utf8");

  async start({ capabilities = CAPABLE, folders = ["."] } = {}) {
    const workspaceFolders = folders.length > 0 ? folders.map(this.folderOf) : null;
    const params = { processId: null, rootUri: null, capabilities, workspaceFolders };
    this.server = await this.connection.sendRequest(lsp.InitializeRequest.type, params);
    await this.connection.sendNotification(lsp.InitializedNotification.type, {});
    return this;
  }

  /** Gives the exit status. */
  async stop() {
    const exit = once(this.process, "exit");
    await this.connection.sendRequest(lsp.ShutdownRequest.type);
    await this.connection.sendNotification(lsp.ExitNotification.type);
    return (await exit)[0];
  }

  /** The server publishes what is due before it answers a request. */
  async settled() {
    const params = { textDocument: { uri: "untitled:nothing" }, position: { line: 0, character: 0 } };
    await this.connection.sendRequest(lsp.HoverRequest.type, params);
  }

  open(name, text = this.textOf(name)) {
    const textDocument = { uri: this.uriOf(name), languageId: "", version: 1, text };
    this.#documents.set(name, TextDocument.create(textDocument.uri, "", 1, text));
    void this.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
  }

  close(name) {
    this.#documents.delete(name);
    const textDocument = { uri: this.uriOf(name) };
    void this.connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, { textDocument });
  }

  /** Edits a file without saving it. */
  change(name, ...contentChanges) {
    const document = this.#opened(name);
    TextDocument.update(document, contentChanges, document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    void this.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, { textDocument, contentChanges });
  }

  replace(name, from, text) {
    this.change(name, { range: this.rangeOf(name, from), text });
  }

  /** Of the first place where a file has `text`. */
  rangeOf(name, text) {
    const document = this.#opened(name);
    const start = document.getText().indexOf(text);
    if (start < 0) throw new Error(`${name} does not contain ${text}`);
    return { start: document.positionAt(start), end: document.positionAt(start + text.length) };
  }

  textAt(name, range) {
    return TextDocument.create("", "", 0, this.textOf(name)).getText(range);
  }

  /** `type` is 1 for a new file, 2 for a changed one and 3 for one that is gone. */
  reportOnDisk(name, type) {
    const changes = [{ uri: this.uriOf(name), type }];
    void this.connection.sendNotification(lsp.DidChangeWatchedFilesNotification.type, { changes });
  }

  changeFolders(added, removed) {
    const event = { added: added.map(this.folderOf), removed: removed.map(this.folderOf) };
    void this.connection.sendNotification(lsp.DidChangeWorkspaceFoldersNotification.type, { event });
  }

  /** At the start of `text`. */
  hover(name, text) {
    const params = { textDocument: { uri: this.uriOf(name) }, position: this.rangeOf(name, text).start };
    return this.connection.sendRequest(lsp.HoverRequest.type, params);
  }

  actions(name, text, only) {
    const context = { diagnostics: [], only };
    const params = { textDocument: { uri: this.uriOf(name) }, range: this.rangeOf(name, text), context };
    return this.connection.sendRequest(lsp.CodeActionRequest.type, params);
  }

  apply({ edit }) {
    for (const { textDocument, edits } of edit.documentChanges) {
      const name = this.nameOf(textDocument.uri);
      if (textDocument.version !== (this.#documents.get(name)?.version ?? null)) throw new Error("The edit is stale");
      this.change(name, { text: TextDocument.applyEdits(this.#opened(name), edits) });
    }
  }

  /** Each diagnostic as "file:line rule". */
  async places() {
    await this.settled();
    if (this.errors.length > 0) throw new Error(this.errors.join("\n"));
    return [...this.diagnostics]
      .flatMap(([name, all]) => all.map(({ range, code = "failure" }) => `${name}:${range.start.line + 1} ${code}`))
      .sort();
  }

  #opened(name) {
    if (!this.#documents.has(name)) this.open(name);
    return this.#documents.get(name);
  }
}
