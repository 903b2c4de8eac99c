import type { Try } from "../ir/nodes.ts";
import { both, guardOn, negate } from "../values/guards.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import { handling, signalsFrom } from "../values/signals.ts";
import { EQUALS, SUBJECTS } from "../values/subjects.ts";
import type { Guard } from "../values/values.ts";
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

export function executeTry(m: Machine, node: Try, scope: Scope, frame: Frame): boolean {
  const entry = m.path;
  const thrown = node.handlers.length > 0 && !m.isWiring ? m.guard("catch") : undefined;
  m.attempts += Number(thrown !== undefined);
  const ends = branch(m, entry, thrown ? [negate(thrown)] : [], () => execute(m, node.body, scope, frame));
  m.attempts -= Number(thrown !== undefined);
  if (thrown) ends.push(...handle(m, node, both(entry, [thrown]), scope, frame));
  const continues = joinPaths(m, ends);
  if (!continues) m.path = entry;
  return (!node.cleanup || execute(m, node.cleanup, scope, frame)) && continues;
}
