import { pathToFileURL } from "node:url";
import { InputError } from "@contract-check/analyzer";
import { serve } from "@contract-check/server";
import { parseArguments } from "./arguments.ts";
import type { ExitStatus } from "./commands.ts";
import { rulePagesFolder, version } from "./installation.ts";

const HELP = `Usage: contract-check server

Speaks the Language Server Protocol on standard input and output. An editor
starts it, and shows findings, fixes and the uses of each key as you type.
`;

export function run(args: string[]): ExitStatus {
  const { values, positionals } = parseArguments(args, {
    help: { type: "boolean", short: "h" },
    // Editors add these two of their own accord.
    stdio: { type: "boolean" },
    clientProcessId: { type: "string" },
  });
  if (positionals.length > 0) throw new InputError("server takes no paths: the editor says which folders to check");
  const pages = pathToFileURL(rulePagesFolder()).href;
  if (values.help) process.stdout.write(HELP);
  else serve({ version, pageOf: (rule) => `${pages}/${rule}.md` });
  return 0;
}
