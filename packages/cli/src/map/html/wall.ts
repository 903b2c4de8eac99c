import type { Crossing, MappedGraph, Wall } from "../contract-map.ts";
import { ALL_SIDES, asIs, crossingsAt, crossingText, INCOMPLETE_WALL, type Side, SIDES } from "../wording.ts";
import { at, type Figure, flow, measure, shorten, SMALL_SIZE, stack } from "./figure.ts";
import { linkTo, opens } from "./links.ts";
import { markup } from "./markup.ts";
import type { View } from "./view.ts";

/** A wall, and the graph behind it. */
export interface Walled {
  wall: Wall;
  subgraph: MappedGraph;
}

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

export function note(text: string): Figure {
  const content = markup`<text class="side" y="14">${text}</text>`;
  return { width: measure(text, SMALL_SIZE), height: CHIP_HEIGHT, content };
}

export function linked(figure: Figure, link: string, label: string): Figure {
  return { ...figure, content: markup`<a href="${link}" aria-label="${label}">${figure.content}</a>` };
}

/** Stands for one crossing, which it chooses, or for several, which it lists. It lights up with any of them. */
function chip(view: View, subgraph: MappedGraph, side: Side, crossings: Crossing[], text: string): Figure {
  const items = crossings.map((one) => ({
    text: crossingText(one, side, asIs),
    link: view.keyLink(subgraph, one.key),
  }));
  const title = `${SIDES[side]}: ${items.map((item) => item.text).join(", ")}`;
  const choices = crossings.flatMap(({ key }) => view.choicesFor(subgraph, key));
  const choose =
    crossings.length === 1
      ? markup` data-choose="${view.keyId(subgraph, crossings[0]!.key)}"`
      : markup`${opens(SIDES[side], items)} role="button" tabindex="0"`;
  const width = measure(text, SMALL_SIZE) + 16;
  return {
    width,
    height: CHIP_HEIGHT,
    content: markup`<g class="chip ${side}" data-lit="${choices.join(" ")}"${choose}><title>${title}</title>
      <rect width="${width}" height="${CHIP_HEIGHT}" rx="10"/><text x="8" y="14">${text}</text></g>`,
  };
}

function row(view: View, { wall, subgraph }: Walled, side: Side, width: number): Figure[] {
  const all = crossingsAt(wall, side);
  if (all.length === 0 && (side === "dropped" || side === "staysPrivate")) return [];
  // Where not all fit, the keys that the subgraph uses come before those that only pass through it.
  const isUsed = ({ key }: Crossing): boolean =>
    subgraph.keys.some((one) => one.name === key && (side === "goesIn" ? one.readers : one.writers).length > 0);
  const shown =
    all.length > MOST_CHIPS ? all.toSorted((a, b) => +isUsed(b) - +isUsed(a)).slice(0, MOST_CHIPS - 1) : all;
  const rest = all.filter((one) => !shown.includes(one));
  const chips = shown.map((one) => chip(view, subgraph, side, [one], shorten(crossingText(one, side, asIs), 44)));
  if (rest.length > 0) chips.push(chip(view, subgraph, side, rest, `+${rest.length} more`));
  if (all.length === 0) chips.push(note(wall.complete ? "nothing" : "unknown"));
  const list = flow(chips, width - LABEL_WIDTH, GAP);
  const label = markup`<text class="side ${side}" y="14">${SIDES[side]}</text>`;
  return [{ width: LABEL_WIDTH + list.width, height: list.height, content: [label, at(LABEL_WIDTH, 0, list.content)] }];
}

/** What goes in lies above the subgraph, and what becomes of its keys below. */
export function openWall(view: View, walled: Walled, caption: Figure, inner: Figure): Figure {
  const { wall } = walled;
  const rows = (...sides: Side[]): Figure[] =>
    sides.flatMap((side) => row(view, walled, side, Math.max(NARROWEST, inner.width)));
  const above = [caption, ...rows("goesIn")];
  const below = rows("staysPrivate", "comesOut", "dropped");
  if (!wall.complete) {
    const caveat = note("more may cross");
    below.push({ ...caveat, content: markup`<title>${INCOMPLETE_WALL}</title>${caveat.content}` });
  }
  const width = Math.max(...[...above, inner, ...below].map((figure) => figure.width));
  const centred = { width, height: inner.height + 20, content: at((width - inner.width) / 2, 10, inner.content) };
  return stack([...above, centred, ...below], GAP);
}

/** How many keys cross, on one line. */
export function wallCounts(view: View, { wall, subgraph }: Walled): Figure[] {
  return ALL_SIDES.flatMap((side) => {
    const all = crossingsAt(wall, side);
    return all.length > 0 ? [chip(view, subgraph, side, all, `${all.length} ${SHORT_SIDES[side]}`)] : [];
  });
}

/** Leads to the subgraph's own view. */
function door({ label }: MappedGraph, text: string): Figure {
  return linked(note(text), linkTo({ graph: label }), `Open ${label}`);
}

export function wallCaption({ wall, subgraph }: Walled): Figure {
  return flow([note(wall.mounted ? "subgraph" : "calls"), door(subgraph, shorten(subgraph.label, 40))], Infinity, 7);
}

export function foldedWall(view: View, walled: Walled): Figure {
  const link = door(walled.subgraph, "open");
  const spaced = { ...link, width: link.width + GAP, content: at(GAP, 0, link.content) };
  return flow([...wallCounts(view, walled), spaced], Infinity, GAP);
}
