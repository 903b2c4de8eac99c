import { isVariable } from "../ir/declarations.ts";
import { type Block, type Declare, type Return, type Statement, type Switch, ungrouped } from "../ir/nodes.ts";
import { leave } from "../values/exits.ts";
import { both } from "../values/guards.ts";
import { LIMITS } from "../values/limits.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { copyObject } from "../values/objects.ts";
import type { Scope } from "../values/scope.ts";
import { mayBeObject, splitOnEquality, splitOnTruth } from "../values/splits.ts";
import { isScalar } from "../values/unknowns.ts";
import { type Guard, UNDEFINED, type Value } from "../values/values.ts";
import { executeTry } from "./attempts.ts";
import { evaluate } from "./expressions.ts";
import { branch, type Frame, joinPaths, jump, type JumpTarget } from "./frames.ts";
import { executeLoop } from "./loops.ts";
import { narrow } from "./narrowing.ts";
import { declare } from "./patterns.ts";

function executeDeclare(m: Machine, node: Declare, scope: Scope): void {
  const home = node.form === "function-variable" ? scope.functionScope : scope;
  const assignableIn = isVariable(node) ? home.code : undefined;
  for (const { target, value } of node.declarators)
    declare(m, target, value ? evaluate(m, value, scope) : UNDEFINED, scope, assignableIn, home);
}

/** An early return keeps its object as it is now: the code after it goes on to change the same variable. */
function snapshot(m: Machine, value: Value, node: Return, frame: Frame): Value {
  if (m.path === frame.entry || frame.cleanups > 0 || ungrouped(node.value)?.kind !== "name") return value;
  if (value.kind === "unknown" && value.origin && !mayBeObject(m, value))
    return isScalar(value) ? value : { ...value, shape: "text" };
  const isLocal = (value.kind === "object" || value.kind === "list") && !m.isWiring && !m.isShared(value);
  // What the function was given has other names, which must go on meaning the same thing.
  if (!isLocal || node.endsBody || value.born.time < frame.start) return value;
  if (value.kind === "list")
    return m.list(elementsOf(m, value), { subject: value.subject, edited: value.edited, form: value.form });
  return value.instanceOf || value.source?.isRoot ? value : copyObject(m, value);
}

function executeSwitch(m: Machine, node: Switch, outer: Scope, frame: Frame): boolean {
  const subject = evaluate(m, node.subject, outer);
  const scope = outer.child(node);
  const { cases } = node;
  const target: JumpTarget = { takes: "switch", breaks: [], continues: [] };
  const runFrom = (start: number) => (): boolean =>
    start < 0 || cases.slice(start).every(({ body }) => executeAll(m, body, scope, frame));
  const ends: Guard[][] = [];
  let unmatched: Guard[] | undefined = m.path;
  frame.targets.push(target);
  for (const [index, { test }] of cases.entries()) {
    if (!unmatched || !test) continue;
    m.path = unmatched;
    const { yes, no } = splitOnEquality(m, subject, evaluate(m, test, scope));
    ends.push(...branch(m, unmatched, yes, runFrom(index)));
    unmatched = no && both(unmatched, no);
  }
  if (unmatched) ends.push(...branch(m, unmatched, [], runFrom(cases.findIndex(({ test }) => !test))));
  frame.targets.pop();
  return joinPaths(m, [...ends, ...target.breaks]);
}

export function executeAll(m: Machine, { statements }: Block, scope: Scope, frame: Frame): boolean {
  for (const statement of statements)
    if (statement.kind === "declare" && statement.form === "hoisted") executeDeclare(m, statement, scope);
  return statements.every((statement) => execute(m, statement, scope, frame));
}

/** Runs a statement on the current path. False when no path gets past it. */
export function execute(m: Machine, node: Statement, scope: Scope, frame: Frame): boolean {
  switch (node.kind) {
    case "do":
      evaluate(m, node.value, scope);
      return true;
    case "throw":
      for (const { value } of m.options(evaluate(m, node.value, scope))) {
        m.run?.thrown.add(value);
        m.run?.thrownOn.getOrInsert(value, []).push(m.path);
      }
      return false;
    case "declare":
      if (node.form !== "hoisted") executeDeclare(m, node, scope);
      return true;
    case "block":
      return executeAll(m, node, scope.child(node), frame);
    case "return": {
      const value = node.value ? snapshot(m, evaluate(m, node.value, scope), node, frame) : UNDEFINED;
      // Nothing sees what a node changes after its own end.
      const isFinal = node.endsBody || (m.stack.length <= 1 && frame.cleanups === 0);
      frame.returns.push({ value, when: isFinal ? m.path : leave(m), at: node.value ?? node });
      return false;
    }
    case "if": {
      const { yes, no } = splitOnTruth(m, evaluate(m, node.test, scope));
      const entry = m.path;
      const side = (passed: boolean, body: Statement | undefined) => (): boolean => {
        if (yes && no) narrow(m, node.test, passed, scope);
        return !body || execute(m, body, scope, frame);
      };
      const taken = branch(m, entry, yes, side(true, node.yes));
      const other = branch(m, entry, no, side(false, node.no));
      const continues = joinPaths(m, [...taken, ...other]);
      if (entry.length > LIMITS.path) m.path = entry;
      return continues;
    }
    case "try":
      return executeTry(m, node, scope, frame);
    case "switch":
      return executeSwitch(m, node, scope, frame);
    case "each":
    case "repeat":
      return executeLoop(m, node, scope, frame);
    case "jump":
      return jump(m, node, frame);
    case "labelled": {
      const target: JumpTarget = { label: node.label, takes: "label", breaks: [], continues: [] };
      frame.targets.push(target);
      const ends = branch(m, m.path, [], () => execute(m, node.body, scope, frame));
      frame.targets.pop();
      return joinPaths(m, [...ends, ...target.breaks]);
    }
  }
}
