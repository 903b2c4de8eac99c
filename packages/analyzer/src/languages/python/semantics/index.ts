import { isText } from "../../../collections/arithmetic.ts";
import type { Type } from "../../../ir/nodes.ts";
import { codeAt } from "../../../ir/places.ts";
import { messageKindOf } from "../../../langgraph/messages.ts";
import { PAUSE } from "../../../langgraph/signals.ts";
import type { Machine } from "../../../values/machine.ts";
import type { Semantics } from "../../../values/semantics.ts";
import type { Signal } from "../../../values/signals.ts";
import { TEXT } from "../../../values/unknowns.ts";
import type { Value } from "../../../values/values.ts";
import { oneOrSeveral } from "../builtins/arguments.ts";
import { membersOfEnum } from "../builtins/enums.ts";
import { shapeOf } from "../builtins/fields.ts";
import { callNative } from "../builtins/index.ts";
import { methodResult } from "../builtins/methods.ts";
import { defaultsOf } from "../builtins/models.ts";
import { environmentVariable } from "../builtins/standard-library.ts";
import { spelling } from "../builtins/texts.ts";
import { pathOf } from "../builtins/typing.ts";
import { unstorableValue } from "../builtins/unstorable.ts";
import { PythonModule } from "../modules.ts";
import { assignPart } from "./assignments.ts";
import { bind, callSuper, classOf, instantiate, memberType } from "./classes.ts";
import { elementsOfObject, itemOf } from "./items.ts";
import { memberOf } from "./members.ts";
import { operate, operateOn } from "./operators.ts";
import { TRACING } from "./tracing.ts";
import { truth } from "./truth.ts";

/** LangGraph's signals are ordinary exceptions. */
function catches(m: Machine, types: Value, { name }: Signal): boolean {
  const own = name === PAUSE ? "GraphInterrupt" : "ParentCommand";
  return oneOrSeveral(m, types).some((type) =>
    ["BaseException", "Exception", "GraphBubbleUp", own].includes(pathOf(type)?.split(".").at(-1) ?? ""),
  );
}

function scalarShapeOf(type: Type): "text" | "number" | undefined {
  const name = /^(?:Optional\[)?(str|Path|int|float)\]?(?: *\| *None)?$/.exec(codeAt(type))?.[1];
  return name === undefined ? undefined : name === "int" || name === "float" ? "number" : "text";
}

export const SEMANTICS: Semantics = {
  dialect: "python",
  open: (m, program) => new PythonModule(m, program),
  global: (m, name) =>
    name === "__name__" || name === "__file__"
      ? m.unknown(undefined, TEXT)
      : { kind: "native", path: `builtins.${name}`, module: "" },
  truth,
  operate,
  operateOn,
  member: memberOf,
  item: itemOf,
  assignPart,
  spelling,
  elements: (m, value, at) => {
    if (value.kind === "object") return elementsOfObject(m, value, at);
    return shapeOf(m, value).kind === "enum" ? m.listOf(membersOfEnum(m, value, at ?? value.node)).elements : undefined;
  },
  call: callNative,
  method: methodResult,
  bind,
  catches,
  instantiate,
  defaultsOf,
  callSuper,
  classOf,
  memberType,
  wiring:
    /\.(add_(node|edge|conditional_edges|sequence)|set_(conditional_)?(entry|finish)_point|compile)\s*\(|\b(State|Message)Graph\s*[([]/,
  reachesRun: /\b(interrupt|NodeInterrupt)\s*\(/,
  scalarShapeOf,
  anyValueType: "object",
  eagerMethods: /^(a?invoke|append|extend|insert|add|update|setdefault|pop|remove|clear|\[:\]=|del\[:\])$/,
  isLogging: ({ isMethod, name = "" }) =>
    isMethod
      ? /^(log|debug|info|warn|warning|error|exception|critical|trace|success|print|pprint)$/.test(name)
      : /^p?print$/.test(name),
  isItem: (value) =>
    isText(value) || (value.kind === "list" ? value.form === "tuple" : messageKindOf(value) !== undefined),
  tracing: TRACING,
  environmentVariable,
  unstorable: unstorableValue,
};
