import { END, groupBy, START, unique } from "@contract-check/core";
import { printable } from "../terminal.ts";
import type { MappedEdge, MappedGraph } from "./contract-map.ts";
import { stopsOf } from "./edges.ts";
import { nodeName } from "./wording.ts";

const ARROWS: Record<MappedEdge["kind"], string> = {
  edge: "-->",
  join: "== join ==>",
  route: "-.->",
  send: "-. Send .->",
  error: "-. error .->",
  runs: "-. runs .-",
};

const OUTLINES = { error: "stroke:#d1242f,stroke-width:3px", warning: "stroke:#bf8700,stroke-width:3px" };

/** Mermaid 11's default `maxEdges` and `maxTextSize`, past which it shows an error. A chart cannot raise them. */
const MOST_EDGES = 500;
const MOST_CHARACTERS = 50_000;
/** So that an edge and its two nodes fit in one chart, even if every character needs a code. */
const LONGEST_NAME = 2_000;

const HEAD = "flowchart TD";

/** Mermaid reads HTML, Markdown, icons and formulas even inside quotes, so all punctuation becomes entity codes. */
function label(name: string): string {
  const characters = [...printable(name)];
  const shown = characters.slice(0, LONGEST_NAME).join("") + (characters.length > LONGEST_NAME ? "…" : "");
  const coded = shown.replace(/(?<![a-z\d])_|_(?![a-z\d])|[^\p{L}\p{N} _]/giu, (mark) => `#${mark.codePointAt(0)};`);
  return coded.trim() || "#32;";
}

/** The lines that draw a node. Ids are numbers, because a name such as `end` would be read as syntax. */
function stopLines(graph: MappedGraph, name: string, id: string): string[] {
  const text = `"${nodeName(name, label)}"`;
  const isHost = graph.walls.some((wall) => wall.node === name);
  const shape = name === START || name === END ? `([${text}])` : isHost ? `[[${text}]]` : `[${text}]`;
  const severities = graph.findings.filter(({ node }) => node === name).map(({ severity }) => severity);
  const outline = OUTLINES[severities.includes("error") ? "error" : "warning"];
  return [`  ${id}${shape}`, ...(severities.length > 0 ? [`  style ${id} ${outline}`] : [])];
}

interface Chart {
  stops: Set<string>;
  arrows: string[];
  characters: number;
}

const charactersIn = (lines: string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0);

/** The lines of one chart, or of as many as Mermaid's limits call for. Each edge is in one, with both its nodes. */
export function flowcharts(graph: MappedGraph): string[][] {
  const stops = stopsOf(graph);
  const ids = new Map(stops.map((name, index) => [name, `n${index}`]));
  const lines = new Map([...ids].map(([name, id]) => [name, stopLines(graph, name, id)]));
  const charts: Chart[] = [];

  const draw = (names: string[], arrows: string[]): void => {
    const cost = (chart: Chart): number =>
      charactersIn([...arrows, ...names.flatMap((name) => (chart.stops.has(name) ? [] : lines.get(name)!))]);
    const hasRoom = (chart: Chart): boolean =>
      chart.arrows.length + arrows.length <= MOST_EDGES && chart.characters + cost(chart) <= MOST_CHARACTERS;
    if (charts.length === 0 || !hasRoom(charts.at(-1)!)) {
      charts.push({ stops: new Set(), arrows: [], characters: charactersIn([HEAD]) });
    }
    const chart = charts.at(-1)!;
    chart.characters += cost(chart);
    for (const name of names) chart.stops.add(name);
    chart.arrows.push(...arrows);
  };
  // Taken node by node, so that a chart holds one stretch of the graph rather than one kind of edge.
  const leaving = groupBy(graph.edges, ({ from }) => from);
  const joined = new Set(graph.edges.flatMap(({ from, to }) => [from, to]));
  for (const name of stops) {
    if (!joined.has(name)) draw([name], []);
    for (const { to, kind } of leaving.get(name) ?? []) {
      draw(unique([name, to]), [`  ${ids.get(name)} ${ARROWS[kind]} ${ids.get(to)}`]);
    }
  }
  return charts.map((chart) => [
    HEAD,
    ...stops.flatMap((name) => (chart.stops.has(name) ? lines.get(name)! : [])),
    ...chart.arrows,
  ]);
}
