import { causeOf, InputError } from "@contract-check/analyzer";
import { COMMANDS, type ExitStatus } from "./commands.ts";
import { tuneEngine } from "./engine.ts";
import { printable } from "./terminal.ts";

export async function main(args: string[]): Promise<ExitStatus> {
  const [name = "", ...rest] = args;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    const { run } = await (command?.load() ?? import("./check-command.ts"));
    if (!command?.isLongLived) tuneEngine();
    return await run(command ? rest : args);
  } catch (error) {
    // Left uncaught, an error would exit 1, which means findings.
    const isOurFault = !(error instanceof InputError) && error instanceof Error;
    const lines = isOurFault ? `internal error: ${error.stack}`.split("\n") : [causeOf(error)];
    process.stderr.write(`contract-check: ${lines.map(printable).join("\n")}\n`);
    return 2;
  }
}
