import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { cellOf } from "./cells.ts";
import { evaluate } from "./expressions.ts";
import { both, common, negate } from "./guards.ts";
import { elementsOf } from "./lists.ts";
import { executeLoop } from "./loops.ts";
import type { Machine } from "./machine.ts";
import { copyObject, setProperty } from "./objects.ts";
import { declare, destructure } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { plainName, unwrap } from "../languages/javascript/syntax.ts";
import { mayBeObject, splitOnEquality, splitOnTruth } from "./tests.ts";
import { constant, type Guard, numberOf, type Option, UNDEFINED, type Value } from "./values.ts";

/** Where `break` and `continue` lead, with the paths that have taken them. */
export interface JumpTarget {
  label?: string;
  takes: "loop" | "switch" | "label";
  breaks: Guard[][];
  continues: Guard[][];
}

const LONGEST_PATH = 32;

/** One function call. */
export interface Frame {
  entry: Guard[];
  returns: Option[];
  targets: JumpTarget[];
}

export function newFrame(entry: Guard[] = []): Frame {
  return { entry, returns: [], targets: [] };
}

export function isConstant(declaration: Syntax.VariableDeclaration): boolean {
  return (declaration.parent.flags & ts.NodeFlags.Constant) !== 0;
}

/** Goes on with what the paths that got here have in common. False when none did. */
export function joinPaths(m: Machine, paths: Guard[][]): boolean {
  if (paths.length > 0) m.path = common(paths);
  return paths.length > 0;
}

/** Runs code on one side of a test, and gives its path if it gets to the end. */
export function branch(m: Machine, entry: Guard[], when: Guard[] | undefined, work: () => boolean): Guard[][] {
  if (!when) return [];
  m.path = both(entry, when);
  return work() ? [m.path] : [];
}

export function declaredValue(
  m: Machine,
  node: Syntax.FunctionDeclaration | Syntax.ClassDeclaration | Syntax.EnumDeclaration,
  scope: Scope,
): Value {
  if (ts.isFunctionDeclaration(node)) return { kind: "function", node, scope };
  if (ts.isClassDeclaration(node)) return { kind: "class", node, scope };
  const members = m.object(node);
  let next = 0;
  for (const { name, initializer } of node.members) {
    const value = initializer ? m.force(evaluate(m, initializer, scope)) : constant(next);
    next = (numberOf(value) ?? next) + 1;
    setProperty(m, members, plainName(name) ?? "", value);
  }
  return members;
}

export function declareAll(m: Machine, list: Syntax.VariableDeclarationList, scope: Scope): void {
  const home = list.flags & ts.NodeFlags.BlockScoped ? scope : scope.functionScope;
  for (const declaration of list.declarations) {
    const value = declaration.initializer ? evaluate(m, declaration.initializer, scope) : UNDEFINED;
    const assignableIn = isConstant(declaration) ? undefined : list.parent.parent;
    destructure(m, declaration.name, value, scope, (name, piece) =>
      home.bindings.set(name, { cell: cellOf(m, piece), assignableIn }),
    );
  }
}

/** An early return keeps its object as it is now: the code after it goes on to change the same variable. */
function snapshot(m: Machine, value: Value, returned: Syntax.Expression, frame: Frame): Value {
  if (m.path === frame.entry || !ts.isIdentifier(unwrap(returned))) return value;
  if (value.kind === "unknown" && value.origin && !mayBeObject(m, value))
    return { ...value, scalar: value.scalar ?? "text" };
  const isLocal = (value.kind === "object" || value.kind === "list") && m.run !== undefined && !m.isShared(value);
  const isLast = ts.isFunctionLike(returned.parent.parent.parent);
  if (!isLocal || isLast) return value;
  if (value.kind === "list")
    return m.list(elementsOf(m, value), { subject: value.subject, edited: value.edited, isSet: value.isSet });
  return value.instanceOf || value.source?.isRoot ? value : copyObject(m, value);
}

function executeSwitch(m: Machine, node: Syntax.SwitchStatement, outer: Scope, frame: Frame): boolean {
  const subject = evaluate(m, node.expression, outer);
  const scope = outer.child();
  const { clauses } = node.caseBlock;
  const target: JumpTarget = { takes: "switch", breaks: [], continues: [] };
  const runFrom = (start: number) => (): boolean =>
    start < 0 || clauses.slice(start).every((clause) => executeAll(m, clause, scope, frame));
  const ends: Guard[][] = [];
  let unmatched: Guard[] | undefined = m.path;
  frame.targets.push(target);
  for (const [index, clause] of clauses.entries()) {
    if (!unmatched || ts.isDefaultClause(clause)) continue;
    m.path = unmatched;
    const { yes, no } = splitOnEquality(m, subject, evaluate(m, clause.expression, scope));
    ends.push(...branch(m, unmatched, yes, runFrom(index)));
    unmatched = no && both(unmatched, no);
  }
  if (unmatched) ends.push(...branch(m, unmatched, [], runFrom(clauses.findIndex(ts.isDefaultClause))));
  frame.targets.pop();
  return joinPaths(m, [...ends, ...target.breaks]);
}

