import { causeOf } from "@contract-check/analyzer";
import {
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  type InitializeResult,
  MarkupKind,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { actionsAt } from "./actions.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { Disk } from "./disk.ts";
import { Editor } from "./editor.ts";
import { hoverAt } from "./hover.ts";
import { Workspace } from "./workspace.ts";

export interface About {
  version: string;
  /** The URL of a rule's page. */
  pageOf: (rule: string) => string;
}

/** In milliseconds. Keystrokes that piled up during one check are all taken in before the next. */
const SETTLING_TIME = 1;

/** One editor's conversation with the checker. */
export class Session {
  private readonly editor = new Editor();
  private readonly workspace = new Workspace(this.editor);
  private readonly disk = new Disk(() => {
    try {
      this.workspace.refresh();
    } catch (error) {
      this.report(error);
    }
    this.publishSoon();
  });
  /** What each URI was last sent, as JSON. */
  private published = new Map<string, string>();
  private timer?: NodeJS.Timeout;
  /** Loading a language takes a while, and checks must not overtake one another meanwhile. */
  private latestCheck = Promise.resolve();
  private lastFailure?: string;

  constructor(
    private readonly connection: Connection,
    private readonly params: InitializeParams,
    private readonly about: About,
  ) {}

  start(): InitializeResult {
    const { workspaceFolders, rootUri } = this.params;
    for (const uri of workspaceFolders?.map((folder) => folder.uri) ?? (rootUri ? [rootUri] : []))
      this.editor.addFolder(uri);
    this.connection.onInitialized(() => {
      this.followFolders();
      this.followDisk();
      this.publishSoon();
    });
    this.followDocuments();
    this.answerRequests();
    return {
      serverInfo: { name: "contract-check", version: this.about.version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        hoverProvider: true,
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  }

  private followFolders(): void {
    if (!this.params.capabilities.workspace?.workspaceFolders) return;
    this.connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      for (const { uri } of removed) this.editor.removeFolder(uri);
      for (const { uri } of added) this.editor.addFolder(uri);
      this.publishSoon();
    });
  }

  private followDisk(): void {
    const { connection, disk } = this;
    connection.onDidChangeWatchedFiles(({ changes }) => disk.notice(changes));
    if (!this.params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return disk.poll();
    // A folder that is moved is reported by its own name, whatever it holds.
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] })
      .catch(() => disk.poll());
  }

  private followDocuments(): void {
    const documents = new TextDocuments(TextDocument);
    const update = (file: string | undefined): void => {
      if (file !== undefined) this.workspace.takeText(file);
      this.publishSoon();
    };
    documents.onDidChangeContent(({ document }) => update(this.editor.open(document)));
    documents.onDidSave(() => this.disk.lookSoon());
    documents.onDidClose(({ document }) => {
      // What was saved a moment ago must not give way to what the disk held before.
      this.disk.catchUp();
      update(this.editor.close(document));
    });
    documents.listen(this.connection);
  }

  private answerRequests(): void {
    const { workspace, textDocument } = this.params.capabilities;
    this.connection.onHover(async ({ textDocument: { uri }, position }) => {
      await this.publishNow();
      const takesMarkdown = textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false;
      return hoverAt(uri, position, this.workspace, takesMarkdown);
    });
    this.connection.onCodeAction(async ({ textDocument: { uri }, range, context }) => {
      if (context.only && !context.only.includes(CodeActionKind.QuickFix)) return [];
      await this.publishNow();
      const takesVersions = workspace?.workspaceEdit?.documentChanges ?? false;
      const lookAtDisk = (): void => this.disk.look();
      return actionsAt(uri, range, this.workspace, { takesVersions, pageOf: this.about.pageOf, lookAtDisk });
    });
  }

  private publishSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.publishNow(), SETTLING_TIME);
  }

  private publishNow(): Promise<void> {
    if (this.timer) this.latestCheck = this.latestCheck.then(() => this.publish()).catch((error) => this.report(error));
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.latestCheck;
  }

  private async publish(): Promise<void> {
    await this.workspace.load();
    const earlier = this.published;
    const all = diagnosticsOf(this.workspace, this.about.pageOf);
    this.published = new Map();
    for (const params of all) this.published.set(params.uri, JSON.stringify(params));
    const changed = all.filter(({ uri }) => earlier.get(uri) !== this.published.get(uri));
    const cleared = [...earlier.keys()].filter((uri) => !this.published.has(uri));
    for (const params of [...cleared.map((uri) => ({ uri, diagnostics: [] })), ...changed])
      void this.connection.sendDiagnostics(params);
  }

  /** The server lives on, as the next edit may not meet the same fault. The user is told of each fault once. */
  private report(error: unknown): void {
    this.connection.console.error((error instanceof Error && error.stack) || causeOf(error));
    if (causeOf(error) === this.lastFailure) return;
    this.lastFailure = causeOf(error);
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Error,
      message: "contract-check had an internal error, so its findings may be out of date. Its log has the cause.",
    });
  }
}
