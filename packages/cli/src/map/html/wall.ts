import type { Crossing, MappedWall } from "../contract-map.ts";
import { ALL_SIDES, asIs, crossingsAt, crossingText, INCOMPLETE_WALL, type Side, SIDES } from "../wording.ts";
import { at, type Figure, flow, measure, shorten, SMALL_SIZE, stack } from "./figure.ts";
import { markup } from "./markup.ts";
import { type View, viewId } from "./view.ts";

const CHIP_HEIGHT = 20;
const GAP = 4;
const LABEL_WIDTH = 72;
const NARROWEST = 380;
const MOST_CHIPS = 8;
const SHORT_SIDES: Record<Side, string> = {
  goesIn: "in",
  comesOut: "out",
  staysPrivate: "private",
  dropped: "dropped",
};

function note(text: string): Figure {
  const content = markup`<text class="side" y="14">${text}</text>`;
  return { width: measure(text, SMALL_SIZE), height: CHIP_HEIGHT, content };
}

/** Stands for one crossing or several, and lights up with any of them. */
function chip(view: View, wall: MappedWall, side: Side, crossings: Crossing[], text: string): Figure {
  const subgraph = view.map.graphs[wall.graph]!;
  const title = `${SIDES[side]}: ${crossings.map((one) => crossingText(one, side, asIs)).join(", ")}`;
  const choices = crossings.flatMap(({ key }) => view.choicesFor(subgraph, key));
  const choose = crossings.length === 1 && markup` data-choose="${view.keyId(subgraph, crossings[0]!.key)}"`;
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
  const rest = all.filter((one) => !shown.includes(one));
  const chips = shown.map((one) => chip(view, wall, side, [one], shorten(crossingText(one, side, asIs), 44)));
  if (rest.length > 0) chips.push(chip(view, wall, side, rest, `+${rest.length} more`));
  if (all.length === 0) chips.push(note(wall.complete ? "nothing" : "unknown"));
  const list = flow(chips, width - LABEL_WIDTH, GAP);
  const label = markup`<text class="side ${side}" y="14">${SIDES[side]}</text>`;
  return [{ width: LABEL_WIDTH + list.width, height: list.height, content: [label, at(LABEL_WIDTH, 0, list.content)] }];
}

/** What goes in lies above the subgraph, and what becomes of its keys below. */
export function openWall(view: View, wall: MappedWall, inner: Figure): Figure {
  const rows = (...sides: Side[]): Figure[] =>
    sides.flatMap((side) => row(view, wall, side, Math.max(NARROWEST, inner.width)));
  const caption = wall.mounted ? [] : [note(`calls ${shorten(view.map.graphs[wall.graph]!.name, 40)}`)];
  const above = [...caption, ...rows("goesIn")];
  const below = rows("staysPrivate", "comesOut", "dropped");
  if (!wall.complete) {
    const caveat = note("more may cross");
    below.push({ ...caveat, content: markup`<title>${INCOMPLETE_WALL}</title>${caveat.content}` });
  }
  const width = Math.max(...[...above, inner, ...below].map((figure) => figure.width));
  const centred = { width, height: inner.height + 20, content: at((width - inner.width) / 2, 10, inner.content) };
  return stack([...above, centred, ...below], GAP);
}

/** One line: how many keys cross, and a link to the subgraph's own diagram. */
export function foldedWall(view: View, wall: MappedWall): Figure {
  const counts = ALL_SIDES.flatMap((side) => {
    const all = crossingsAt(wall, side);
    return all.length > 0 ? [chip(view, wall, side, all, `${all.length} ${SHORT_SIDES[side]}`)] : [];
  });
  const text = note(" open");
  const label = `Open ${view.map.graphs[wall.graph]!.name}`;
  const content = markup`<a href="#${viewId(wall.graph)}" aria-label="${label}">${at(4, 0, text.content)}</a>`;
  return flow([...counts, { ...text, content }], Infinity, GAP);
}
