import { remember } from "@contract-check/core";
import { enterFunction, resultsOf } from "../evaluator/calls.ts";
import { instantiate } from "../evaluator/classes.ts";
import type { Container } from "../evaluator/declarations.ts";
import { evaluate } from "../evaluator/expressions.ts";
import { LazyScope } from "../evaluator/lazy-scope.ts";
import type { Machine } from "../evaluator/machine.ts";
import { getMember } from "../evaluator/members.ts";
import { Module, moduleOf } from "../evaluator/modules.ts";
import { declare } from "../evaluator/patterns.ts";
import { unknownCall } from "../evaluator/placeholders.ts";
import type { Scope } from "../evaluator/scope.ts";
import { fileOf, type FunctionNode, hasModifier, isFunctionNode, plainName } from "../languages/javascript/syntax.ts";
import { type ClassValue, type Closure, OUTSIDE_ANY_RUN, type Value } from "../evaluator/values.ts";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";

/** Code that can be run on its own: a function, a class field, or a statement at the top of a module. */
export function unitOf(node: Syntax.Node): Syntax.Node {
  let unit = node.parent;
  while (!isFunctionNode(unit) && !ts.isPropertyDeclaration(unit) && !ts.isSourceFile(unit.parent)) unit = unit.parent;
  return unit;
}

export function isTopLevel(unit: Syntax.Node): boolean {
  return ts.isSourceFile(unit.parent) && !isFunctionNode(unit);
}

/** Runs code whose callers are not known, with placeholders for what they would give. */
export class Entrance {
  private readonly scopes = new Map<Syntax.Node, Scope>();
  private readonly instances = new Map<Syntax.Node, Value>();

  constructor(
    private readonly m: Machine,
    /** The class to make instances of, in the place of the one that declares a member. */
    private readonly heir?: Syntax.ClassLikeDeclaration,
  ) {}

  /** The value of an expression, evaluating only the declarations that it needs. */
  valueOf(expression: Syntax.Expression): Value {
    return this.afresh(() => this.m.force(evaluate(this.m, expression, this.scopeAround(expression))));
  }

  /** Makes an instance for a member of a class, which runs the constructor. */
  prepare(unit: Syntax.Node): void {
    this.afresh(() => this.receiverOf(unit));
  }

  run(unit: Syntax.Node): void {
    const { m } = this;
    if (isTopLevel(unit)) return this.moduleAround(unit).lazy.run(unit as Syntax.Statement);
    m.wanted.add(unit);
    this.afresh(() => {
      const receiver = this.receiverOf(unit);
      if (!isFunctionNode(unit))
        m.force(getMember(m, receiver!, plainName((unit as Syntax.PropertyDeclaration).name) ?? "", unit));
      else if (!ts.isConstructorDeclaration(unit)) resultsOf(this.closureOf(unit), unknownCall(m, unit), receiver);
    });
  }

  private afresh<T>(work: () => T): T {
    return this.m.within(OUTSIDE_ANY_RUN, work);
  }

  private moduleAround(node: Syntax.Node): Module {
    return moduleOf(this.m, fileOf(node).fileName) as Module;
  }

  private classOf(node: Syntax.ClassLikeDeclaration): ClassValue {
    return { kind: "class", node, scope: this.scopeAround(node) };
  }

  private closureOf(node: FunctionNode): Closure {
    return {
      kind: "function",
      node,
      scope: this.scopeAround(node),
      home: ts.isClassLike(node.parent) ? this.classOf(node.parent) : undefined,
    };
  }

  private receiverOf(member: Syntax.Node): Value | undefined {
    const { m } = this;
    const owner = member.parent;
    if (ts.isObjectLiteralExpression(owner)) return evaluate(m, owner, this.scopeAround(owner));
    if (!ts.isClassLike(owner)) return undefined;
    const type = this.classOf(this.heir ?? owner);
    return hasModifier(member, Kind.StaticKeyword)
      ? type
      : remember(this.instances, this.heir ?? owner, () => m.under([], () => instantiate(type, unknownCall(m, owner))));
  }

  private scopeAround(node: Syntax.Node): Scope {
    const opens = (outer: Syntax.Node): boolean =>
      "statements" in outer ||
      isFunctionNode(outer) ||
      ts.isPropertyDeclaration(outer) ||
      ts.isIterationStatement(outer, false);
    let outer = node.parent;
    while (!opens(outer)) outer = outer.parent;
    return ts.isSourceFile(outer)
      ? this.moduleAround(outer).scope
      : remember(this.scopes, outer, () => this.scopeInside(outer));
  }

  private scopeInside(node: Syntax.Node): Scope {
    const { m } = this;
    if (isFunctionNode(node)) return enterFunction(this.closureOf(node), unknownCall(m, node), this.receiverOf(node));
    const scope = this.scopeAround(node).child();
    const { initializer } = node as Syntax.ForOfStatement;
    if ("statements" in node) new LazyScope(m, scope, node as Container);
    else if (ts.isPropertyDeclaration(node)) scope.self = this.receiverOf(node);
    else if (initializer && ts.isVariableDeclarationList(initializer)) {
      for (const { name } of initializer.declarations) declare(m, name, m.unknown(name), scope);
    }
    return scope;
  }
}
