import { InputError, inspect, type Inspection, PRESETS, relativePath, withSlashes } from "@contract-check/analyzer";
import type { Finding, Location } from "@contract-check/core";
import { formatLedger } from "@contract-check/runtime";
import { oneOf, parseArguments } from "../arguments.ts";
import type { ExitStatus } from "../commands.ts";
import { placeOf, tagOf } from "../formats/format.ts";
import { type Paint, paintFor, printable } from "../terminal.ts";
import { inWordsOf } from "./constants.ts";
import { hasMoment, pathOf, replay } from "./replay.ts";

const USAGE = `Usage: contract-check explain FILE:LINE [--preset NAME]

Replays the finding at that line with placeholder values, and prints each step
up to the moment where data is lost, doubled or leaked. No code is run.
`;

const NO_STEPS = "This follows from how the graph is declared, wired or called, so there are no steps to replay.";

export async function run(args: string[]): Promise<ExitStatus> {
  const options = { preset: { type: "string" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArguments(args, options);
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  // A place copied from a report has a column too.
  const [, file, line] = /^(.+?):(\d+)(?::\d+)?:?$/s.exec(positionals[0] ?? "") ?? [];
  if (!file || positionals.length > 1) throw new InputError("explain takes one FILE:LINE, such as src/graph.ts:42");

  const preset = values.preset === undefined ? undefined : oneOf("preset", values.preset, PRESETS);
  const [inspection] = await inspect({ paths: [file], preset });
  const paint = paintFor(process.stdout);
  const findings = findingsAt(inspection!, file, Number(line));
  const explanations = await Promise.all(findings.map((finding) => explain(finding, paint)));
  process.stdout.write(explanations.join("\n"));
  return 0;
}

/** Those that start on the line, else those that span it, else those with a related place there. */
function findingsAt({ review, targets }: Inspection, name: string, line: number): Finding[] {
  if (targets[0]?.isFolder) throw new InputError(`explain takes a file, and ${name} is a folder`);
  const all = [...review.findings, ...review.baselined, ...review.suppressed, ...review.disabledForEslint];
  const isHere = ({ file }: Location): boolean => file === targets[0]?.path;
  const startsHere = (location: Location): boolean => isHere(location) && location.line === line;
  const tests: ((finding: Finding) => boolean)[] = [
    ({ location }) => startsHere(location),
    ({ location }) => isHere(location) && location.line < line && line <= location.endLine,
    ({ related }) => related.some(({ location }) => startsHere(location)),
  ];
  const found = tests.map((test) => all.filter(test)).find((matches) => matches.length > 0);
  if (found) return found;

  const lines = [...new Set(all.flatMap(({ location }) => (isHere(location) ? [location.line] : [])))];
  const listed = `${lines.length === 1 ? "line" : "lines"} ${lines.sort((a, b) => a - b).join(", ")}`;
  const others = lines.length > 0 ? `its findings are on ${listed}` : "it has none";
  throw new InputError(`no finding at line ${line} of ${name}; ${others}`);
}

async function explain(finding: Finding, paint: Paint): Promise<string> {
  const location = { ...finding.location, file: relativePath(withSlashes(process.cwd()), finding.location.file) };
  const steps = (await stepLines(finding))
    .map(printable)
    .map((line) =>
      line.replace(/^( +)([A-Z]{4,}:.*)/, (_, indent: string, text: string) => indent + paint("red", text)),
    );
  return [
    `${paint("bold", placeOf(location))}: ${tagOf({ ...finding, graph: finding.graph.name }, paint)} ${printable(finding.message)}`,
    "",
    ...steps,
    "",
    `${paint("cyan", "help:")} ${printable(finding.help)}\n`,
  ].join("\n");
}

async function stepLines(finding: Finding): Promise<string[]> {
  if (!hasMoment(finding)) return [NO_STEPS];
  const played = await replay(finding);
  if (played) {
    const lines = [
      ...formatLedger({ steps: inWordsOf(finding.graph, played.steps) }).split("\n"),
      played.verdict && `  ${played.verdict}`,
    ].filter(Boolean);
    return [`Replay of "${finding.graph.name}" with placeholder values:`, ...lines.map((line) => `  ${line}`)];
  }
  const path = pathOf(finding);
  if (!path) return [NO_STEPS];
  return [
    "Placeholder values do not show this fault. The steps that lead to it:",
    ...path.map((nodes, index) => `  step ${index + 1}: ${nodes.join(", ")}`),
  ];
}
