import type { ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

const LANGUAGES = ["python", "javascript", "javascriptreact", "typescript", "typescriptreact"];
const SETTINGS = "**/{contract-check*.json,langgraph*.json,[tj]sconfig*.json,package.json,pyproject.toml}";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  client = new LanguageClient(
    "contract-check",
    { module: context.asAbsolutePath("start.cjs"), args: ["server"], transport: TransportKind.stdio },
    {
      documentSelector: [
        ...LANGUAGES.map((language) => ({ scheme: "file", language })),
        { scheme: "file", pattern: SETTINGS },
      ],
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
