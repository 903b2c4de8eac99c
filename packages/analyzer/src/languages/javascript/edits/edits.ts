import type { Edit } from "../../../remedies/edits.ts";
import { fileOf } from "../syntax.ts";
import type { Syntax } from "../compiler.ts";

/** New lines end as the file's first line does. */
export function splice(within: Syntax.Node, start: number, end: number, text: string): Edit {
  const file = fileOf(within);
  const lineEnd = (): string => /\r?\n/.exec(file.text)?.[0] ?? "\n";
  return { file: file.fileName, start, end, text: text.replace(/\r?\n/g, lineEnd) };
}

export function replace(node: Syntax.Node, text: string): Edit {
  return splice(node, node.getStart(), node.end, text);
}

export function insertBefore(node: Syntax.Node, text: string): Edit {
  return splice(node, node.getStart(), node.getStart(), text);
}

export function insertAfter(node: Syntax.Node, text: string): Edit {
  return splice(node, node.end, node.end, text);
}

export function surround(node: Syntax.Node, before: string, after: string): Edit[] {
  return [insertBefore(node, before), insertAfter(node, after)];
}

/** Takes an item out of a bracketed list, with its comma. Comments stay. `isLeading`: no item stays before it. */
export function removeItem(
  item: Syntax.Node,
  items: Syntax.NodeArray<Syntax.Node>,
  isLeading = item === items[0],
): Edit {
  const { text } = fileOf(item);
  const index = items.indexOf(item);
  const [previous, next] = [items[index - 1], items[index + 1]];
  const end = next?.pos ?? items.end;
  if (!isLeading && next && text.slice(item.pos, item.getStart()) === " ") return splice(item, item.pos, end, "");
  if (next) return splice(item, item.getStart(), end + text.slice(end, next.end).search(/\S/), "");
  if (previous) {
    const start = item.pos + text.slice(item.pos, item.getStart()).trimEnd().length;
    // A line comment above the item would swallow a bracket that follows it.
    if (start > item.pos && !text.slice(end, item.parent.end).includes("\n"))
      return splice(item, item.getStart(), end, "");
    return splice(item, start === item.pos && !items.hasTrailingComma ? start - 1 : start, end, "");
  }
  const close = item.parent.end - 1;
  const isBare = (text.slice(item.pos, item.getStart()) + text.slice(end, close)).trim() === "";
  return isBare ? splice(item, item.pos, close, "") : splice(item, item.getStart(), end, "");
}

/** Whether an edit takes out a comment with the code around it. The code that goes has only names in it. */
export function dropsComment(within: Syntax.Node, edits: Edit[]): boolean {
  return edits.some(({ start, end }) => /\/[/*]/.test(fileOf(within).text.slice(start, end)));
}

/** Adds an item at the end of a braced list, laid out as the others are. */
export function addItem(list: Syntax.Node, items: Syntax.NodeArray<Syntax.Node>, item: string): Edit[] {
  const last = items.at(-1);
  if (!last) return [splice(list, items.pos, items.pos, ` ${item} `)];
  const { text } = fileOf(list);
  const indent = /\n([ \t]*)$/.exec(text.slice(last.pos, last.getStart()))?.[1];
  if (indent === undefined) return [insertAfter(last, `, ${item}`)];
  // A comment at the end of the last line belongs to the item on that line.
  const at = text.slice(0, list.end - 1).trimEnd().length;
  const line = `\n${indent}${item}`;
  if (items.hasTrailingComma) return [splice(list, at, at, `${line},`)];
  return at === last.end ? [insertAfter(last, `,${line}`)] : [insertAfter(last, ","), splice(list, at, at, line)];
}

function isIdentifier(name: string): boolean {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name);
}

export function propertyName(key: string): string {
  return isIdentifier(key) ? key : JSON.stringify(key);
}

export function memberAccess(key: string): string {
  return isIdentifier(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}