function executeTry(
  m: Machine,
  { tryBlock, catchClause, finallyBlock }: Syntax.TryStatement,
  scope: Scope,
  frame: Frame,
): boolean {
  const entry = m.path;
  // Wiring is taken to succeed. A node's `catch` is one of its ways to return.
  const thrown = catchClause && m.run ? m.guard("catch") : undefined;
  const ends = branch(m, entry, thrown ? [negate(thrown)] : [], () => execute(m, tryBlock, scope, frame));
  if (catchClause && thrown) {
    const caught = scope.child();
    const error = catchClause.variableDeclaration;
    if (error) declare(m, error.name, m.unknown(error), caught);
    ends.push(...branch(m, entry, [thrown], () => execute(m, catchClause.block, caught, frame)));
  }
  const continues = joinPaths(m, ends);
  if (!continues) m.path = entry;
  return (!finallyBlock || execute(m, finallyBlock, scope, frame)) && continues;
}

function jump(m: Machine, node: Syntax.BreakOrContinueStatement, frame: Frame): false {
  const isBreak = node.kind === Kind.BreakStatement;
  const target = frame.targets.findLast(({ label, takes }) =>
    node.label ? label === node.label.text : takes === "loop" || (isBreak && takes === "switch"),
  );
  (isBreak ? target?.breaks : target?.continues)?.push(m.path);
  return false;
}

export function executeAll(
  m: Machine,
  { statements }: { statements: readonly Syntax.Statement[] },
  scope: Scope,
  frame: Frame,
): boolean {
  for (const statement of statements) {
    if (ts.isFunctionDeclaration(statement) && statement.name && statement.body) {
      declare(m, statement.name, declaredValue(m, statement, scope), scope);
    }
  }
  return statements.every((statement) => execute(m, statement, scope, frame));
}

/** Runs a statement on the current path. False when no path gets past it. */
export function execute(m: Machine, node: Syntax.Statement, scope: Scope, frame: Frame): boolean {
  if (ts.isExpressionStatement(node)) evaluate(m, node.expression, scope);
  else if (ts.isVariableStatement(node)) declareAll(m, node.declarationList, scope);
  else if (ts.isBlock(node)) return executeAll(m, node, scope.child(), frame);
  else if (ts.isReturnStatement(node)) {
    const value = node.expression
      ? snapshot(m, evaluate(m, node.expression, scope), node.expression, frame)
      : UNDEFINED;
    frame.returns.push({ value, when: m.path, at: node.expression ?? node });
    return false;
  } else if (ts.isIfStatement(node)) {
    const { yes, no } = splitOnTruth(m, evaluate(m, node.expression, scope));
    const entry = m.path;
    const taken = branch(m, entry, yes, () => execute(m, node.thenStatement, scope, frame));
    const other = branch(m, entry, no, () => !node.elseStatement || execute(m, node.elseStatement, scope, frame));
    const continues = joinPaths(m, [...taken, ...other]);
    // What early exits have ruled out is only nice to know, and every guard slows down all later tests.
    if (entry.length > LONGEST_PATH) m.path = entry;
    return continues;
  } else if (ts.isThrowStatement(node)) {
    evaluate(m, node.expression, scope);
    return false;
  } else if (ts.isTryStatement(node)) return executeTry(m, node, scope, frame);
  else if (ts.isSwitchStatement(node)) return executeSwitch(m, node, scope, frame);
  else if (ts.isIterationStatement(node, false)) return executeLoop(m, node, scope, frame);
  else if (ts.isBreakOrContinueStatement(node)) return jump(m, node, frame);
  else if (ts.isLabeledStatement(node)) {
    const target: JumpTarget = { label: node.label.text, takes: "label", breaks: [], continues: [] };
    frame.targets.push(target);
    const ends = branch(m, m.path, [], () => execute(m, node.statement, scope, frame));
    frame.targets.pop();
    return joinPaths(m, [...ends, ...target.breaks]);
  } else if ((ts.isClassDeclaration(node) || ts.isEnumDeclaration(node)) && node.name) {
    declare(m, node.name, declaredValue(m, node, scope), scope);
  }
  return true;
}
