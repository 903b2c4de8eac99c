import {
  type CallLink,
  type Chain,
  type Entry,
  type Expression,
  lastName,
  type Link,
  type RecordNode,
  type Spread,
} from "../../../ir/nodes.ts";
import { STATE_GRAPH } from "../search-words.ts";
import type { Syntax } from "../syntax.ts";
import {
  at,
  constantAt,
  type Context,
  endOf,
  from,
  marksBetween,
  placeOf,
  type Span,
  textAt,
  unary,
} from "./context.ts";
import { isStarred, listAt, lowerExpression, lowerItem } from "./expressions.ts";
import { isTypeArgument } from "./types.ts";

const LINKS = new Set(["call", "attribute", "subscript", "generic_type", "member_type"]);

function isKeyword({ type }: Syntax): boolean {
  return type === "keyword_argument" || type === "dictionary_splat";
}

export function lowerArguments(outer: Context, list: Syntax): Pick<CallLink, "args" | "keywords"> {
  const c = outer.isType ? { ...outer, isType: false } : outer;
  if (list.type === "generator_expression") return { args: [lowerExpression(c, list)] };
  const args = list.children.filter((child) => !isKeyword(child)).map((child) => lowerItem(c, child));
  const entries = list.children.filter(isKeyword).map((child) => {
    const value = lowerExpression(c, child.children.at(-1)!);
    return child.type === "keyword_argument"
      ? at<Entry>(c, child, { kind: "entry", key: textAt(c, child.children[0]!), value })
      : at<Spread>(c, child, { kind: "spread", value });
  });
  if (entries.length === 0) return { args };
  return { args, keywords: at<RecordNode>(c, from(entries[0]!, entries.at(-1)!), { kind: "record", entries }) };
}

/** Start, stop and step. */
export function boundsOf(c: Context, slice: Syntax): Expression[] {
  const bounds = [0, 1, 2].map(() => constantAt(c, endOf(slice), null));
  let [position, end] = [0, slice.start];
  for (const child of slice.children) {
    position += marksBetween(c, end, child.start).split(":").length - 1;
    bounds[position] = lowerExpression(c, child);
    end = child.end;
  }
  return bounds;
}

function lowerKey(c: Context, node: Syntax, owner: string | undefined): Expression {
  const written = node.type === "generic_type" ? node.children[1]!.children : node.children.slice(1);
  const items = written.map((one, index) =>
    one.type === "slice"
      ? unary(c, one, "slice", listAt(c, one, boundsOf(c, one)))
      : lowerItem(c.isType && !isTypeArgument(owner, index) ? { ...c, isType: false } : c, one),
  );
  const span = from(written[0]!, written.at(-1)!);
  const isOne = items.length === 1 && !isStarred(c, written[0]!) && !marksBetween(c, span.end, node.end).includes(",");
  return isOne ? (items[0] as Expression) : unary(c, span, "tuple", listAt(c, span, items));
}

function isSuper(c: Context, node: Syntax): boolean {
  return node.type === "call" && node.children[0]!.type === "identifier" && textAt(c, node.children[0]!) === "super";
}

export function lowerChain(c: Context, last: Syntax): Expression {
  const written: Syntax[] = [];
  let first = last;
  for (; LINKS.has(first.type) && !isSuper(c, first); first = first.children[0]!) written.push(first);
  const head = isSuper(c, first) ? at(c, first, { kind: "super" }) : lowerExpression(c, first);
  const links: Link[] = [];
  for (let node = written.pop(); node; node = written.pop()) {
    const previous = links.at(-1);
    const member = previous?.kind === "member" ? previous : undefined;
    const name = previous ? member?.name : lastName(head);
    const isCalled = written.at(-1)?.type === "call";
    const part = node.children[1]!;
    if (node.type === "call") {
      const callee = { name, nameStart: member?.nameAt.start, isMethod: member !== undefined };
      links.push(at<Link>(c, node, { kind: "call", ...lowerArguments(c, part), ...callee }));
    } else if (node.type === "attribute" || node.type === "member_type") {
      const isConstructor = isCalled && !previous && head.kind === "super" && textAt(c, part) === "__init__";
      if (!isConstructor)
        links.push(at<Link>(c, node, { kind: "member", name: textAt(c, part), nameAt: placeOf(c, part) }));
    } else if (!isCalled || name !== STATE_GRAPH) {
      links.push(at<Link>(c, node, { kind: "item", key: lowerKey(c, node, name) }));
    }
  }
  return links.length > 0 ? at<Chain>(c, last, { kind: "chain", head, links }) : head;
}

export function withLinks(c: Context, span: Span, owner: Expression, ...links: Link[]): Chain {
  return owner.kind === "chain"
    ? at<Chain>(c, span, { kind: "chain", head: owner.head, links: [...owner.links, ...links] })
    : at<Chain>(c, span, { kind: "chain", head: owner, links });
}

export function memberOf(c: Context, span: Span, owner: Expression, name: string): Chain {
  return withLinks(c, span, owner, at<Link>(c, span, { kind: "member", name, nameAt: placeOf(c, span) }));
}

export function itemOf(c: Context, span: Span, owner: Expression, key: Expression): Chain {
  return withLinks(c, span, owner, at<Link>(c, span, { kind: "item", key }));
}

/** The call of a method that stands for syntax. */
export function methodCall(c: Context, span: Span, owner: Expression, name: string, args: Expression[]): Chain {
  const call = at<Link>(c, span, { kind: "call", args, name, isMethod: true, result: "dropped" });
  return withLinks(c, span, memberOf(c, from(span, owner), owner, name), call);
}
