import type { Point } from "@dagrejs/dagre";
import type { MappedEdge, MappedGraph } from "../contract-map.ts";
import { stopsOf } from "../edges.ts";
import { at, type Figure, stack } from "./figure.ts";
import { layOutAcross, layOutDown, type Layout, type Link } from "./layout.ts";
import { markup, type Markup } from "./markup.ts";
import { drawNode } from "./node.ts";
import type { View } from "./view.ts";
import { drawWall } from "./wall.ts";

/** Past these, layout takes too long and its result cannot be read. */
const MOST_NODES = 300;
const MOST_EDGES = 600;
/** Subgraphs are drawn open, level by level, while the diagram stays within this many nodes. */
const MOST_OPEN_NODES = 100;
const DEEPEST = 5;
/** About what the page shows at full size on a laptop, less the walls around a subgraph. */
const COMFORTABLE_WIDTH = 760;
const MARGIN = 24;

function isDrawable({ nodes, edges }: MappedGraph): boolean {
  return nodes.length <= MOST_NODES && edges.length <= MOST_EDGES;
}

function openLevels({ map, root }: View): number {
  let level = [root];
  let count = root.nodes.length;
  for (let depth = 0; depth < DEEPEST; depth++) {
    level = level.flatMap(({ walls }) => walls.map((wall) => map.graphs[wall.graph]!));
    count += level.reduce((sum, { nodes }) => sum + nodes.length, 0);
    if (count > MOST_OPEN_NODES) return depth;
  }
  return DEEPEST;
}

/** Pages scroll downward, so a diagram runs across only where that is narrower, or saves height inside a wall. */
function bestLayout(boxes: Figure[], links: Link[], isInner: boolean): Layout {
  const down = layOutDown(boxes, links);
  if (!isInner && down.width <= COMFORTABLE_WIDTH) return down;
  const across = layOutAcross(boxes, links);
  if (across.width <= COMFORTABLE_WIDTH && across.height < down.height) return across;
  return down.width > COMFORTABLE_WIDTH && across.width < 0.8 * down.width ? across : down;
}

function drawEdge({ kind, from, to }: MappedEdge, [start, ...curves]: Point[]): Markup {
  const points = curves.map(({ x, y }) => markup` ${x},${y}`);
  return markup`<path class="edge ${kind}-edge" data-from="${from}" data-to="${to}" d="M${start!.x},${start!.y}C${points}"/>`;
}

function drawGraph(view: View, graph: MappedGraph, levels: number): Figure {
  const names = stopsOf(graph);
  const boxes = names.map((name) => {
    const walls = graph.walls.filter((wall) => wall.node === name);
    const drawn = walls.map((wall) => {
      const subgraph = view.map.graphs[wall.graph]!;
      return drawWall(
        view,
        wall,
        levels > 0 && isDrawable(subgraph) ? drawGraph(view, subgraph, levels - 1) : undefined,
      );
    });
    return drawNode(view, graph, name, drawn.length > 0 ? stack(drawn, 18) : undefined);
  });
  const links = graph.edges.map(({ from, to }) => ({ from: names.indexOf(from), to: names.indexOf(to) }));
  const { width, height, corners, lines } = bestLayout(boxes, links, graph !== view.root);
  const edges = graph.edges.map((edge, index) => drawEdge(edge, lines[index]!));
  const nodes = boxes.map((box, index) => at(corners[index]!.x, corners[index]!.y, box.content));
  return { width, height, content: markup`<g class="graph">${edges}${nodes}</g>` };
}

export function diagram(view: View): Markup {
  if (!isDrawable(view.root)) {
    return markup`<p class="empty">A graph with more than ${MOST_NODES} nodes or ${MOST_EDGES} edges is not drawn.</p>`;
  }
  if (view.root.nodes.length === 0) return markup`<p class="empty">No node of this graph could be read.</p>`;
  const drawn = drawGraph(view, view.root, openLevels(view));
  const [width, height] = [drawn.width + 2 * MARGIN, drawn.height + 2 * MARGIN];
  return markup`<svg class="diagram" role="group" aria-label="Diagram of ${view.root.name}" width="${width}"
    height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}">${drawn.content}</svg>`;
}
