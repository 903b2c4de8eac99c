import { ALL_RULES, PRESETS, RULE_NAMES, ruleNamed } from "@contract-check/analyzer";
import { parseArguments } from "./arguments.ts";
import type { ExitStatus } from "./commands.ts";
import { rulePage } from "./installation.ts";
import { type Paint, paintFor } from "./terminal.ts";

function listRules(paint: Paint): string {
  const width = Math.max(...RULE_NAMES.map((name) => name.length));
  const sections = PRESETS.map((preset) => {
    const rows = ALL_RULES.filter((rule) => rule.preset === preset).map(
      ({ id, severity, summary }) => `  ${paint("cyan", id.padEnd(width))}  ${severity.padEnd(7)}  ${summary}\n`,
    );
    return `${paint("bold", preset === "strict" ? "--preset strict adds" : preset)}\n${rows.join("")}`;
  });
  return [...sections, "`contract-check rule NAME` prints a rule's page.\n"].join("\n");
}

function showRule(name: string, paint: Paint): string {
  const { id, summary } = ruleNamed(name);
  const page = rulePage(id) ?? `# ${id}\n\n${summary}\n`;
  return page.replace(/^#+ .*/gm, (heading) => paint("bold", heading));
}

export function run(args: string[]): ExitStatus {
  const { values, positionals } = parseArguments(args, { help: { type: "boolean", short: "h" } });
  const paint = paintFor(process.stdout);
  const pages = positionals.map((name) => showRule(name, paint));
  process.stdout.write(values.help || pages.length === 0 ? listRules(paint) : pages.join("\n"));
  return 0;
}
