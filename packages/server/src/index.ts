import { createConnection } from "vscode-languageserver/node";
import { type About, Session } from "./session.ts";

/** Speaks the Language Server Protocol on standard input and output, until the editor ends the process. */
export function serve(about: About): void {
  const connection = createConnection(process.stdin, process.stdout);
  connection.onInitialize((params) => new Session(connection, params, about).start());
  connection.listen();
}
