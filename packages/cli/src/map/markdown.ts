import { printable } from "../terminal.ts";
import type { ContractMap, MappedFinding, MappedGraph } from "./contract-map.ts";
import { flowcharts } from "./mermaid.ts";
import { listedFindings, listedGraphs, listedWalls } from "./outline.ts";
import {
  caveatsOf,
  INCOMPLETE_WALL,
  KEY_COLUMNS,
  lineOf,
  readersOf,
  REDUCERS,
  SIDES,
  sizeOf,
  writersOf,
} from "./wording.ts";

/** A code span, in which nothing is markup, a link or a mention. Parsers differ on `|` in a table, so it is spelt out. */
function code(name: string): string {
  const text = printable(name).replaceAll("|", "\\u007c") || " ";
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

/** A message holds names from the source, so every word that is more than plain text becomes a code span. */
function prose(message: string): string {
  const words = message.split(" ").map((word) => {
    const [, quoted, end] = /^"(.+)"([,.:;]?)$/s.exec(word) ?? [];
    if (quoted) return code(quoted) + end;
    return /^["(]?[\p{L}\p{N}'→+…-]*[")]?[,.:;?]?$/u.test(word) ? word : code(word);
  });
  return words.join(" ");
}

function table(head: string[], rows: string[][][]): string[] {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const body = rows.map((row) => line(row.map((items) => items.join(", ") || "-")));
  return rows.length > 0 ? [line(head), line(head.map(() => "---")), ...body] : [];
}

function findingItem({ severity, rule, location, message }: MappedFinding): string {
  return `- **${severity}** ${code(rule)} at ${code(lineOf(location))}: ${prose(message)}`;
}

function section(graph: MappedGraph, map: ContractMap): string[][] {
  const keys = graph.keys.map((key) => [
    [code(key.name)],
    [REDUCERS[key.reducer].label],
    writersOf(graph, key, code),
    readersOf(graph, key, code),
  ]);
  const walls = listedWalls(graph, map, code).flatMap((wall) => [
    [`### ${wall.title}`],
    wall.rows.map(({ side, items }) => `- **${SIDES[side]}:** ${items.join(", ") || "nothing"}`),
    wall.complete ? [] : [INCOMPLETE_WALL],
  ]);
  const charts = flowcharts(graph);
  const findings = listedFindings(graph, map);
  return [
    [`## ${code(graph.label)}`],
    [`${code(lineOf(graph.location))}, ${sizeOf(graph)}`],
    charts.length > 1
      ? [
          `The graph is too large for one Mermaid chart, so it is spread over ${charts.length}. A node may be in several.`,
        ]
      : [],
    ...charts.map((chart) => ["```mermaid", ...chart, "```"]),
    table(KEY_COLUMNS, keys),
    ...caveatsOf(graph, code).map((caveat) => [caveat]),
    ...walls,
    ...(findings.length > 0 ? [["### Findings"], findings.map(findingItem)] : []),
  ];
}

export function markdown(map: ContractMap): string {
  const blocks = listedGraphs(map)
    .flatMap((graph) => section(graph, map))
    .filter((lines) => lines.length > 0);
  return blocks.map((lines) => `${lines.join("\n")}\n`).join("\n");
}
