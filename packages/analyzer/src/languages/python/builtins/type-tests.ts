import { basesOf, lineageOf } from "../../../evaluator/classes.ts";
import type { Place } from "../../../ir/places.ts";
import { messageKindOf } from "../../../langgraph/messages.ts";
import type { Machine } from "../../../values/machine.ts";
import { noteTypeTest } from "../../../values/observing.ts";
import { fact, subjectOf } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { constant, isNullish, type ObjectValue, type Value } from "../../../values/values.ts";
import { oneOrSeveral } from "./arguments.ts";
import { enumMemberOf } from "./enums.ts";
import { shapeOf } from "./fields.ts";
import { nameOf } from "./functions.ts";
import { isDict } from "./keys.ts";
import { pathOf, unitedIn, unsubscripted } from "./typing.ts";

const MAPPINGS = "builtins.dict typing.Mapping typing.MutableMapping";
const SEQUENCES = "typing.Sequence typing.Iterable typing.Collection";

/** The built-in types that a value is certainly an instance of, and those that it may be. No others fit it. */
function builtInTypesOf(value: Value): [certain: string, possible?: string] | undefined {
  if (value.kind === "function") return ["typing.Callable", "types.FunctionType types.MethodType"];
  if (value.kind === "list") {
    if (value.subject || value.form === "stream") return undefined;
    if (value.form === "set")
      return ["typing.Iterable typing.Collection", "builtins.set builtins.frozenset typing.AbstractSet"];
    return value.form === "tuple"
      ? [`builtins.tuple ${SEQUENCES}`]
      : [`builtins.list ${SEQUENCES}`, "builtins.tuple collections.deque typing.MutableSequence"];
  }
  if (isDict(value))
    return [`${MAPPINGS} typing.Iterable typing.Collection`, "collections.OrderedDict collections.defaultdict"];
  if (value.kind !== "constant" || enumMemberOf(value)) return undefined;
  if (typeof value.value === "string") return [`builtins.str ${SEQUENCES}`];
  if (typeof value.value === "boolean") return ["builtins.bool builtins.int"];
  if (typeof value.value !== "number") return ["types.NoneType"];
  return Number.isInteger(value.value)
    ? ["builtins.int", "builtins.float numbers.Number"]
    : ["builtins.float numbers.Number"];
}

function isInstanceOfClass(m: Machine, instance: ObjectValue, type: Value): boolean | undefined {
  const own = instance.instanceOf!;
  if (type.kind === "class" && lineageOf(m, own).some(({ node }) => node === type.node)) return true;
  const { kind, foreign } = shapeOf(m, own);
  const path = pathOf(type);
  if (foreign.length > 0) return foreign.some((base) => path !== undefined && pathOf(base) === path) || undefined;
  if (type.kind === "class")
    return basesOf(m, type).some((base) => pathOf(base) === "typing.Protocol") ? undefined : false;
  if (path === "pydantic.BaseModel") return kind === "model";
  return path?.startsWith("builtins.") && kind !== "named-tuple" ? false : undefined;
}

function decided(m: Machine, value: Value, type: Value): boolean | undefined {
  const path = isNullish(type) ? "types.NoneType" : pathOf(type);
  if (path === "builtins.object") return true;
  if (value.kind === "object" && value.instanceOf) return isInstanceOfClass(m, value, type);
  if (type.kind !== "class" && path === undefined) return undefined;
  if (value.kind === "object" && value.tag) return path?.split(".").at(-1) === value.tag;
  if (messageKindOf(value)) return path?.startsWith("builtins.") ? false : undefined;
  const [certain, possible = ""] = builtInTypesOf(value) ?? [];
  if (certain === undefined) return undefined;
  return certain.split(" ").includes(path ?? "?") || (possible.split(" ").includes(path ?? "?") ? undefined : false);
}

export function isInstanceOf(m: Machine, tested: Value, types: Value, at: Place): Value {
  const alternatives = oneOrSeveral(m, types).flatMap(unitedIn).map(unsubscripted);
  noteTypeTest(m, tested);
  return m.each(m.glance(tested), (value) => {
    const open = alternatives.filter((type) => decided(m, value, type) !== false);
    if (open.length === 0 || open.some((type) => decided(m, value, type))) return constant(open.length > 0);
    const subject = subjectOf(value);
    const names = open.map((type) => pathOf(type) ?? nameOf(m, type));
    return fact(m, subject && !names.includes(undefined) ? SUBJECTS.instance(subject, names.join()) : undefined, at);
  });
}
