import { entry } from "../../../collections/table.ts";
import { CALL, callValue } from "../../../evaluator/calls.ts";
import { methodOf } from "../../../evaluator/classes.ts";
import { ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import type { Call, ObjectValue, Value } from "../../../values/values.ts";
import { libraryMethod } from "../library/index.ts";
import { ON_DICTS } from "./dicts.ts";
import { declares, shapeOf } from "./fields.ts";
import { UNCHANGED } from "./functions.ts";
import { isDict } from "./keys.ts";
import { CHANGING_LISTS, READING_LISTS } from "./lists.ts";
import { isRecordClass, ON_MODEL_CLASSES, ON_MODELS } from "./models.ts";
import { environmentVariable } from "./standard-library.ts";
import { textMethod } from "./texts.ts";
import { unknownMethod } from "./unknown-methods.ts";

function objectMethod(object: ObjectValue, name: string, call: Call): Value | undefined {
  const { m, at } = call;
  if (!object.instanceOf)
    return isDict(object) && isMethodCall(at, name) ? entry(ON_DICTS, name)?.(object, call) : undefined;
  if (name === CALL) {
    const method = methodOf(m, object.instanceOf, object, "__call__", at);
    return method && callValue(method, call, object);
  }
  const isInherited = !object.cells.has(name) && !declares(m, object.instanceOf, name);
  return isInherited && isRecordClass(shapeOf(m, object.instanceOf))
    ? entry(ON_MODELS, name)?.(object, call)
    : undefined;
}

/** `d.items()` and `d["items"]()` reach here alike. */
export function isMethodCall(at: Place, name: string): boolean {
  const call = ofKind(at, "call");
  return call !== undefined && call.isMethod === true && call.name === name;
}

function builtInMethod(receiver: Value, name: string, call: Call): Value | undefined {
  const { m } = call;
  switch (receiver.kind) {
    case "list":
      return (
        (entry(CHANGING_LISTS, name) ?? entry(READING_LISTS, name))?.(receiver, call) ??
        (receiver.subject ? textMethod(m.unknown(call.at), name, call) : undefined)
      );
    case "object":
      return objectMethod(receiver, name, call);
    case "class":
      return declares(m, receiver, name) || shapeOf(m, receiver).kind !== "model"
        ? undefined
        : entry(ON_MODEL_CLASSES, name)?.(receiver, call);
    case "constant":
      return textMethod(receiver, name, call);
    case "unknown":
      // A span leaves the function that it decorates as it is.
      if (name === "start_as_current_span") return UNCHANGED;
      return textMethod(receiver, name, call) ?? unknownMethod(receiver, name, call);
    case "native":
      return environmentVariable(receiver) === undefined ? undefined : textMethod(receiver, name, call);
    default:
      return undefined;
  }
}

const ABOUT_TASK = new Set(["done", "cancel", "cancelled", "exception", "add_done_callback"]);

/** Those of a task or a secret, each of which stands for the value in it. */
function wrapperMethod(receiver: Value, name: string, { m, at, args }: Call): Value | undefined {
  const isPlain = receiver.kind === "list" || receiver.kind === "constant" || isDict(receiver);
  if (isPlain && ABOUT_TASK.has(name) && isMethodCall(at, name)) return m.unknown(at);
  return args.length === 0 && (name === "get_secret_value" || (name === "result" && isPlain)) ? receiver : undefined;
}

export function methodResult(receiver: Value, name: string, call: Call): Value | undefined {
  return (
    libraryMethod(receiver, name, call) ?? builtInMethod(receiver, name, call) ?? wrapperMethod(receiver, name, call)
  );
}
