import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { callFunction, callOf, resultsOf } from "./calls.ts";
import { cellOf, contents, lazyCell, valueIn } from "./cells.ts";
import { evaluate } from "./expressions.ts";
import type { Machine } from "./machine.ts";
import { getMember } from "./members.ts";
import { ownProperty, setProperty } from "./objects.ts";
import { placeholder } from "./placeholders.ts";
import type { Scope } from "./scope.ts";
import { hasModifier, isFunctionNode, plainName } from "../languages/javascript/syntax.ts";
import { fact, subjectOf } from "./tests.ts";
import { callUnknown } from "./unknown-calls.ts";
import {
  type Call,
  type ClassValue,
  constant,
  type ObjectValue,
  OUTSIDE_ANY_RUN,
  UNDEFINED,
  type Value,
} from "./values.ts";

const LONGEST_LINEAGE = 20;

function parentOf(m: Machine, { node, scope }: ClassValue): Value | undefined {
  const base = node.heritageClauses?.find((clause) => clause.token === Kind.ExtendsKeyword)?.types[0];
  return base && m.force(evaluate(m, base.expression, scope));
}

/** A class and its ancestors in the project, and the ancestor beyond them if there is one. */
function lineageOf(m: Machine, type: ClassValue): { classes: ClassValue[]; base?: Value } {
  const classes = [type];
  let base = parentOf(m, type);
  for (; base?.kind === "class" && classes.length < LONGEST_LINEAGE; base = parentOf(m, base)) classes.push(base);
  return { classes, base };
}

function methodOf(m: Machine, type: ClassValue, receiver: Value, key: string, at: Syntax.Node): Value | undefined {
  const isStatic = receiver.kind === "class";
  for (
    let home: Value | undefined = type, depth = 0;
    home?.kind === "class" && depth < LONGEST_LINEAGE;
    home = parentOf(m, home), depth++
  ) {
    for (const node of home.node.members) {
      if (plainName(node.name) !== key || !isFunctionNode(node) || ts.isSetAccessorDeclaration(node)) continue;
      if (hasModifier(node, Kind.StaticKeyword) !== isStatic) continue;
      // A method that is passed on without `bind` is judged by what it would do with its instance.
      const method: Value = { kind: "function", node, scope: home.scope, home, self: receiver };
      return ts.isGetAccessorDeclaration(node) ? callFunction(method, callOf(m, at, [])) : method;
    }
  }
  return undefined;
}

export function classMember(m: Machine, type: ClassValue, instance: ObjectValue, key: string, at: Syntax.Node): Value {
  return methodOf(m, type, instance, key, at) ?? m.unknown(at);
}

function addFields(m: Machine, type: ClassValue, target: ObjectValue, self: Value): void {
  const scope = type.scope.child();
  [scope.self, scope.home] = [self, type];
  for (const field of type.node.members) {
    const name = plainName(field.name);
    if (!ts.isPropertyDeclaration(field) || name === undefined) continue;
    if (hasModifier(field, Kind.StaticKeyword) !== (self.kind === "class")) continue;
    const { initializer } = field;
    // A field with a decorator or a `!` is filled in from outside, as by dependency injection.
    const isInjected = field.exclamationToken !== undefined || hasModifier(field, Kind.Decorator);
    if (initializer)
      target.cells.set(
        name,
        lazyCell(m, target.born, () => evaluate(m, initializer, scope), field),
      );
    else if (!target.cells.has(name)) {
      const value =
        isInjected || !(field.questionToken || self.kind === "class")
          ? { ...placeholder(m, field, scope), stale: true }
          : UNDEFINED;
      target.cells.set(name, cellOf(m, value, target.born));
    }
  }
}

export function staticMember(m: Machine, type: ClassValue, key: string, at: Syntax.Node): Value {
  if (!type.statics) {
    type.statics = { ...m.object(type.node), born: OUTSIDE_ANY_RUN };
    addFields(m, type, type.statics, type);
  }
  if (type.statics.cells.has(key)) return getMember(m, type.statics, key, at);
  return methodOf(m, type, type, key, at) ?? (key === "name" ? constant(type.node.name?.text ?? "") : m.unknown(at));
}

function initialize(type: ClassValue, instance: ObjectValue, call: Call, depth = 0): void {
  const { m } = call;
  const constructor = type.node.members.find((member) => ts.isConstructorDeclaration(member) && member.body) as
    Syntax.ConstructorDeclaration | undefined;
  const parent = parentOf(m, type);
  if (!constructor && parent?.kind === "class" && depth < LONGEST_LINEAGE)
    initialize(parent, instance, call, depth + 1);
  if (!constructor || !parent) addFields(m, type, instance, instance);
  if (!constructor) return;
  resultsOf({ kind: "function", node: constructor, scope: type.scope, home: type }, call, instance, (scope) => {
    for (const parameter of constructor.parameters) {
      const name = plainName(parameter.name);
      const binding =
        name !== undefined && ts.isParameterPropertyDeclaration(parameter, constructor) && scope.find(name);
      if (binding) setProperty(m, instance, name, valueIn(m, contents(m, binding.cell)), parameter);
    }
  });
}

export function instantiate(type: ClassValue, call: Call): Value {
  const instance: ObjectValue = { ...call.m.object(type.node), instanceOf: type };
  initialize(type, instance, call);
  return instance;
}

export function callSuper(call: Call, { self, home }: Scope): Value {
  if (!home || self?.kind !== "object") return callUnknown(call);
  const parent = parentOf(call.m, home);
  if (parent?.kind === "class") initialize(parent, self, call);
  else if (parent?.kind === "native") {
    // The library's own behaviour, such as that of a `ToolNode`, is kept beside the subclass's members.
    const base = call.m.library.call(parent, call);
    if (base) setProperty(call.m, self, "#base", base);
  }
  addFields(call.m, home, self, self);
  return UNDEFINED;
}

/** The library value that an instance of a subclass is built on. */
export function baseOf(m: Machine, instance: ObjectValue): Value | undefined {
  return instance.cells.has("#base") ? ownProperty(m, instance, "#base") : undefined;
}

export function superMember(m: Machine, node: Syntax.PropertyAccessExpression, { self, home }: Scope): Value {
  const parent = home && parentOf(m, home);
  return (
    (self && parent?.kind === "class" ? methodOf(m, parent, self, node.name.text, node) : undefined) ?? m.unknown(node)
  );
}

export function isInstance(m: Machine, value: Value, type: Value, at: Syntax.Node): Value {
  const name = type.kind === "native" ? type.path.split(".").at(-1) : undefined;
  if (value.kind === "constant") return constant(false);
  if (value.kind === "object" && !value.instanceOf && name !== "Object")
    return constant(value.tag !== undefined && value.tag === name);
  if (value.kind === "object" && value.instanceOf && type.kind === "class") {
    return constant(lineageOf(m, value.instanceOf).classes.some(({ node }) => node === type.node));
  }
  const subject = subjectOf(value);
  return fact(m, subject && name && `${subject} is ${name}`, at);
}
