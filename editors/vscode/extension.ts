import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(): Promise<void> {
  const command: string = workspace.getConfiguration("dcc").get("path", "dcc");
  const documentSelector = ["lustre", "esterel", "signal"].map((language: string) => ({ scheme: "file", language }));
  client = new LanguageClient("dcc", "dcc", { command, args: ["lsp"] }, { documentSelector });
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
