import { addFields, BASE, parentOf } from "../../../evaluator/classes.ts";
import { resultsOf } from "../../../evaluator/functions.ts";
import { lastName, ofKind } from "../../../ir/nodes.ts";
import { contents, valueIn } from "../../../values/cells.ts";
import { LIMITS } from "../../../values/limits.ts";
import { setProperty } from "../../../values/objects.ts";
import { type Call, type ClassValue, type ObjectValue, UNDEFINED, type Value } from "../../../values/values.ts";
import { callNative } from "../library/index.ts";

function initialize(type: ClassValue, instance: ObjectValue, call: Call, depth = 0): void {
  const { m } = call;
  const constructor = type.node.members
    .map((member) => ofKind(member, "function"))
    .find((one) => one?.role === "constructor");
  const parent = parentOf(m, type);
  if (!constructor && parent?.kind === "class" && depth < LIMITS.lineage) initialize(parent, instance, call, depth + 1);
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
  const { m } = call;
  const parent = parentOf(m, home);
  if (parent?.kind === "class") initialize(parent, self, call);
  const base = parent?.kind === "native" ? callNative(parent, call) : undefined;
  if (base) setProperty(m, self, BASE, base);
  addFields(m, home, self, self);
  return UNDEFINED;
}
