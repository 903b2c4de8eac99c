import { fstatSync } from "node:fs";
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
  if (values.help) {
    process.stdout.write(HELP);
    return 0;
  }
  // Editors connect a pipe. Whoever is at a terminal, or in a CI job, means a folder of this name.
  if (positionals.length > 0 || fstatSync(0).isCharacterDevice())
    throw new InputError(
      "server is for editors to start, and takes no paths; to check a folder of that name, write ./server",
    );
  const pages = pathToFileURL(rulePagesFolder()).href;
  serve({ version, pageOf: (rule) => `${pages}/${rule}.md` });
  return 0;
}
