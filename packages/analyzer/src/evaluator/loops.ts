import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { assignedIn } from "./assignments.ts";
import { cellOf, contents, loosen, valueIn } from "./cells.ts";
import { evaluate } from "./expressions.ts";
import { both, withRole } from "./guards.ts";
import { elementsOf, isCertain } from "./lists.ts";
import type { Machine } from "./machine.ts";
import { openPart, propertiesOf } from "./objects.ts";
import { assign, declare } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { branch, declareAll, execute, type Frame, joinPaths, type JumpTarget } from "./statements.ts";
import { wiresGraph } from "../languages/javascript/syntax.ts";
import { splitOnTruth } from "./tests.ts";
import { constant, type Element, type Guard, type Value } from "./values.ts";

const MOST_ROUNDS = 10_000;

/** The keys of a value, as `for…in` and `Object.keys` give them. */
export function keyElements(m: Machine, value: Value, at: Syntax.Node): Element[] {
  const unlisted = (): Element => ({ value: m.unknown(at, { scalar: "text" }), when: [], many: true });
  if (value.kind !== "object") return [unlisted()];
  value.source?.root.observer?.escape();
  if (value.source) return [unlisted()];
  const keys = propertiesOf(m, value).map(([key, options]): Element => ({
    value: constant(key),
    when: options.length > 1 ? [m.guard()] : [],
  }));
  return openPart(m, value) || (keys.length === 0 && m.isShared(value)) ? [...keys, unlisted()] : keys;
}

class Loop {
  private readonly target: JumpTarget = { takes: "loop", breaks: [], continues: [] };

  constructor(
    private readonly m: Machine,
    private readonly node: Syntax.IterationStatement,
    private readonly frame: Frame,
  ) {}

  /** One round. False when no path gets to the next. */
  round(scope: Scope): boolean {
    const { m, frame, target } = this;
    frame.targets.push(target);
    const ends = branch(m, m.path, [], () => execute(m, this.node.statement, scope, frame));
    frame.targets.pop();
    const label = ts.isLabeledStatement(this.node.parent) ? frame.targets.at(-1) : undefined;
    return joinPaths(m, [...ends, ...target.continues.splice(0), ...(label?.continues.splice(0) ?? [])]);
  }

  /** One round that stands for any number of them, so what the loop assigns may already have changed. */
  anyRounds(scope: Scope, when: Guard[], work: () => void): void {
    const { m, node } = this;
    for (const name of assignedIn(node).keys()) {
      const binding = scope.find(name);
      if (binding) loosen(m, binding.cell, node);
    }
    const jumps = (): number =>
      this.frame.targets.reduce((count, { breaks, continues }) => count + breaks.length + continues.length, 0);
    const before = jumps();
    m.under([...when, m.guard("loop")], work);
    // What follows runs only if no round jumped to an outer label.
    if (jumps() > before) m.path = [...m.path, m.guard()];
  }

  finish(reachesEnd: boolean): boolean {
    return joinPaths(this.m, [...(reachesEnd ? [this.m.path] : []), ...this.target.breaks]);
  }
}

function overElements(m: Machine, node: Syntax.ForInOrOfStatement, outer: Scope, loop: Loop): boolean {
  const collection = evaluate(m, node.expression, outer);
  const elements = ts.isForOfStatement(node)
    ? elementsOf(m, collection, node.expression)
    : keyElements(m, m.force(collection), node.expression);
  const round = (value: Value): boolean => {
    const scope = outer.child();
    const { initializer } = node;
    if (!ts.isVariableDeclarationList(initializer)) assign(m, initializer, value, scope, node);
    else if (initializer.declarations[0]) declare(m, initializer.declarations[0].name, value, scope);
    return loop.round(scope);
  };
  for (const element of elements) {
    if (m.fuel <= 0) {
      // The rest may be anything.
      m.starved++;
      loop.anyRounds(outer, [], () => round(m.unknown(node.expression)));
      break;
    }
    if (element.many) loop.anyRounds(outer, element.when, () => round(element.value));
    else if (!isCertain(element)) m.under(element.when, () => round(element.value));
    else if (!round(element.value)) return loop.finish(false);
  }
  return loop.finish(true);
}

function whileTrue(
  m: Machine,
  node: Syntax.ForStatement | Syntax.WhileStatement | Syntax.DoStatement,
  outer: Scope,
  loop: Loop,
): boolean {
  let scope = outer.child();
  const { initializer, condition, incrementor } = ts.isForStatement(node)
    ? node
    : { initializer: undefined, condition: node.expression, incrementor: undefined };
  if (initializer && ts.isVariableDeclarationList(initializer)) declareAll(m, initializer, scope);
  else if (initializer) evaluate(m, initializer, scope);
  const test = (): ReturnType<typeof splitOnTruth> =>
    condition ? splitOnTruth(m, evaluate(m, condition, scope)) : { yes: [] };
  if (ts.isDoStatement(node) && !loop.round(scope)) return loop.finish(false);

  // Counting is worth its cost where it wires a graph. In a node, one round tells what all of them can do.
  const counts = condition !== undefined && (!m.run || wiresGraph(node));
  const isEndless = !condition || condition.kind === ts.SyntaxKind.TrueKeyword;
  for (let rounds = 0; counts && !isEndless && rounds < MOST_ROUNDS && m.fuel > 0; rounds++) {
    const { yes, no } = test();
    if (!yes) return loop.finish(true);
    if (no) break;
    if (!loop.round(scope)) return loop.finish(false);
    // Each round has its own copy of the loop's variables, which closures hold on to.
    const next = outer.child();
    for (const [name, { cell }] of scope.bindings)
      next.bindings.set(name, { cell: cellOf(m, valueIn(m, contents(m, cell))) });
    scope = next;
    if (incrementor) evaluate(m, incrementor, scope);
  }
  loop.anyRounds(scope, [], () => {
    const { yes } = test();
    if (!yes) return;
    m.path = both(
      m.path,
      yes.map((guard) => withRole(guard, "loop")),
    );
    if (loop.round(scope) && incrementor) evaluate(m, incrementor, scope);
  });
  return loop.finish(!isEndless);
}

export function executeLoop(m: Machine, node: Syntax.IterationStatement, scope: Scope, frame: Frame): boolean {
  const loop = new Loop(m, node, frame);
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return overElements(m, node, scope, loop);
  return whileTrue(m, node as Syntax.ForStatement | Syntax.WhileStatement | Syntax.DoStatement, scope, loop);
}
