import { placeOf, tagOf } from "../formats/format.ts";
import { type Paint, printable, type Style, widthOf, wrap } from "../terminal.ts";
import type { CallerUse, ContractMap, MappedGraph, MappedKey, Use } from "./contract-map.ts";
import { isNarrowed, listedFindings, listedGraphs, listedWalls } from "./outline.ts";
import {
  caveatsOf,
  INCOMPLETE_WALL,
  KEY_COLUMNS,
  lineOf,
  readersOf,
  REDUCERS,
  SIDES,
  sizeOf,
  userOf,
  writersOf,
} from "./wording.ts";

export interface Screen {
  paint: Paint;
  width: number;
}

interface Cell {
  items: string[];
  style?: Style;
}

const GUTTER = "  ";
const NARROWEST_COLUMN = 16;

/** Breaks between items, never inside one. */
function linesOf({ items }: Cell, width: number): string[] {
  const lines: string[] = [];
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? `${item},` : item;
    if (lines.length > 0 && widthOf(`${lines.at(-1)} ${text}`) <= width) lines.push(`${lines.pop()} ${text}`);
    else lines.push(text);
  });
  return lines.length > 0 ? lines : ["-"];
}

/** The widest columns give way until the table fits, or until only single items are left on their lines. */
function table(rows: Cell[][], indent: string, { paint, width }: Screen): string[] {
  const widthsAt = (limit: number): number[] =>
    rows[0]!.map((_, column) => Math.max(...rows.flatMap((row) => linesOf(row[column]!, limit).map(widthOf))));
  const fits = (limit: number): boolean =>
    widthsAt(limit).reduce((sum, one) => sum + GUTTER.length + one, indent.length - GUTTER.length) <= width;
  let limit = width;
  while (limit > NARROWEST_COLUMN && !fits(limit)) limit -= 4;
  const widths = widthsAt(limit);

  return rows.flatMap((row) => {
    const cells = row.map((cell) => linesOf(cell, limit));
    return Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_, line) => {
      const parts = row.map(({ style }, column) => {
        const text = cells[column]![line] ?? "";
        return (style && text ? paint(style, text) : text) + " ".repeat(widths[column]! - widthOf(text));
      });
      return (indent + parts.join(GUTTER)).trimEnd();
    });
  });
}

function keyTable(graph: MappedGraph, screen: Screen): string[] {
  const head = KEY_COLUMNS.map((title): Cell => ({ items: [title], style: "dim" }));
  const rows = graph.keys.map((key): Cell[] => [
    { items: [printable(key.name)], style: "cyan" },
    { items: [REDUCERS[key.reducer].label], style: key.reducer === "undeclared" ? "red" : undefined },
    { items: writersOf(graph, key, printable) },
    { items: readersOf(graph, key, printable) },
  ]);
  return rows.length > 0 ? table([head, ...rows], "  ", screen) : [];
}

/** A map of a few keys has room for their places in the source. */
function placeTable(key: MappedKey, screen: Screen): string[] {
  const row = (verb: string, who: string, place: string): Cell[] => [
    { items: [verb], style: "dim" },
    { items: [who] },
    { items: [place] },
  ];
  const uses = (verb: string, all: (Use | CallerUse)[]): Cell[][] =>
    all.map((use) => row(verb, userOf(use, printable), placeOf(use.location)));
  const rows = [
    ...(key.location ? [row("declared", "", placeOf(key.location))] : []),
    ...uses("written by", [...key.givenBy, ...key.writers]),
    ...uses("mutated by", key.mutators),
    ...uses("read by", [...key.readers, ...key.takenBy]),
  ];
  return rows.length > 0 ? [`  ${screen.paint("cyan", printable(key.name))}`, ...table(rows, "    ", screen)] : [];
}

function section(graph: MappedGraph, map: ContractMap, screen: Screen): string {
  const { paint, width } = screen;
  const note = (text: string, indent: string): string[] =>
    wrap(text, width - indent.length).map((line) => indent + paint("dim", line));
  const walls = listedWalls(graph, map, printable).map((wall) => {
    const rows = wall.rows.map(({ side, items }): Cell[] => [
      { items: [SIDES[side]], style: "dim" },
      { items, style: side === "dropped" && items.length > 0 ? "red" : undefined },
    ]);
    return [
      `  ${paint("bold", wall.title)}`,
      ...(rows.length > 0 ? table(rows, "    ", screen) : []),
      ...(wall.complete ? [] : note(INCOMPLETE_WALL, "    ")),
    ];
  });
  const place = printable(lineOf(graph.location));
  const blocks = [
    [`${paint("bold", printable(graph.label))}  ${paint("dim", `${place}  ${sizeOf(graph)}`)}`],
    keyTable(graph, screen),
    caveatsOf(graph, printable).flatMap((caveat) => note(caveat, "  ")),
    ...(isNarrowed(graph) ? graph.keys.map((key) => placeTable(key, screen)) : []),
    ...walls,
    listedFindings(graph, map).map((finding) =>
      `  ${tagOf({ ...finding, related: [] }, paint)} ${placeOf(finding.location)}  ${finding.keys.map(printable).join(", ")}`.trimEnd(),
    ),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : [])).join("\n");
}

export function text(map: ContractMap, screen: Screen): string {
  return listedGraphs(map)
    .map((graph) => section(graph, map, screen))
    .join("\n");
}
