import { before, type Expression, type Piece, type Target, ungrouped } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { cellOf, placed, store } from "../values/cells.ts";
import { elementsOf, isCertain, itemAt } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { copyObject, spreadInto } from "../values/objects.ts";
import { noteUse } from "../values/observing.ts";
import type { Scope } from "../values/scope.ts";
import { choose, splitOnConstant } from "../values/splits.ts";
import { constant, textOf, type Value } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { setMember } from "./members.ts";

export function withDefault(m: Machine, value: Value, fallback: Expression | undefined, scope: Scope): Value {
  if (!fallback) return value;
  return choose(
    m,
    splitOnConstant(m, value, undefined),
    () => evaluate(m, fallback, scope),
    () => value,
  );
}

function restOf(m: Machine, value: Value, taken: string[], at: Place): Value {
  return m.each(m.force(value), (one) => {
    if (one.kind === "object") return copyObject(m, one, taken);
    const copy = m.object(at);
    spreadInto(m, copy, one, at);
    return copy;
  });
}

function tailOf(m: Machine, value: Value, start: number, at: Place): Value {
  const elements = elementsOf(m, value, at);
  const isExact = elements.slice(0, start).every(isCertain);
  return m.list(isExact ? elements.slice(start) : elements.map((element) => ({ ...element, cut: "slice" })));
}

/** A call that was put off stays so, as in `text, error = ask(model)`. */
function itemOfPattern(m: Machine, list: Value, index: number, at: Place): Value {
  const item = (whole: Value): Value => m.each(whole, (one) => itemAt(m, one, index, at));
  return m.each(list, (one) =>
    one.kind === "unknown" && one.pending ? m.defer(one.cause, () => item(m.force(one))) : item(one),
  );
}

/** Takes a value apart along a pattern, and hands each target in it its piece. */
export function destructure(
  m: Machine,
  target: Target,
  value: Value,
  scope: Scope,
  give: (leaf: Expression, value: Value) => void,
): void {
  if (target.kind !== "pattern") return give(ungrouped(target), value);
  const taken: string[] = [];
  const known = target.of === "list" ? (m.isWiring ? m.force(value) : m.glance(value)) : value;
  const pieceOf = (piece: Piece, index: number): Value => {
    if (piece.isRest) return target.of === "list" ? tailOf(m, value, index, piece) : restOf(m, value, taken, piece);
    if (!piece.key) return itemOfPattern(m, known, index, piece);
    const key = m.force(evaluate(m, piece.key, scope));
    taken.push(textOf(key) ?? "");
    noteUse(m, value, "throws", piece, textOf(key));
    return m.semantics.item(m, value, key, piece.key);
  };
  target.pieces.forEach((piece, index) => {
    if (piece.target)
      destructure(m, piece.target, withDefault(m, pieceOf(piece, index), piece.fallback, scope), scope, give);
  });
}

export function declare(
  m: Machine,
  target: Target,
  value: Value,
  scope: Scope,
  assignableIn?: Place,
  home = scope,
): void {
  destructure(m, target, value, scope, (leaf, piece) => {
    if (leaf.kind === "name") home.bindings.set(leaf.name, { cell: cellOf(m, piece), assignableIn });
  });
}

export function assign(m: Machine, target: Target, value: Value, scope: Scope, at: Place, operation?: string): void {
  destructure(m, target, value, scope, (leaf, piece) => {
    const binding = leaf.kind === "name" ? scope.find(leaf.name) : undefined;
    if (binding) store(m, binding.cell, placed(m, piece));
    if (leaf.kind !== "chain") return;
    const link = leaf.links.at(-1)!;
    if (link.kind === "call") return;
    const owner = evaluate(m, before(leaf, -1), scope);
    const key = link.kind === "member" ? constant(link.name) : evaluate(m, link.key, scope);
    if (m.semantics.assignPart) m.semantics.assignPart(m, owner, link, key, piece, at);
    else setMember(m, owner, key, piece, at, operation);
  });
}
