import { printable, widthOf } from "../../terminal.ts";
import type { Size } from "./layout.ts";
import { type Content, markup, type Markup } from "./markup.ts";

/** A piece of the diagram, drawn from its own top left corner. */
export interface Figure extends Size {
  content: Content;
}

/** The sizes of the diagram's text, as in map-diagram.css. */
export const NAME_SIZE = 13;
export const SMALL_SIZE = 11;

/** The diagram is set in a monospaced font, so that text can be measured without a browser. */
const CHARACTER_WIDTH = 0.605;

export function measure(text: string, size: number): number {
  return Math.ceil(widthOf(text) * size * CHARACTER_WIDTH);
}

/** Cuts out the middle, since names often differ only at their end. */
export function shorten(name: string, columns: number): string {
  const text = printable(name);
  if (widthOf(text) <= columns) return text;
  const characters = [...text];
  const kept = Math.floor(((columns - 1) * characters.length) / widthOf(text));
  const tail = Math.floor(kept / 3);
  return [...characters.slice(0, kept - tail), "…", ...characters.slice(characters.length - tail)].join("");
}

export function at(x: number, y: number, content: Content): Markup {
  return markup`<g transform="translate(${x} ${y})">${content}</g>`;
}

export function stack(figures: Figure[], gap: number): Figure {
  let top = 0;
  const content = figures.map((figure) => {
    const placed = at(0, top, figure.content);
    top += figure.height + gap;
    return placed;
  });
  return { width: Math.max(0, ...figures.map(({ width }) => width)), height: Math.max(0, top - gap), content };
}

/** Side by side, on as many lines as it takes. */
export function flow(figures: Figure[], widest: number, gap: number): Figure {
  const size = { width: 0, height: 0 };
  let [x, y] = [0, 0];
  const content = figures.map(({ width, height, content }) => {
    if (x > 0 && x + width > widest) [x, y] = [0, size.height + gap];
    const placed = at(x, y, content);
    size.width = Math.max(size.width, x + width);
    size.height = Math.max(size.height, y + height);
    x += width + gap;
    return placed;
  });
  return { ...size, content };
}
