import type { Expression, Type } from "../../../ir/nodes.ts";
import { ParsedText, type Syntax } from "../syntax.ts";
import type { Annotation } from "./annotations.ts";
import { at, type Context, textAt } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { contentOf, lowerString } from "./strings.ts";

export function lowerType(c: Context, node: Syntax | undefined): Type | undefined {
  let lowered: Expression | undefined;
  const expression = (): Expression => (lowered ??= lowerExpression({ ...c, isType: true }, node!));
  return node && at<Annotation>(c, node, { kind: "type", expression });
}

function shifted({ type, start, end, children }: Syntax, by: number): Syntax {
  return { type, start: start + by, end: end + by, children: children.map((child) => shifted(child, by)) };
}

/** A type in quotes. What is no expression stays a text. */
export function lowerQuoted(c: Context, node: Syntax): Expression {
  const [start, end] = contentOf(c, node);
  const parsed = new ParsedText(`(${textAt(c, { start, end })})`);
  const brackets = parsed.flaw ? undefined : parsed.module().children[0]?.children[0];
  parsed.free();
  return brackets?.type === "parenthesized_expression"
    ? lowerExpression(c, shifted(brackets.children[0]!, start - 1))
    : lowerString(c, node);
}

/** Whether an argument of a generic type is a type too, and not a value. */
export function isTypeArgument(generic: string | undefined, index: number): boolean {
  return generic !== "Literal" && (generic !== "Annotated" || index === 0);
}
