import { type Block, type CallLink, type Expression, ofKind, type Statement, ungrouped } from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import { lowerTry, lowerWith } from "./attempts.ts";
import { definitionIn, lowerDefinition } from "./classes.ts";
import {
  at,
  childOf,
  type Context,
  doing,
  endOf,
  from,
  marksBetween,
  nameAt,
  type Span,
  textAt,
  unary,
} from "./context.ts";
import { lowerExpression, lowerSeveral } from "./expressions.ts";
import { lowerImport } from "./imports.ts";
import { lowerMatch } from "./matches.ts";
import { isFlattened, isForTypes } from "./outline.ts";
import { assignment, binding, deletions, lowerTarget } from "./targets.ts";
import { nameOfAlias } from "./variables.ts";

export function blockAt(c: Context, span: Span, statements: Statement[]): Block {
  return at<Block>(c, span, { kind: "block", statements });
}

export function lowerStatements(c: Context, nodes: Syntax[]): Statement[] {
  return nodes.flatMap((node) => lowerStatement(c, node));
}

export function lowerBlock(c: Context, node: Syntax): Block {
  return blockAt(c, node, lowerStatements({ ...c, isDirect: false }, node.children));
}

export function markResult(value: Expression, result: CallLink["result"]): Expression {
  const call = ofKind(ofKind(ungrouped(value), "chain")?.links.at(-1), "call");
  if (call) call.result = result;
  return value;
}

export function leaving(c: Context, span: Span, label: string | undefined): Statement {
  return at<Statement>(c, span, { kind: "jump", to: "break", label });
}

/** A loop or a `try`, which skips its `else` by leaving a label. */
export function withElse(
  c: Context,
  node: Span,
  otherwise: Syntax | undefined,
  make: (label?: string) => Statement,
): Statement {
  if (!otherwise) return make();
  const label = `else at ${otherwise.start}`;
  const span = from(node, otherwise);
  return at<Statement>(c, span, {
    kind: "labelled",
    label,
    body: blockAt(c, span, [make(label), lowerBlock(c, otherwise)]),
  });
}

function lowerLoop(c: Context, node: Syntax): Statement {
  const [first, second] = node.children as [Syntax, Syntax];
  const block = childOf(node, "block")!;
  const span = from(node, block);
  return withElse(c, node, childOf(node, "else_clause")?.children[0], (loopLabel) => {
    const body = lowerBlock({ ...c, isInLoop: true, loopLabel }, block);
    if (node.type === "while_statement")
      return at<Statement>(c, span, { kind: "repeat", test: lowerExpression(c, first), body });
    const over = lowerExpression(c, second);
    return at<Statement>(c, span, { kind: "each", target: lowerTarget(c, first), declares: false, over, body });
  });
}

function lowerIf(c: Context, node: Syntax): Statement[] {
  const { text } = c.parsed;
  const block = node.children[1]!;
  if (isForTypes(text, node) || (c.isDirect && isFlattened(text, node, c.variables.isModule)))
    return lowerStatements(c.variables.isModule ? c : { ...c, isDirect: false }, block.children);
  const arm = (no: Statement | undefined, { children, start }: Syntax): Statement => {
    const [test, yes] = children as [Syntax, Syntax?];
    if (!yes) return lowerBlock(c, test);
    const span = { start, end: node.end };
    return at<Statement>(c, span, { kind: "if", test: lowerExpression(c, test), yes: lowerBlock(c, yes), no });
  };
  return [arm(node.children.slice(2).reduceRight(arm, undefined), node)];
}

/** `a = b = value` has two targets, and `a: int` no value. */
export function partsOfAssignment(node: Syntax): { targets: Syntax[]; value?: Syntax } {
  const targets: Syntax[] = [];
  let value = node;
  for (; value.type === "assignment"; value = value.children.at(-1)!) targets.push(value.children[0]!);
  return { targets, value: value.type === "type" ? undefined : value };
}

function lowerAssignment(c: Context, node: Syntax): Statement[] {
  const { targets, value: written } = partsOfAssignment(node);
  if (!written) return [];
  const value = lowerExpression(c, written);
  const holder = targets.find(({ type }) => type === "identifier") ?? targets[0]!;
  const held = (span: Span): Expression =>
    holder.type === "identifier" ? nameAt(c, endOf(span), c.variables.boundAt(holder)) : lowerExpression(c, holder);
  const others = targets.filter((target) => target !== holder);
  return [binding(c, node, holder, value), ...others.map((target) => binding(c, target, target, held(target)))];
}

function lowerEffect(c: Context, node: Syntax): Statement[] {
  const inner = node.children[0]!;
  if (inner.type === "assignment") return lowerAssignment(c, inner);
  if (inner.type === "string" && inner.children.length === 0) return [];
  if (inner.type !== "augmented_assignment")
    return [doing(c, node, markResult(lowerSeveral(c, node.children), "dropped"))];
  const [target, value] = inner.children as [Syntax, Syntax];
  const operator = marksBetween(c, target.end, value.start).slice(0, -1);
  return [doing(c, node, assignment(c, inner, target, lowerExpression(c, value), operator))];
}

function raising(c: Context, span: Span, value: Expression): Statement {
  return at<Statement>(c, span, { kind: "throw", value });
}

function lowerDefining(c: Context, node: Syntax): Statement[] {
  const inner = definitionIn(node);
  const isStub = node.children.some((one) => one.type === "decorator" && /^@(\w+\.)?overload\s*$/.test(textAt(c, one)));
  return isStub ? [] : [binding(c, node, inner.children[0]!, lowerDefinition(c, node), inner === node)];
}

function lowerStatement(c: Context, node: Syntax): Statement[] {
  const [first, second] = node.children;
  switch (node.type) {
    case "expression_statement":
      return lowerEffect(c, node);
    case "return_statement":
      return [at<Statement>(c, node, { kind: "return", value: first && lowerExpression(c, first) })];
    case "if_statement":
      return lowerIf(c, node);
    case "for_statement":
    case "while_statement":
      return [lowerLoop(c, node)];
    case "try_statement":
      return lowerTry(c, node);
    case "with_statement":
      return lowerWith(c, node);
    case "match_statement":
      return [lowerMatch(c, node)];
    case "function_definition":
    case "class_definition":
    case "decorated_definition":
      return lowerDefining(c, node);
    case "import_statement":
    case "import_from_statement":
      return lowerImport(c, node);
    case "raise_statement":
      return [raising(c, node, first ? lowerExpression(c, first) : nameAt(c, node, c.error ?? "RuntimeError"))];
    case "assert_statement": {
      const test = unary(c, first!, "not", lowerExpression(c, first!));
      const yes = raising(c, endOf(node), nameAt(c, endOf(node), "AssertionError"));
      return [at<Statement>(c, node, { kind: "if", test, yes })];
    }
    case "delete_statement":
      return deletions(c, node, first!);
    case "break_statement":
      return [leaving(c, node, c.loopLabel)];
    case "continue_statement":
      return [at<Statement>(c, node, { kind: "jump", to: "continue" })];
    case "type_alias_statement": {
      const name = nameOfAlias(node);
      const value = lowerExpression({ ...c, isType: name !== undefined }, second!);
      return [name ? binding(c, node, name, unary(c, second!, "alias", value), true) : doing(c, node, value)];
    }
    case "pass_statement":
    case "global_statement":
    case "nonlocal_statement":
    case "future_import_statement":
    case "print_statement":
      return [];
    default:
      return [doing(c, node, lowerExpression(c, node))];
  }
}
