import { styleText } from "node:util";
import { escaped, visible } from "@contract-check/core";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "blue" | "cyan";
export type Paint = (style: Style | Style[], text: string) => string;

export const plain: Paint = (_style, text) => text;

/** Colours only on a terminal that wants them. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  if (!stream.isTTY || !stream.hasColors()) return plain;
  return (style, text) => styleText(style, text, { validateStream: false });
}

/** GitHub Actions obeys `::name::` at the start of a line. It, Azure and TeamCity obey `##…[` anywhere in one. */
const STARTS_CI_COMMAND = /(?:^[\s\p{Cf}]*:(?=:)|##\w*\[)/gu;

/**
 * Makes text from the user's source safe to print: it cannot move the cursor, start a line or reverse one,
 * or give a command to a CI runner.
 */
export function printable(text: string): string {
  return visible(text).replace(STARTS_CI_COMMAND, (start) => start.slice(0, -1) + escaped(start.slice(-1)));
}

const TAKES_NO_COLUMN = /[\p{Mn}\p{Me}\p{Cf}]/u;
const TAKES_TWO_COLUMNS =
  /[\p{Emoji_Presentation}\p{Script=Han}\u1100-\u115f\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60\uffe0-\uffe6]/u;

/** How many columns of a terminal the text fills. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text)
    width += TAKES_NO_COLUMN.test(character) ? 0 : TAKES_TWO_COLUMNS.test(character) ? 2 : 1;
  return width;
}

/** Breaks at spaces. A word that is too long gets a line of its own. */
export function wrap(text: string, width: number): string[] {
  if (width === Infinity) return [text];
  const lines: string[] = [];
  // A line that began with "::" would be a command to GitHub Actions.
  for (const word of text.split(/ (?!\s*::)/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
