import { END, reachable } from "@contract-check/core";
import type { Point } from "@dagrejs/dagre";
import type { MappedEdge, MappedGraph } from "../contract-map.ts";
import { stopsOf } from "../edges.ts";
import { at, type Figure, stack } from "./figure.ts";
import { layOutAcross, layOutDown, type Layout, type Link } from "./layout.ts";
import { markup, type Markup } from "./markup.ts";
import { drawNode } from "./node.ts";
import { surround } from "./surround.ts";
import type { View } from "./view.ts";
import { foldedWall, openWall, wallCaption } from "./wall.ts";

/** Past these, layout takes too long and its result cannot be read. */
const MOST_NODES = 300;
const MOST_EDGES = 600;
/** Subgraphs are drawn open, level by level, while the diagram stays within this many nodes. */
const MOST_OPEN_NODES = 100;
const DEEPEST = 5;
/** About what the page shows of a diagram on a laptop. */
const SCREEN = { width: 900, height: 800 };
const WIDEST_INSIDE_A_WALL = 760;
/** A diagram that fills more screens than this opens with its subgraphs folded. */
const MOST_SCREENS = 3;
const MARGIN = 24;

function isDrawable({ nodes, edges }: MappedGraph): boolean {
  return nodes.length <= MOST_NODES && edges.length <= MOST_EDGES;
}

function openLevels({ map, root }: View): number {
  let level = [root];
  let count = root.nodes.length;
  for (let depth = 0; depth < DEEPEST; depth++) {
    level = level.flatMap(({ walls }) => walls.map((wall) => map.graphs[wall.graph]!));
    count += level.reduce((sum, { nodes }) => sum + Math.max(1, nodes.length), 0);
    if (count > MOST_OPEN_NODES) return depth;
  }
  return DEEPEST;
}

/** Pages scroll downward, so a diagram runs across only where that is narrower, or saves height inside a wall. */
function bestLayout(boxes: Figure[], links: Link[], isInner: boolean): Layout {
  const room = isInner ? WIDEST_INSIDE_A_WALL : SCREEN.width;
  const down = layOutDown(boxes, links);
  if (!isInner && down.width <= room) return down;
  const across = layOutAcross(boxes, links);
  if (across.width <= room && across.height < down.height) return across;
  return down.width > room && across.width < 0.8 * down.width ? across : down;
}

/** Where many nodes can end the run, each gets an `END` of its own, in place of a line down the whole diagram. */
function wiringOf(graph: MappedGraph): { names: string[]; links: Link[] } {
  const names = stopsOf(graph);
  const links = graph.edges.map(({ from, to }) => ({ from: names.indexOf(from), to: names.indexOf(to) }));
  const ending = links.filter(({ to }) => names[to] === END);
  if (ending.length > 2) for (const link of ending.slice(1)) link.to = names.push(END) - 1;
  return { names, links };
}

function drawEdge({ kind, from, to }: MappedEdge, [start, ...curves]: Point[]): Markup {
  const points = curves.map(({ x, y }) => markup` ${x},${y}`);
  return markup`<path class="edge ${kind}-edge" data-from="${from}" data-to="${to}" d="M${start!.x},${start!.y}C${points}"/>`;
}

function drawBox(view: View, graph: MappedGraph, name: string, levels: number): Figure {
  const subgraphOf = (wall: { graph: number }): MappedGraph => view.map.graphs[wall.graph]!;
  const walls = graph.walls.filter((wall) => wall.node === name);
  const folded = walls.filter((wall) => levels === 0 || !isDrawable(subgraphOf(wall)));
  const drawn = walls.map((wall) => {
    const walled = { wall, subgraph: subgraphOf(wall) };
    return folded.includes(wall)
      ? foldedWall(view, walled)
      : openWall(view, walled, wallCaption(walled), drawGraph(view, walled.subgraph, levels - 1));
  });
  // A folded wall shows the findings that lie behind it.
  const hidden = [...reachable(folded.map(subgraphOf), (inner) => inner.walls.map(subgraphOf))];
  const findings = [...graph.findings.filter(({ node }) => node === name), ...hidden.flatMap((one) => one.findings)];
  const gap = folded.length === walls.length ? 4 : 18;
  return drawNode(view, graph, name, findings, drawn.length > 0 ? stack(drawn, gap) : undefined);
}

function drawGraph(view: View, graph: MappedGraph, levels: number): Figure {
  const { names, links } = wiringOf(graph);
  const boxes = names.map((name) => drawBox(view, graph, name, levels));
  const { width, height, corners, lines } = bestLayout(boxes, links, graph !== view.root);
  const edges = graph.edges.map((edge, index) => drawEdge(edge, lines[index]!));
  const nodes = boxes.map((box, index) => at(corners[index]!.x, corners[index]!.y, box.content));
  return { width, height, content: markup`<g class="graph">${edges}${nodes}</g>` };
}

/** The diagram to show first and, where subgraphs can be drawn both open and folded, the other one. */
export function diagrams(view: View): Markup[] {
  const { root } = view;
  if (!isDrawable(root)) {
    return [markup`<p>A graph with more than ${MOST_NODES} nodes or ${MOST_EDGES} edges is not drawn.</p>`];
  }
  if (root.nodes.length === 0) return [markup`<p>No node of this graph could be read.</p>`];

  const levels = root.walls.length > 0 ? openLevels(view) : 0;
  const versions = [...new Set([levels, 0])].map((open) => ({
    ...surround(view, drawGraph(view, root, open)),
    isFolded: open === 0,
  }));
  if (versions[0]!.width * versions[0]!.height > MOST_SCREENS * SCREEN.width * SCREEN.height) versions.reverse();
  return versions.map((version, index) => {
    const [width, height] = [version.width + 2 * MARGIN, version.height + 2 * MARGIN];
    return markup`<svg class="diagram${version.isFolded && " folded"}" role="group" aria-label="Diagram of ${root.label}"
      width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"${index > 0 && " hidden"}>${version.content}</svg>`;
  });
}
