import type { Expression } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { at, constantAt, type Context, marksBetween, textAt, unary } from "./context.ts";
import { lowerExpression } from "./expressions.ts";

const OPENING = /^([a-z]*)("""|'''|["'`])/i;
const ESCAPE = /\\(?:\n|[0-7]{1,3}|x\p{AHex}{2}|u\p{AHex}{4}|U00(?:0\p{AHex}|10)\p{AHex}{4}|[\\'"abfnrtv])/gu;
const LETTERS: Record<string, string> = { "\n": "", a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

function characterOf(escape: string): string {
  const letter = escape[1]!;
  if (/\d/.test(letter)) return String.fromCodePoint(parseInt(escape.slice(1), 8));
  return escape.length > 2 ? String.fromCodePoint(parseInt(escape.slice(2), 16)) : (LETTERS[letter] ?? letter);
}

function decoded(written: string, prefix: string): string {
  const text = written.replaceAll("\r\n", "\n");
  return /r/i.test(prefix) || !text.includes("\\") ? text : text.replace(ESCAPE, characterOf);
}

function interpolated(c: Context, node: Syntax): Expression {
  const inner = node.children[0];
  if (!inner) return at(c, node, { kind: "unread", parts: [] });
  const value = lowerExpression({ ...c, isType: false }, inner);
  const isPlain = /^(!s ?)?\}$/.test(marksBetween(c, inner.end, node.end));
  return isPlain ? value : unary(c, node, "format", value);
}

function partsOf(c: Context, node: Syntax): (string | Expression)[] {
  const written = textAt(c, node);
  const [opening = "", prefix = "", quote = ""] = OPENING.exec(written) ?? [];
  if (node.children.length === 0) return [decoded(written.slice(opening.length, -quote.length), prefix)];
  return node.children.flatMap((child): (string | Expression)[] => {
    if (child.type === "interpolation") return [interpolated(c, child)];
    return child.type === "string_content" ? [decoded(textAt(c, child).replace(/([{}])\1/g, "$1"), prefix)] : [];
  });
}

export function lowerString(c: Context, node: Syntax): Expression {
  const parts = (node.type === "string" ? [node] : node.children).flatMap((one) => partsOf(c, one));
  return parts.every((part) => typeof part === "string")
    ? constantAt(c, node, parts.join(""))
    : at(c, node, { kind: "text", parts });
}

/** Where the content of a plain text starts and ends. */
export function contentOf(c: Context, node: Syntax): [number, number] {
  const [opening = "", , quote = ""] = OPENING.exec(textAt(c, node)) ?? [];
  return [node.start + opening.length, node.end - quote.length];
}
