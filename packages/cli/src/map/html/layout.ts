/** Dagre orders the boxes in rows. Lines are routed here: straight through rows, and curved only in the gaps. */
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { groupBy, unique } from "@contract-check/core";

export interface Size {
  width: number;
  height: number;
}

/** Indexes of boxes. */
export interface Link {
  from: number;
  to: number;
}

export interface Layout extends Size {
  /** The top left corner of each box. */
  corners: Point[];
  /** For each link, a start and then three points for each cubic curve. */
  lines: Point[][];
}

const BOX_GAP = 22;
const LINE_GAP = 12;
const ROW_GAP = 32;
const WIDEST_ROW_GAP = 110;
const LOOP = 30;

/** Where a line meets each row from its first to its last. */
interface Track {
  link: Link;
  rows: number[];
  xs: number[];
}

function arrange(sizes: Size[], links: Link[]): { xs: number[]; rows: number[]; tracks: Track[] } {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: BOX_GAP, edgesep: LINE_GAP });
  sizes.forEach(({ width, height }, index) => graph.setNode(`n${index}`, { width, height }));
  links.forEach(({ from, to }, index) => graph.setEdge(`n${from}`, `n${to}`, {}, `e${index}`));
  layout(graph, { useDynamic: false });

  const centres = sizes.map((_, index) => graph.node(`n${index}`) as Point);
  const levels = unique(centres.map(({ y }) => y)).sort((a, b) => a - b);
  const rows = centres.map(({ y }) => levels.indexOf(y));
  const tracks = links.map((link, index) => {
    const { points = [] } = graph.edge(`n${link.from}`, `n${link.to}`, `e${index}`);
    const passed = link.from === link.to ? [] : points.slice(1, -1).filter(({ y }) => levels.includes(y));
    const stops = [centres[link.from]!, ...passed, centres[link.to]!];
    return { link, rows: stops.map(({ y }) => levels.indexOf(y)), xs: stops.map(({ x }) => x) };
  });
  return { xs: centres.map(({ x }) => x), rows, tracks };
}

/** Lines that share a side of a box leave it side by side, in the order in which they go on. */
function spreadEnds(tracks: Track[], sizes: Size[]): void {
  const ends = tracks.flatMap((track) => {
    const last = track.rows.length - 1;
    const end = (
      box: number,
      at: number,
      next: number,
    ): { side: string; toward: number; move: (share: number, count: number) => void } => ({
      side: `${box} ${track.rows[next]! > track.rows[at]!}`,
      toward: track.xs[next]!,
      move: (share, count) => (track.xs[at]! += share * Math.min(LINE_GAP + 2, (sizes[box]!.width - 16) / count)),
    });
    return [end(track.link.from, 0, 1), end(track.link.to, last, last - 1)];
  });
  for (const side of groupBy(ends, (end) => end.side).values()) {
    side.sort((a, b) => a.toward - b.toward);
    side.forEach((end, index) => end.move(index - (side.length - 1) / 2, side.length));
  }
}

interface Row {
  middle: number;
  height: number;
}

/** A gap grows with the distance that lines cover in it, so that they do not lie on one another. */
function stackRows(sizes: Size[], rowOf: number[], tracks: Track[]): Row[] {
  const sweeps = new Map<number, number>();
  for (const { rows, xs } of tracks) {
    for (let at = 1; at < rows.length; at++) {
      const below = Math.max(rows[at]!, rows[at - 1]!);
      sweeps.set(below, Math.max(sweeps.get(below) ?? 0, Math.abs(xs[at]! - xs[at - 1]!)));
    }
  }
  let bottom = 0;
  return Array.from({ length: Math.max(-1, ...rowOf) + 1 }, (_, row) => {
    const height = Math.max(...sizes.filter((_, box) => rowOf[box] === row).map((size) => size.height));
    const gap = row === 0 ? 0 : Math.min(WIDEST_ROW_GAP, ROW_GAP + (sweeps.get(row) ?? 0) / 9);
    bottom += gap + height;
    return { middle: bottom - height / 2, height };
  });
}

function lineAlong({ link, rows: visited, xs }: Track, rows: Row[], sizes: Size[]): Point[] {
  const heading = Math.sign(visited.at(-1)! - visited[0]!);
  const point = (at: number, side: number, height = rows[visited[at]!]!.height): Point => ({
    x: xs[at]!,
    y: rows[visited[at]!]!.middle + (side * heading * height) / 2,
  });
  const line = [point(0, 1, sizes[link.from]!.height)];
  const goTo = (end: Point): void => {
    const start = line.at(-1)!;
    const y = (start.y + end.y) / 2;
    if (start.y !== end.y) line.push({ x: start.x, y }, { x: end.x, y }, end);
  };
  const last = visited.length - 1;
  for (let at = 0; at < last; at++) {
    goTo(point(at, 1));
    // The arrowhead needs a straight run.
    const entry = point(at + 1, -1);
    goTo(at + 1 === last ? { ...entry, y: entry.y - heading * 7 } : entry);
  }
  goTo(point(last, -1, sizes[link.to]!.height));
  return line;
}

function loopAt({ x, y }: Point): Point[] {
  return [
    { x, y: y - 8 },
    { x: x + LOOP, y: y - 20 },
    { x: x + LOOP, y: y + 20 },
    { x, y: y + 8 },
  ];
}

export function layOutDown(sizes: Size[], links: Link[]): Layout {
  const { xs, rows: rowOf, tracks } = arrange(sizes, links);
  const between = tracks.filter(({ link }) => link.from !== link.to);
  spreadEnds(between, sizes);
  const rows = stackRows(sizes, rowOf, between);
  const middles = rowOf.map((row) => rows[row]!.middle);
  const corners = sizes.map(({ width, height }, box) => ({ x: xs[box]! - width / 2, y: middles[box]! - height / 2 }));
  const lines = tracks.map((track) => {
    const { from, to } = track.link;
    return from === to
      ? loopAt({ x: xs[from]! + sizes[from]!.width / 2, y: middles[from]! })
      : lineAlong(track, rows, sizes);
  });

  const extremes = [...corners.flatMap(({ x }, box) => [x, x + sizes[box]!.width]), ...lines.flat().map(({ x }) => x)];
  const left = extremes.reduce((a, b) => Math.min(a, b), extremes[0] ?? 0);
  const shift = ({ x, y }: Point): Point => ({ x: x - left, y });
  return {
    width: extremes.reduce((a, b) => Math.max(a, b), left) - left,
    height: Math.max(0, ...rows.map(({ middle, height }) => middle + height / 2)),
    corners: corners.map(shift),
    lines: lines.map((line) => line.map(shift)),
  };
}

export function layOutAcross(sizes: Size[], links: Link[]): Layout {
  const turn = ({ width, height }: Size): Size => ({ width: height, height: width });
  const swap = ({ x, y }: Point): Point => ({ x: y, y: x });
  const down = layOutDown(sizes.map(turn), links);
  return { ...turn(down), corners: down.corners.map(swap), lines: down.lines.map((line) => line.map(swap)) };
}
