import type { MappedParent } from "../contract-map.ts";
import { at, type Figure, flow, shorten, stack } from "./figure.ts";
import { markup } from "./markup.ts";
import { marks } from "./node.ts";
import type { View } from "./view.ts";
import { linked, note, openWall, wallCounts } from "./wall.ts";

const PADDING = 14;
/** The width of a space in the diagram's small text. */
const SPACE = 7;

function caption(view: View, parent: MappedParent, start: string): Figure[] {
  const name = note(shorten(parent.label, 40));
  const link = view.parentLink(parent);
  return [
    note(start),
    link === undefined ? name : linked(name, link, `Open ${parent.label}`),
    note(`${parent.mounted ? "as" : "called in"} ${shorten(parent.node, 40)}`),
  ];
}

/** Puts a subgraph's own diagram inside its wall. Parents after the first get a line each. */
export function surround(view: View, inner: Figure): Figure {
  const { root: subgraph } = view;
  const [first, ...others] = subgraph.parents;
  if (!first) return inner;

  const line = (figures: Figure[]): Figure => flow(figures, Infinity, SPACE);
  const inside = stack(
    [
      openWall(view, { wall: first, subgraph }, line(caption(view, first, "inside")), inner),
      ...others.map((wall) => line([...caption(view, wall, "also inside"), ...wallCounts(view, { wall, subgraph })])),
    ],
    8,
  );
  const [width, height] = [inside.width + 2 * PADDING, inside.height + 2 * PADDING];
  const findings = subgraph.parents.flatMap((parent) => parent.findings);
  return {
    width,
    height,
    content: markup`<g class="wall own"><rect width="${width}" height="${height}" rx="12"/></g>
      ${at(PADDING, PADDING, inside.content)}${marks(view, findings, width)}`,
  };
}
