import { variablesAssignedIn } from "../ir/assignments.ts";
import { type Each, ofKind, type Repeat } from "../ir/nodes.ts";
import { cellOf, contents, loosen, valueIn } from "../values/cells.ts";
import { both, since, withRole } from "../values/guards.ts";
import { LIMITS } from "../values/limits.ts";
import { anyItem, drawnAgain, elementsOf, forElement, isCertain } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import { type Split, splitOnTruth } from "../values/splits.ts";
import { type Element, type Guard, type ListValue, UNDEFINED, type Value } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { branch, type Frame, joinPaths, type JumpTarget, newFrame } from "./frames.ts";
import { wiresGraph } from "./functions.ts";
import { iterable } from "./literals.ts";
import { assign, declare } from "./patterns.ts";
import { execute } from "./statements.ts";

const ANY_LAPS: Element = { value: UNDEFINED, when: [], many: true };

class Loop {
  private readonly target: JumpTarget = { takes: "loop", breaks: [], continues: [] };

  constructor(
    private readonly m: Machine,
    private readonly node: Each | Repeat,
    private readonly frame: Frame,
  ) {}

  /** One lap. False when no path gets to the next. */
  lap(scope: Scope): boolean {
    const { m, frame, target } = this;
    frame.targets.push(target);
    const ends = branch(m, m.path, [], () => execute(m, this.node.body, scope, frame));
    frame.targets.pop();
    // Only the label of a loop is ever continued, and then that loop is the next one inside it.
    const labelled = frame.targets.at(-1)?.takes === "label" ? frame.targets.at(-1)!.continues.splice(0) : [];
    return joinPaths(m, [...ends, ...target.continues.splice(0), ...labelled]);
  }

  /** Any number of laps, over the items that an element stands for. */
  repeat(scope: Scope, element: Element, work: () => void): void {
    const { m, node, frame } = this;
    if (m.isWiring) {
      for (const name of variablesAssignedIn(node)) {
        const binding = scope.find(name);
        if (binding) loosen(m, binding.cell, node);
      }
    }
    const jumps = frame.targets.flatMap(({ breaks, continues }) => [breaks, continues]);
    const logs = [...jumps, frame.returns, this.target.breaks];
    const lengths = logs.map(({ length }) => length);
    forElement(m, { ...element, at: node }, work, () => logs.forEach((log, index) => (log.length = lengths[index]!)));
    // What follows runs only if no lap jumped to an outer label.
    if (jumps.some(({ length }, index) => length > lengths[index]!)) m.path = [...m.path, m.guard()];
  }

  /** A lap that may not happen, or may be left early. Either way, later laps are no longer certain. */
  maybeLap(when: Guard[], work: () => boolean): void {
    const { m } = this;
    const entry = m.path;
    const ends = branch(m, entry, when, work);
    const isStraight = ends.length > 0 && since(ends[0]!, both(entry, when)).length === 0;
    m.path = isStraight ? entry : [...entry, m.guard()];
  }

  finish(reachesEnd: boolean): boolean {
    return joinPaths(this.m, [...(reachesEnd ? [this.m.path] : []), ...this.target.breaks]);
  }
}

/** Gives a test of whether a list that a value is, or draws on, has been added to since. */
function growthOf(m: Machine, over: Value): () => boolean {
  const listsIn = (whole: Value): ListValue[] =>
    m
      .options(m.force(whole))
      .flatMap(({ value }) => (value.kind === "list" ? (value.draws?.on.flatMap(listsIn) ?? value) : []));
  const sizes = listsIn(over).map((list) => [list, list.elements.length] as const);
  return () => sizes.some(([list, size]) => list.elements.length > size);
}

function overElements(m: Machine, node: Each, outer: Scope, loop: Loop): boolean {
  const over = iterable(m, node.over, outer);
  const elements = elementsOf(m, over, node.over);
  const hasGrown = growthOf(m, over);
  const lap = (value: Value): boolean => {
    const scope = outer.child();
    if (node.declares) declare(m, node.target, value, scope);
    else assign(m, node.target, value, scope, node);
    return loop.lap(scope);
  };
  for (const element of elements) {
    if (m.fuel <= 0) {
      // The rest may be anything.
      m.starved++;
      loop.repeat(outer, ANY_LAPS, () => lap(m.unknown(node.over)));
      break;
    }
    if (element.many) loop.repeat(outer, element, () => lap(element.value));
    else if (!isCertain(element)) loop.maybeLap(element.when, () => lap(element.value));
    else if (!lap(element.value)) return loop.finish(false);
  }
  // Items that were added on the way get their laps too.
  const anyLater = (): Value => anyItem(m, elementsOf(m, drawnAgain(m, m.force(over)), node.over), node.over);
  if (hasGrown()) loop.repeat(outer, ANY_LAPS, () => lap(anyLater()));
  return loop.finish(true);
}

function whileTrue(m: Machine, node: Repeat, outer: Scope, loop: Loop): boolean {
  let scope = outer.child();
  const { first, test: condition, step } = node;
  if (first) execute(m, first, scope, newFrame());
  const test = (): Split => (condition ? splitOnTruth(m, evaluate(m, condition, scope)) : { yes: [] });
  if (node.testsLast && !loop.lap(scope)) return loop.finish(false);

  // Counting is worth its cost where it wires a graph. In a node, a few laps tell what all of them can do.
  const counts = m.isWiring || wiresGraph(m, node);
  const isEndless = !condition || ofKind(condition, "constant")?.value === true;
  for (let laps = 0; counts && !isEndless && laps < LIMITS.laps && m.fuel > 0; laps++) {
    const { yes, no } = test();
    if (!yes) return loop.finish(true);
    if (no) break;
    if (!loop.lap(scope)) return loop.finish(false);
    // Each lap has its own copy of the loop's variables, which closures hold on to.
    const next = outer.child();
    for (const [name, { cell }] of scope.bindings)
      next.bindings.set(name, { cell: cellOf(m, valueIn(m, contents(m, cell))) });
    scope = next;
    if (step) evaluate(m, step, scope);
  }
  loop.repeat(scope, ANY_LAPS, () => {
    const { yes } = test();
    if (!yes) return;
    m.path = both(
      m.path,
      yes.map((guard) => withRole(guard, "loop")),
    );
    if (loop.lap(scope) && step) evaluate(m, step, scope);
  });
  return loop.finish(!isEndless);
}

export function executeLoop(m: Machine, node: Each | Repeat, scope: Scope, frame: Frame): boolean {
  const loop = new Loop(m, node, frame);
  return node.kind === "each" ? overElements(m, node, scope, loop) : whileTrue(m, node, scope, loop);
}
