import { remember } from "@contract-check/core";
import { evaluate } from "../evaluator/expressions.ts";
import { enterFunction, resultsOf } from "../evaluator/functions.ts";
import { LazyScope } from "../evaluator/lazy-scope.ts";
import { getMember } from "../evaluator/members.ts";
import { declare } from "../evaluator/patterns.ts";
import {
  type ClassNode,
  type Expression,
  type Field,
  type FunctionNode,
  type Node,
  ofKind,
  type Statement,
  type Target,
} from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import { ancestorsOf } from "../ir/walk.ts";
import type { Machine } from "../values/machine.ts";
import { unknownCall } from "../values/placeholders.ts";
import type { Scope } from "../values/scope.ts";
import type { Module } from "../values/semantics.ts";
import { type ClassValue, type Closure, OUTSIDE_ANY_RUN, type Value } from "../values/values.ts";

/** Code that can be run on its own: a function, a field of a class, or a statement at the top of a module. */
export type Unit = FunctionNode | Field | Statement;

export function unitOf(place: Place): Unit {
  const ancestors = ancestorsOf(place);
  return (ancestors.find(({ kind }) => kind === "function" || kind === "field") ?? ancestors.at(-2)) as Unit;
}

export function isTopLevel(unit: Unit | ClassNode): unit is Statement {
  return unit.kind !== "function" && unit.kind !== "field" && unit.kind !== "class";
}

/** The class that a unit is a member of. */
export function classAround(unit: Node): ClassNode | undefined {
  return ofKind(ancestorsOf(unit)[0], "class");
}

const OPENS_SCOPE = new Set<Node["kind"]>(["block", "function", "field", "each", "repeat"]);

/** Runs code whose callers are not known, with placeholders for what they would give. */
export class Entrance {
  private readonly scopes = new Map<Node, Scope>();
  private readonly instances = new Map<ClassNode, Value>();

  constructor(
    private readonly m: Machine,
    /** The class to make instances of, in the place of the one that declares a member. */
    private readonly heir?: ClassNode,
  ) {}

  /** The value of an expression, evaluating only the declarations that it needs. */
  valueOf(expression: Expression): Value {
    return this.afresh(() => this.m.force(evaluate(this.m, expression, this.scopeAround(expression))));
  }

  /** Makes an instance for a member of a class, which runs the constructor. */
  prepare(unit: Unit): void {
    this.afresh(() => this.receiverOf(unit));
  }

  run(unit: Unit): void {
    const { m } = this;
    if (isTopLevel(unit)) return this.moduleAround(unit).run(unit);
    m.wanted.add(unit);
    this.afresh(() => {
      const receiver = this.receiverOf(unit);
      if (unit.kind === "field") m.force(getMember(m, receiver!, unit.name ?? "", unit));
      else if (unit.role !== "constructor") resultsOf(this.closureOf(unit), unknownCall(m, unit), receiver);
    });
  }

  /** Makes all that a function needs, and gives the work of calling it, for a run to do. */
  opened(unit: FunctionNode | Field): () => Value[] {
    const { m } = this;
    const receiver = this.afresh(() => this.receiverOf(unit));
    if (unit.kind === "field") return () => (unit.value ? [evaluate(m, unit.value, this.scopeAround(unit.value))] : []);
    const closure = this.afresh(() => this.closureOf(unit));
    return () => resultsOf(closure, unknownCall(m, unit), receiver).map(({ value }) => value);
  }

  private afresh<T>(work: () => T): T {
    return this.m.within(OUTSIDE_ANY_RUN, work);
  }

  private moduleAround({ file }: Place): Module {
    return this.m.moduleOf(file.path) as Module;
  }

  private classOf(node: ClassNode): ClassValue {
    return { kind: "class", node, scope: this.scopeAround(node) };
  }

  private closureOf(node: FunctionNode): Closure {
    const owner = classAround(node);
    const bound = node.takesSelf ? [this.receiverOf(node)!] : undefined;
    return { kind: "function", node, scope: this.scopeAround(node), home: owner && this.classOf(owner), bound };
  }

  private receiverOf(member: Unit): Value | undefined {
    const { m } = this;
    if (isTopLevel(member)) return undefined;
    const [owner, record] = ancestorsOf(member);
    const isMethod = member.kind === "function" && member.role !== "inline" && member.role !== "anonymous";
    if (isMethod && record?.kind === "record") return evaluate(m, record, this.scopeAround(record));
    if (owner?.kind !== "class") return undefined;
    const type = this.classOf(this.heir ?? owner);
    const make = (): Value => m.under([], () => m.semantics.instantiate(type, unknownCall(m, owner)));
    return member.isStatic ? type : remember(this.instances, this.heir ?? owner, make);
  }

  private scopeAround(place: Place): Scope {
    const ancestors = ancestorsOf(place);
    const outer = ancestors.find(({ kind }) => OPENS_SCOPE.has(kind));
    return !outer || outer === ancestors.at(-1)
      ? this.moduleAround(place).scope
      : remember(this.scopes, outer, () => this.scopeInside(outer));
  }

  private scopeInside(node: Node): Scope {
    const { m } = this;
    if (node.kind === "function")
      return enterFunction(this.closureOf(node), unknownCall(m, node), this.receiverOf(node));
    const scope = this.scopeAround(node).child(node);
    if (node.kind === "block") new LazyScope(m, scope, node);
    else if (node.kind === "field") scope.self = this.receiverOf(node);
    else for (const target of loopVariables(node)) declare(m, target, m.unknown(target), scope);
    return scope;
  }
}

function loopVariables(loop: Node): Target[] {
  if (loop.kind === "each") return loop.declares ? [loop.target] : [];
  return ofKind(ofKind(loop, "repeat")?.first, "declare")?.declarators.map(({ target }) => target) ?? [];
}
