import { addFields, BASE, basesOf } from "../../../evaluator/classes.ts";
import { callFunction, resultsOf } from "../../../evaluator/functions.ts";
import { lastName, ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import { contents, valueIn } from "../../../values/cells.ts";
import { LIMITS } from "../../../values/limits.ts";
import type { Machine } from "../../../values/machine.ts";
import { setProperty } from "../../../values/objects.ts";
import {
  type Call,
  type ClassValue,
  type Closure,
  type ObjectValue,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";
import { callNative } from "../library/index.ts";

function initialize(type: ClassValue, instance: ObjectValue, call: Call, depth = 0): void {
  const { m } = call;
  const constructor = type.node.members
    .map((member) => ofKind(member, "function"))
    .find((one) => one?.role === "constructor");
  const [parent] = basesOf(m, type);
  if (!constructor && depth < LIMITS.lineage) initializeBase(parent, instance, call, depth + 1);
  // With both, the fields are added when `super(…)` returns.
  if (!constructor || !parent) addFields(m, type, instance, instance);
  if (!constructor) return;
  resultsOf({ kind: "function", node: constructor, scope: type.scope, home: type }, call, instance, (scope) => {
    for (const parameter of constructor.parameters) {
      const name = parameter.isField ? lastName(parameter.target) : undefined;
      if (name !== undefined)
        setProperty(m, instance, name, valueIn(m, contents(m, scope.find(name)!.cell)), parameter);
    }
  });
}

export function instantiate(type: ClassValue, call: Call): Value {
  const instance: ObjectValue = { ...call.m.object(type.node), instanceOf: type };
  initialize(type, instance, call);
  return instance;
}

export function callSuper(home: ClassValue, self: ObjectValue, call: Call): Value {
  initializeBase(basesOf(call.m, home)[0], self, call);
  addFields(call.m, home, self, self);
  return UNDEFINED;
}

function initializeBase(parent: Value | undefined, self: ObjectValue, call: Call, depth = 0): void {
  if (parent?.kind === "class") initialize(parent, self, call, depth);
  const base = parent?.kind === "native" ? callNative(parent, call) : undefined;
  if (base) setProperty(call.m, self, BASE, base);
}

export function bind(m: Machine, method: Closure, receiver: Value, at: Place): Value | undefined {
  const { role, isStatic = false } = method.node;
  if (role === "setter" || isStatic !== (receiver.kind === "class")) return undefined;
  // A method that is passed on unbound is judged by what it would do with its instance.
  return role === "getter" ? callFunction(method, callOf(m, at, [])) : method;
}
