import { callBack, callValue } from "../../../evaluator/calls.ts";
import { BASE, basesOf, lineageOf, methodOf } from "../../../evaluator/classes.ts";
import { evaluate } from "../../../evaluator/expressions.ts";
import { callUnknown } from "../../../evaluator/unknown-calls.ts";
import { lastName } from "../../../ir/nodes.ts";
import { codeAt, type Place } from "../../../ir/places.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import type { Machine } from "../../../values/machine.ts";
import { setProperty } from "../../../values/objects.ts";
import {
  type Call,
  type ClassValue,
  type Closure,
  isNullish,
  type ObjectValue,
  type TypeReference,
  type Value,
} from "../../../values/values.ts";
import { NONE, passed } from "../builtins/arguments.ts";
import { dictFrom } from "../builtins/dicts.ts";
import { memberWith } from "../builtins/enums.ts";
import { isDataclass, shapeOf } from "../builtins/fields.ts";
import { decorate } from "../builtins/functions.ts";
import { fillFields, isRecordClass } from "../builtins/models.ts";
import { pathOf, typeValue, unitedIn, unsubscripted } from "../builtins/typing.ts";

/** Decorators of a method that only tell how it is bound, or that have nothing to do with calling it. */
const BINDING = /^(\w+\.)*(staticmethod|classmethod|property|cached_property|computed_field|override|final)$/;

function hasDecorator({ node }: Closure, name: string): boolean {
  return node.decorators?.some((decorator) => lastName(decorator) === name) ?? false;
}

function decorated(m: Machine, method: Closure): Value {
  const others = (method.node.decorators ?? []).filter((decorator) => !BINDING.test(codeAt(decorator)));
  return others.reduceRight<Value>(
    (inner, decorator) => decorate(m, inner, evaluate(m, decorator, method.scope), { ...decorator, kind: "decorator" }),
    method,
  );
}

export function bind(m: Machine, method: Closure, receiver: Value, at: Place): Value | undefined {
  const { role } = method.node;
  if (role === "setter" || hasDecorator(method, "abstractmethod")) return undefined;
  const isOfClass = hasDecorator(method, "classmethod");
  const isUnbound = hasDecorator(method, "staticmethod") || (receiver.kind === "class" && !isOfClass);
  const first = isOfClass && receiver.kind === "object" ? (receiver.instanceOf ?? receiver) : receiver;
  const bound = m.each(decorated(m, method), (one) => {
    if (one.kind !== "function" || isUnbound) return one;
    return { ...one, bound: [first] };
  });
  if (role !== "getter") return bound;
  return isUnbound ? m.unknown(at) : callValue(bound, callOf(m, at, []));
}

/** Runs the first constructor among some classes, or else the one that their kind or their library gives them. */
function initialize(classes: ClassValue[], instance: ObjectValue, call: Call): void {
  const { m, at } = call;
  const type = instance.instanceOf!;
  const shape = shapeOf(m, type);
  for (const home of classes) {
    const node = home.node.members.findLast((member) => member.name === "__init__");
    if (node?.kind === "function") {
      const constructor = bind(m, { kind: "function", node, scope: home.scope, home, self: instance }, instance, at);
      return void (constructor && callValue(constructor, call, instance));
    }
    if (isDataclass(home)) break;
  }
  if (isRecordClass(shape)) {
    fillFields(shape, instance, call);
    const hook = methodOf(m, type, instance, shape.kind === "model" ? "model_post_init" : "__post_init__", at);
    return void (hook && callBack(call, hook));
  }
  for (const foreign of shape.foreign.map(unsubscripted)) {
    const base = foreign.kind === "native" ? m.semantics.call(foreign, call) : undefined;
    if (base) return setProperty(m, instance, BASE, base);
  }
  if (shape.foreign.length === 0) return;
  // Such a base is mostly a pydantic model, which keeps what it is given by name.
  callUnknown(call);
  for (const { name } of shape.fields) {
    const value = passed(call, -1, name);
    if (value) setProperty(m, instance, name, value, at);
  }
}

export function instantiate(type: ClassValue, call: Call): Value {
  const { m, at } = call;
  const { kind, foreign } = shapeOf(m, type);
  if (kind === "enum") return memberWith(m, type, "value", argument(call, 0), at);
  const isBareDict =
    foreign.some((base) => pathOf(base) === "builtins.dict") &&
    lineageOf(m, type).every(({ node }) => node.members.every((member) => member.kind === "field"));
  if (kind === "typed-dict" || isBareDict) return dictFrom(call);
  const instance: ObjectValue = { ...m.object(isRecordClass(shapeOf(m, type)) ? at : type.node), instanceOf: type };
  initialize([...lineageOf(m, type)], instance, call);
  // Its items are not its attributes, so they are not followed.
  if (foreign.some((base) => /^(builtins\.(dict|list)|collections\.)/.test(pathOf(base) ?? ""))) return m.unknown(at);
  return instance;
}

export function callSuper(home: ClassValue, self: ObjectValue, call: Call): Value {
  if (!self.instanceOf) return callUnknown(call);
  const lineage = [...lineageOf(call.m, self.instanceOf)];
  initialize(lineage.slice(lineage.findIndex(({ node }) => node === home.node) + 1), self, call);
  return NONE;
}

/** The project's class whose instances a type stands for. A protocol has no code, and a TypedDict no instances. */
export function classOf(m: Machine, type: TypeReference): ClassValue | undefined {
  const classes = unitedIn(typeValue(m, type))
    .filter((one) => !isNullish(one))
    .map(unsubscripted);
  const [only] = classes;
  if (classes.length !== 1 || only?.kind !== "class") return undefined;
  const isProtocol = basesOf(m, only).some((base) => pathOf(base) === "typing.Protocol");
  return isProtocol || shapeOf(m, only).kind === "typed-dict" ? undefined : only;
}

export function memberType(m: Machine, type: TypeReference, name: string): TypeReference | undefined {
  return shapeOf(m, typeValue(m, type))?.fields.find((field) => field.name === name)?.reference;
}
