import type { Crossing, MappedWall } from "../contract-map.ts";
import { crossingsAt, crossingText, INCOMPLETE_WALL, type Side, SIDES } from "../wording.ts";
import { at, type Figure, flow, measure, shorten, SMALL_SIZE, stack } from "./figure.ts";
import { markup } from "./markup.ts";
import { type View, viewId } from "./view.ts";

const CHIP_HEIGHT = 20;
const LABEL_WIDTH = 72;
const NARROWEST = 380;
const MOST_CHIPS = 8;

function chip(view: View, wall: MappedWall, side: Side, crossings: Crossing[]): Figure {
  const subgraph = view.map.graphs[wall.graph]!;
  const [first] = crossings as [Crossing];
  const text =
    crossings.length > 1
      ? `+${crossings.length} more`
      : shorten(
          crossingText(first, side, (name) => name),
          44,
        );
  const title = `${SIDES[side]}: ${crossings.map((one) => crossingText(one, side, (name) => name)).join(", ")}`;
  const choices = crossings.flatMap(({ key }) => view.choicesFor(subgraph, key));
  const choose = crossings.length === 1 && markup` data-choose="${view.keyId(subgraph, first.key)}"`;
  const width = measure(text, SMALL_SIZE) + 16;
  return {
    width,
    height: CHIP_HEIGHT,
    content: markup`<g class="chip ${side}" data-lit="${choices.join(" ")}"${choose}><title>${title}</title>
      <rect width="${width}" height="${CHIP_HEIGHT}" rx="10"/><text x="8" y="14">${text}</text></g>`,
  };
}

function row(view: View, wall: MappedWall, side: Side, width: number): Figure[] {
  const all = crossingsAt(wall, side);
  if (all.length === 0 && (side === "dropped" || side === "staysPrivate")) return [];
  // Where not all fit, the keys that the subgraph uses come before those that only pass through it.
  const { keys } = view.map.graphs[wall.graph]!;
  const isUsed = ({ key }: Crossing): boolean =>
    keys.some((one) => one.name === key && (side === "goesIn" ? one.readers : one.writers).length > 0);
  const shown =
    all.length > MOST_CHIPS ? all.toSorted((a, b) => +isUsed(b) - +isUsed(a)).slice(0, MOST_CHIPS - 1) : all;
  const groups = [...shown.map((one) => [one]), all.filter((one) => !shown.includes(one))];
  const chips = groups.flatMap((group) => (group.length > 0 ? [chip(view, wall, side, group)] : []));
  const list = flow(chips.length > 0 ? chips : [note(wall.complete ? "nothing" : "unknown")], width - LABEL_WIDTH, 4);
  const label = markup`<text class="side ${side}" y="14">${SIDES[side]}</text>`;
  return [{ width: LABEL_WIDTH + list.width, height: list.height, content: [label, at(LABEL_WIDTH, 0, list.content)] }];
}

function note(text: string): Figure {
  const content = markup`<text class="side" y="14">${text}</text>`;
  return { width: measure(text, SMALL_SIZE), height: CHIP_HEIGHT, content };
}

/** What goes in lies above the subgraph, and what becomes of its keys below. Without `inner`, it is a link. */
export function drawWall(view: View, wall: MappedWall, inner: Figure | undefined): Figure {
  const { name } = view.map.graphs[wall.graph]!;
  const link = note(`Open ${shorten(name, 40)}`);
  const body = inner ?? { ...link, content: markup`<a href="#${viewId(wall.graph)}">${link.content}</a>` };
  const rows = (...sides: Side[]): Figure[] =>
    sides.flatMap((side) => row(view, wall, side, Math.max(NARROWEST, body.width)));
  const above = [...(wall.mounted ? [] : [note(`calls ${shorten(name, 40)}`)]), ...rows("goesIn")];
  const below = rows("staysPrivate", "comesOut", "dropped");
  if (!wall.complete) {
    const caveat = note("more may cross");
    below.push({ ...caveat, content: markup`<title>${INCOMPLETE_WALL}</title>${caveat.content}` });
  }
  const width = Math.max(...[...above, body, ...below].map((figure) => figure.width));
  const centred = { width, height: body.height + 20, content: at((width - body.width) / 2, 10, body.content) };
  return stack([...above, centred, ...below], 4);
}
