import {
  childOf,
  BASELINE_FILE,
  baselineText,
  InputError,
  inspect,
  type Inspection,
  inspectScope,
  nextBaseline,
  PRESETS,
  relativePath,
  reportOf,
} from "@contract-check/analyzer";
import { oneOf, parseArguments } from "./arguments.ts";
import type { ExitStatus } from "./commands.ts";
import { replaceFiles } from "./files.ts";
import { FORMAT_NAMES } from "./formats/index.ts";
import { HELP } from "./help.ts";
import { version } from "./installation.ts";
import { printReport, type PrintOptions, printSummary } from "./print.ts";
import { withProgress } from "./progress.ts";
import { counted, printable } from "./terminal.ts";
import { exitStatusOf } from "./verdict.ts";

const OPTIONS = {
  preset: { type: "string" },
  changed: { type: "string" },
  rule: { type: "string", multiple: true },
  "max-warnings": { type: "string" },
  format: { type: "string", short: "f" },
  "output-file": { type: "string", short: "o" },
  quiet: { type: "boolean", short: "q" },
  verbose: { type: "boolean", short: "v" },
  "update-baseline": { type: "boolean" },
  diff: { type: "boolean" },
  fix: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

type OptionName = keyof typeof OPTIONS;

const CONFLICTS: [OptionName, OptionName[]][] = [
  ["update-baseline", ["changed", "fix", "diff"]],
  ["diff", ["fix", "format"]],
];

function maxWarningsOf(text: string | undefined): number {
  if (text === undefined) return Infinity;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InputError(`--max-warnings must be a whole number, 0 or more, not "${text}"`);
}

/** Writes each project's baseline, and returns the inspections as the next run will see them. */
function updateBaselines(inspections: Inspection[]): Inspection[] {
  return inspections.map((inspection) => {
    const file = childOf(inspection.project.root, BASELINE_FILE);
    const name = printable(relativePath(".", file));
    // After a crash, entries would be taken for fixed and dropped.
    if (inspection.review.crashes.length > 0) {
      process.stderr.write(`${name} is left as it was, because the check is incomplete.\n`);
      return inspection;
    }
    const baseline = nextBaseline(inspection);
    replaceFiles(new Map([[file, baselineText(baseline)]]));
    const updated = inspectScope({ ...inspection, policy: { ...inspection.policy, baseline } });
    process.stderr.write(`Accepted ${counted(updated.leftOut.baselined.length, "finding")} in ${name}.\n`);
    return updated;
  });
}

export async function run(args: string[]): Promise<ExitStatus> {
  const { values, positionals: paths } = parseArguments(args, OPTIONS);
  if (values.help || values.version) {
    process.stdout.write(values.help ? HELP : `${version}\n`);
    return 0;
  }
  for (const [name, others] of CONFLICTS) {
    const other = others.find((candidate) => values[candidate] !== undefined);
    if (values[name] && other) throw new InputError(`--${name} cannot be used with --${other}`);
  }
  const preset = values.preset === undefined ? undefined : oneOf("preset", values.preset, PRESETS);
  const options: PrintOptions = {
    format: oneOf("format", values.format ?? "full", FORMAT_NAMES),
    outputFile: values["output-file"],
    verbose: values.verbose ?? false,
    maxWarnings: maxWarningsOf(values["max-warnings"]),
  };

  const { changed, rule: rules, quiet } = values;
  let inspections = await withProgress((onProgress) => inspect({ paths, preset, changed, rules, quiet, onProgress }));
  if (values["update-baseline"]) inspections = updateBaselines(inspections);
  if (values.fix) inspections = (await import("./fixes/apply.ts")).applyFixes(inspections);

  const report = reportOf(inspections, ".", options.format === "json");
  if (values.diff) {
    (await import("./fixes/preview.ts")).previewFixes(inspections, options.outputFile);
    printSummary(report, options, process.stderr);
  } else {
    printReport(report, inspections, options);
  }
  return exitStatusOf(report, options.maxWarnings);
}
