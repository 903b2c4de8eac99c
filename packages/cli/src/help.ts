import { COMMANDS } from "./commands.ts";

const commands = Object.values(COMMANDS).map(({ usage, summary }) => `  ${usage.padEnd(21)} ${summary}`);

export const HELP = `Finds LangGraph state that is dropped, doubled, overwritten, mutated or
leaked, without running the code.

Usage: contract-check [options] [paths...]
       contract-check COMMAND [arguments]

Paths select what is reported; the default is the current folder.

Commands:
${commands.join("\n")}

What to check:
  --preset NAME         recommended (default), or strict to add design advice
  --changed REF         Report only what this branch introduces since REF
  --rule NAME           Report and fix only this rule; may be repeated
  --max-warnings N      Exit 1 with more than N warnings; use 0 in CI

Output:
  -f, --format NAME     full (default), concise, json, sarif, github or gitlab
  -o, --output-file F   Write the report to a file
  -q, --quiet           Report and fix only errors
  -v, --verbose         List each thing that could not be read, with its place

Changing files:
  --update-baseline     Accept today's findings in contract-check.baseline.json
  --diff                Show what --fix would change, and the other edits
                        that you can choose from
  --fix                 Return only the new items of lists, and remove ...state

  -h, --help            Print this text
  -V, --version         Print the version

Exit status: 0 passed, 1 errors or too many warnings, 2 could not check.
`;
