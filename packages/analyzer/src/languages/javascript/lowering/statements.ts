import type { Block, Case, Each, Handler, Repeat, Statement, Try } from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import { type Syntax, ts } from "../compiler.ts";
import type { Container } from "../semantics/links.ts";
import { lowerDeclaration, lowerVariables } from "./declarations.ts";
import { constantAt, lowerExpression, lowerOptional, unary } from "./expressions.ts";
import { at } from "./program.ts";
import { lowerBinding, lowerTarget } from "./targets.ts";

export function lowerBlock(file: Source, node: Container): Block {
  const statements = node.statements.map((statement) => lowerStatement(file, statement));
  return at<Block>(file, node, {
    kind: "block",
    statements: statements.filter((statement) => statement !== undefined),
  });
}

/** The body of a branch or a loop, which may be empty. */
function bodyOf(file: Source, node: Syntax.Statement): Statement {
  return lowerStatement(file, node) ?? at<Block>(file, node, { kind: "block", statements: [] });
}

function doing(file: Source, node: Syntax.Node, value: Syntax.Expression): Statement {
  return at<Statement>(file, node, { kind: "do", value: lowerExpression(file, value) });
}

function each(file: Source, node: Syntax.ForInOrOfStatement): Each {
  const { initializer, expression } = node;
  const declares = ts.isVariableDeclarationList(initializer);
  const declared = declares ? initializer.declarations[0]?.name : undefined;
  return at<Each>(file, node, {
    kind: "each",
    target: !declares
      ? lowerTarget(file, initializer)
      : declared
        ? lowerBinding(file, declared)
        : constantAt(file, initializer, undefined),
    declares,
    over: ts.isForInStatement(node) ? unary(file, expression, "keys", expression) : lowerExpression(file, expression),
    body: bodyOf(file, node.statement),
  });
}

function counted(file: Source, node: Syntax.ForStatement): Repeat {
  const { initializer: first } = node;
  return at<Repeat>(file, node, {
    kind: "repeat",
    first:
      first && (ts.isVariableDeclarationList(first) ? lowerVariables(file, first, first) : doing(file, first, first)),
    test: lowerOptional(file, node.condition),
    step: lowerOptional(file, node.incrementor),
    body: bodyOf(file, node.statement),
  });
}

function caseOf(file: Source, clause: Syntax.CaseOrDefaultClause): Case {
  const test = ts.isCaseClause(clause) ? lowerExpression(file, clause.expression) : undefined;
  const body = lowerBlock(file, clause);
  body.start = clause.statements.pos;
  return at<Case>(file, clause, { kind: "case", test, body });
}

function attempt(file: Source, node: Syntax.TryStatement): Try {
  const { catchClause: clause, finallyBlock } = node;
  const error = clause?.variableDeclaration?.name;
  return at<Try>(file, node, {
    kind: "try",
    body: lowerBlock(file, node.tryBlock),
    handlers: clause
      ? [
          at<Handler>(file, clause, {
            kind: "handler",
            target: error && lowerBinding(file, error),
            body: lowerBlock(file, clause.block),
          }),
        ]
      : [],
    cleanup: finallyBlock && lowerBlock(file, finallyBlock),
  });
}

function lowerStatement(file: Source, node: Syntax.Statement): Statement | undefined {
  const made = (fields: Parameters<typeof at<Statement>>[2]): Statement => at<Statement>(file, node, fields);
  if (ts.isExpressionStatement(node)) return doing(file, node, node.expression);
  if (ts.isBlock(node)) return lowerBlock(file, node);
  if (ts.isReturnStatement(node))
    return made({
      kind: "return",
      value: lowerOptional(file, node.expression),
      endsBody: ts.isFunctionLike(node.parent.parent),
    });
  if (ts.isIfStatement(node)) {
    const [test, yes] = [lowerExpression(file, node.expression), bodyOf(file, node.thenStatement)];
    return made({ kind: "if", test, yes, no: node.elseStatement && bodyOf(file, node.elseStatement) });
  }
  if (ts.isThrowStatement(node)) return made({ kind: "throw", value: lowerExpression(file, node.expression) });
  if (ts.isTryStatement(node)) return attempt(file, node);
  if (ts.isSwitchStatement(node)) {
    const cases = node.caseBlock.clauses.map((clause) => caseOf(file, clause));
    return made({ kind: "switch", subject: lowerExpression(file, node.expression), cases });
  }
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return each(file, node);
  if (ts.isForStatement(node)) return counted(file, node);
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
    const [test, body] = [lowerExpression(file, node.expression), bodyOf(file, node.statement)];
    return made({ kind: "repeat", test, body, testsLast: ts.isDoStatement(node) });
  }
  if (ts.isBreakOrContinueStatement(node))
    return made({ kind: "jump", to: ts.isBreakStatement(node) ? "break" : "continue", label: node.label?.text });
  if (ts.isLabeledStatement(node))
    return made({ kind: "labelled", label: node.label.text, body: bodyOf(file, node.statement) });
  return lowerDeclaration(file, node);
}
