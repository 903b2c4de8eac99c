import type { Try } from "../ir/nodes.ts";
import { store } from "../values/cells.ts";
import { both, guardOn, negate, since } from "../values/guards.ts";
import { type Journal, recording } from "../values/journal.ts";
import { asAlternatives } from "../values/laps.ts";
import { changeList } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import { handling, signalsFrom } from "../values/signals.ts";
import { EQUALS, SUBJECTS } from "../values/subjects.ts";
import type { Element, Guard } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { branch, type Frame, joinPaths } from "./frames.ts";
import { declare } from "./patterns.ts";
import { execute } from "./statements.ts";

/** Runs the handlers of a `try`, and gives the paths that get to their ends. */
function handle(m: Machine, node: Try, entry: Guard[], scope: Scope, frame: Frame): Guard[][] {
  let signals = signalsFrom(m, node.body);
  const which = SUBJECTS.fresh();
  return node.handlers.flatMap((handler, index) => {
    const { type, target, body } = handler;
    const taken = signals.filter(
      (signal) => !type || m.semantics.catches(m, m.force(evaluate(m, type, scope)), signal),
    );
    signals = signals.filter((signal) => !taken.includes(signal));
    const inner = scope.child();
    const error = m.unknown(target ?? handler);
    if (target) declare(m, target, error, inner);
    const when = node.handlers.length > 1 ? [guardOn(which, true, EQUALS.alternative(index))] : [];
    return handling(m, taken, handler, error, () => branch(m, entry, when, () => execute(m, body, inner, frame)));
  });
}

/** A block can be left by an error at any point, so each of its changes may or may not have been made by then. */
function allowForPartialWork(m: Machine, journal: Journal, thrown: Guard): void {
  const isOfThisBlock = ({ subject }: Guard): boolean => subject === thrown.subject;
  m.under([thrown], () => {
    for (const [cell, stored] of journal.stored) {
      const distinct = [...new Map(stored.map((option) => [option.value, option])).values()];
      m.under([m.guard()], () => store(m, cell, asAlternatives(distinct)));
    }
    for (const list of journal.lists.keys()) {
      const maybe = (element: Element): Element => ({
        ...element,
        when: [...since(m.path, list.born.path), m.guard()],
      });
      changeList(m, list, {
        elements: list.elements.flatMap((element) =>
          !element.when.some(isOfThisBlock)
            ? [element]
            : element.many
              ? [{ ...element, when: [] }]
              : [element, maybe(element)],
        ),
      });
    }
  });
}

function attempt(m: Machine, node: Try, scope: Scope, frame: Frame): Guard[][] {
  const entry = m.path;
  const work = (): boolean => execute(m, node.body, scope, frame);
  if (m.isWiring || (node.handlers.length === 0 && m.attempts === 0)) return branch(m, entry, [], work);
  const thrown = m.guard("catch");
  const ends: Guard[][] = [];
  m.attempts++;
  const journal = recording(m, () => ends.push(...branch(m, entry, [negate(thrown)], work)));
  m.attempts--;
  m.path = entry;
  allowForPartialWork(m, journal, thrown);
  return [...ends, ...handle(m, node, both(entry, [thrown]), scope, frame)];
}

export function executeTry(m: Machine, node: Try, scope: Scope, frame: Frame): boolean {
  const entry = m.path;
  frame.cleanups += Number(node.cleanup !== undefined);
  const ends = attempt(m, node, scope, frame);
  if (!node.cleanup) return joinPaths(m, ends);
  frame.cleanups--;
  // It runs on every path, also on those that have returned or thrown.
  const [after] = branch(m, entry, [], () => execute(m, node.cleanup!, scope, frame));
  return (
    after !== undefined &&
    joinPaths(
      m,
      ends.map((end) => both(end, after)),
    )
  );
}
