import type { Block, Handler, Statement } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { at, childOf, type Context, doing, endOf, from, nameAt, shadowing, startOf, textAt, unary } from "./context.ts";
import { lowerExpression, lowerSeveral } from "./expressions.ts";
import { fallbacksIn } from "./imports.ts";
import { isFlattened } from "./outline.ts";
import { blockAt, leaving, lowerBlock, lowerStatements, withElse } from "./statements.ts";
import { binding } from "./targets.ts";
import { aliasIn, withoutAlias } from "./variables.ts";

function lowerHandler(outer: Context, node: Syntax, label?: string): Handler {
  const written = node.children.slice(0, -1);
  const alias = written[0] && aliasIn(written[0])?.children[0];
  const error = alias ? textAt(outer, alias) : "(error)";
  const body = lowerBlock({ ...shadowing(outer, [error]), error }, node.children.at(-1)!);
  if (label) body.statements.push(leaving(outer, endOf(body), label));
  return at<Handler>(outer, node, {
    kind: "handler",
    type: written.length > 0 ? lowerSeveral(outer, written.map(withoutAlias)) : undefined,
    target: nameAt(outer, alias ?? startOf(node), error),
    body,
  });
}

export function lowerTry(c: Context, node: Syntax): Statement[] {
  const first = node.children[0]!;
  const clauses = node.children.filter(({ type }) => type === "except_clause");
  const [otherwise, last] = ["else_clause", "finally_clause"].map((type) => childOf(node, type)?.children[0]);
  const tried = { ...c, fallbacks: fallbacksIn(c, clauses) };
  const attempt = (body: Block, label?: string): Statement => {
    const handlers = clauses.map((clause) => lowerHandler(c, clause, label));
    return at<Statement>(c, from(body, handlers.at(-1) ?? body), { kind: "try", body, handlers });
  };
  if (c.isDirect && isFlattened(c.parsed.text, node, c.variables.isModule)) {
    const rest = [otherwise, last].flatMap((block) => block?.children ?? []);
    return [
      ...lowerStatements(tried, first.children),
      attempt(blockAt(c, endOf(first), [])),
      ...lowerStatements(c, rest),
    ];
  }
  const whole = withElse(c, node, otherwise, (label) => attempt(lowerBlock(tried, first), label));
  if (!last) return [whole];
  const body = blockAt(c, whole, [whole]);
  return [at<Statement>(c, node, { kind: "try", body, handlers: [], cleanup: lowerBlock(c, last) })];
}

export function lowerWith(outer: Context, node: Syntax): Statement[] {
  const [clause, block] = node.children as [Syntax, Syntax];
  const isFlat = isFlattened(outer.parsed.text, node, outer.variables.isModule);
  const c = isFlat ? outer : { ...outer, isDirect: false };
  const entries = clause.children.map((item) => {
    const written = item.children[0]!;
    const [target, value] = [aliasIn(written), lowerExpression(c, withoutAlias(written))];
    const entered = unary(c, value, "enter", value);
    return target ? binding(c, item, target, entered) : doing(c, item, entered);
  });
  if (isFlat) return [...entries, ...lowerStatements(c, block.children)];
  const handler = at<Handler>(c, endOf(node), { kind: "handler", body: blockAt(c, endOf(node), []) });
  return [...entries, at<Statement>(c, block, { kind: "try", body: lowerBlock(c, block), handlers: [handler] })];
}
