import { InputError, inspect, PRESETS, relativePath, reportOf, withSlashes } from "@contract-check/analyzer";
import { oneOf, parseArguments } from "../arguments.ts";
import type { ExitStatus } from "../commands.ts";
import { writeOutput } from "../files.ts";
import { jsonText, placeOf } from "../formats/format.ts";
import { withProgress } from "../progress.ts";
import { crashLines } from "../summary.ts";
import { counted, paintFor, plain, printable } from "../terminal.ts";
import { buildMap } from "./build.ts";
import type { ContractMap } from "./contract-map.ts";
import { markdown } from "./markdown.ts";
import { narrowToGraphs, narrowToKeys } from "./narrow.ts";
import { listedGraphs } from "./outline.ts";
import { type Screen, text } from "./text.ts";
import { withRootInWords } from "./wording.ts";

const USAGE = `Usage: contract-check map [options] [paths...]

Shows each graph's keys with their reducer, writers and readers, and for each
subgraph what goes in, comes out, stays private and is dropped.

  --graph NAME          Only this graph and its subgraphs; may be repeated
  --key NAME            Only this key, followed through walls; may be repeated
  -f, --format NAME     terminal (default), markdown, json or html
  -o, --output-file F   Write the map to a file
  --preset NAME         Whose findings to mark: recommended (default) or strict
`;

const OPTIONS = {
  graph: { type: "string", multiple: true },
  key: { type: "string", multiple: true },
  format: { type: "string", short: "f" },
  "output-file": { type: "string", short: "o" },
  preset: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

const FORMATS = {
  terminal: text,
  markdown,
  json: jsonText,
  html: async (map) => (await import("./html/page.ts")).page(map),
} satisfies Record<string, (map: ContractMap, screen: Screen) => string | Promise<string>>;

const WIDTH_OF_A_FILE = 120;

export async function run(args: string[]): Promise<ExitStatus> {
  const { values, positionals: paths } = parseArguments(args, OPTIONS);
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  const format = oneOf("format", values.format ?? "terminal", Object.keys(FORMATS) as (keyof typeof FORMATS)[]);
  const preset = values.preset === undefined ? undefined : oneOf("preset", values.preset, PRESETS);
  const file = values["output-file"];
  if (values.key && format === "html") {
    throw new InputError("--key does not apply to html: the page draws whole graphs, and has a search for keys");
  }

  const inspections = await withProgress((onProgress) => inspect({ paths, preset, onProgress }));
  const report = reportOf(inspections);
  process.stderr.write(crashLines(report, { verbose: false, maxWarnings: Infinity }));
  // A file that does not parse may hide a whole graph.
  for (const { location, reason } of report.unreadable) {
    process.stderr.write(`gap ${placeOf(location)}: ${printable(reason)}\n`);
  }
  if (report.graphs.length === 0) throw new InputError("no graph reaches the given files, so there is nothing to map");

  const here = withSlashes(process.cwd());
  let map = buildMap({
    graphs: inspections.flatMap(({ graphs }) => graphs),
    // A graph is shown whole, so its findings are too, in whichever file they lie.
    findings: inspections.flatMap(({ review }) => review.findings),
    gaps: new Map(inspections.flatMap(({ review }) => [...review.gaps])),
    fileName: (path) => relativePath(here, path),
  });
  if (values.graph) map = narrowToGraphs(map, values.graph);
  if (values.key) map = narrowToKeys(map, values.key);
  const screen: Screen =
    file === undefined
      ? { paint: paintFor(process.stdout), width: process.stdout.columns || WIDTH_OF_A_FILE }
      : { paint: plain, width: WIDTH_OF_A_FILE };
  writeOutput(await FORMATS[format](format === "json" ? map : withRootInWords(map), screen), file);
  if (file !== undefined) {
    process.stderr.write(`Wrote the map of ${counted(listedGraphs(map).length, "graph")} to ${printable(file)}.\n`);
  }
  return report.crashes.length > 0 ? 2 : 0;
}
