import { END, START } from "@contract-check/core";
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
};

const OUTLINES = { error: "stroke:#d1242f,stroke-width:3px", warning: "stroke:#bf8700,stroke-width:3px" };

/** Mermaid's default `maxEdges`, past which it shows an error in place of the diagram. */
export const MOST_EDGES = 500;

/** Mermaid reads HTML, Markdown, icons and formulas even inside quotes, so all punctuation becomes entity codes. */
function label(name: string): string {
  const coded = printable(name).replace(
    /(?<![a-z\d])_|_(?![a-z\d])|[^\p{L}\p{N} _]/giu,
    (mark) => `#${mark.codePointAt(0)};`,
  );
  return coded.trim() || "#32;";
}

/** Ids are numbers, because a name such as `end` would be read as syntax. */
export function mermaid(graph: MappedGraph): string[] {
  const ids = new Map(stopsOf(graph).map((name, index) => [name, `n${index}`]));
  const shapes = [...ids].map(([name, id]) => {
    const text = `"${nodeName(name, label)}"`;
    if (name === START || name === END) return `${id}([${text}])`;
    return graph.walls.some((wall) => wall.node === name) ? `${id}[[${text}]]` : `${id}[${text}]`;
  });
  const arrows = graph.edges.map(({ from, to, kind }) => `${ids.get(from)} ${ARROWS[kind]} ${ids.get(to)}`);
  const marks = [...ids].flatMap(([name, id]) => {
    const severities = graph.findings.filter(({ node }) => node === name).map(({ severity }) => severity);
    return severities.length > 0 ? [`style ${id} ${OUTLINES[severities.includes("error") ? "error" : "warning"]}`] : [];
  });
  return ["flowchart TD", ...[...shapes, ...arrows, ...marks].map((line) => `  ${line}`)];
}
