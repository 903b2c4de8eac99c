import { isText } from "../../../collections/arithmetic.ts";
import { type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { baseOf } from "../../../evaluator/classes.ts";
import { getMember } from "../../../evaluator/members.ts";
import type { Parameter } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { openObject, type PartCall, requestFor } from "../../../langgraph/parts.ts";
import { Runnable } from "../../../langgraph/runnables.ts";
import { Tool, ToolNode, type ToolReader } from "../../../langgraph/tools.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf } from "../../../values/objects.ts";
import type { Scope } from "../../../values/scope.ts";
import { makerOf } from "../../../values/unknowns.ts";
import {
  type Call,
  constant,
  Host,
  HostFunction,
  type ObjectValue,
  textOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";
import { given, givenAt, option, passed } from "../builtins/arguments.ts";
import { declares, shapeOf } from "../builtins/fields.ts";
import { nameOf, signatureOf } from "../builtins/functions.ts";
import { typeValue, unitedIn } from "../builtins/typing.ts";
import { annotationsOf, bareType } from "./annotations.ts";
import { libraryName } from "./names.ts";
import { sampleOf } from "./samples.ts";

/** Packages whose ready-made tools only answer: none of them returns a command. */
const ANSWERING =
  /^(langchain_(?!core\b)\w+|langchain(_core)?\.(agents|tools)\.(.*\.)?(load_tools|create_retriever_tool)|langmem|composio\w*)\b/;

/** `InjectedState("key")` */
class InjectedKey extends Host {
  constructor(readonly key: Value | undefined) {
    super();
  }
}

/** What a tool's parameter is given: state if it asks for that, and otherwise anything of its type. */
function argumentFor(call: Call, parameter: Parameter, scope: Scope): Value {
  const { m } = call;
  const state = argument(call, 0);
  const written = parameter.type && typeValue(m, { node: parameter.type, scope });
  const types = written ? unitedIn(written) : [];
  const names = types.flatMap((type) => unitedIn(bareType(type))).map(libraryName);
  if (parameter.keyword === "runtime" || names.includes("ToolRuntime")) return openObject(call, { state });
  const markers = types.flatMap((type) => annotationsOf(type).metadata.map(({ value }) => value));
  const marker = markers.find((one) => one instanceof InjectedKey || libraryName(one) === "InjectedState");
  if (!marker) return written ? sampleOf({ ...call, at: parameter }, written, 1) : m.unknown(parameter);
  const key = marker instanceof InjectedKey ? marker.key : undefined;
  return key ? m.semantics.item(m, state, key, parameter) : state;
}

function callingWith(action: Value): (call: Call) => Call {
  return (call) => {
    const { m, at } = call;
    const signature = signatureOf(m, action, true);
    if (!signature) return callOf(m, at, [m.unknown(at)]);
    const named = signature.parameters.flatMap((parameter): [string, Value][] =>
      parameter.keyword === undefined
        ? []
        : [[parameter.keyword, argumentFor(call, parameter, signature.closure.scope)]],
    );
    return {
      ...callOf(m, at, []),
      keywords: {
        ...objectOf(m, named),
        rests: signature.parameters.some(({ collects }) => collects === "keywords") ? [m.unknown(at)] : [],
      },
    };
  };
}

function toolFrom(m: Machine, near: Place, given: Value, name: Value | undefined, direct: Value | undefined): Tool {
  const action = m.force(given);
  const declared = signatureOf(m, action, true)?.closure.node;
  return new Tool({
    action: action instanceof Runnable ? new HostFunction((call) => action.invoke(call)) : action,
    at: declared?.nameAt ?? declared ?? near,
    callWith: callingWith(action),
    name: textOf(name) ?? nameOf(m, action),
    returnsDirect: direct && (direct.kind !== "constant" || Boolean(direct.value)),
  });
}

/** The tool that an instance of one of the project's classes is. */
export function toolInstance(m: Machine, instance: ObjectValue): Tool | undefined {
  const type = instance.instanceOf;
  if (!type || !shapeOf(m, type).foreign.some((base) => /^(Base|Structured)?Tool$/.test(libraryName(base))))
    return undefined;
  const attribute = (name: string): Value | undefined =>
    declares(m, type, name) ? m.force(getMember(m, instance, name, type.node)) : undefined;
  // One of the two often only raises, or hands over to the other.
  const [first, second] = ["_run", "_arun"].flatMap((name) => attribute(name) ?? []);
  if (!first) return hostIn(m, baseOf(m, instance), Tool);
  const tool = toolFrom(m, type.node, first, attribute("name") ?? constant(type.node.name), attribute("return_direct"));
  if (!second) return tool;
  const run = (action: Value, call: Call): Value => callValue(action, callingWith(action)(call));
  const action = new HostFunction((call) => m.each(m.anyOf([first, second]), (one) => run(one, call)));
  return new Tool({ ...tool.facts, action, callWith: undefined });
}

export const toolOf: ToolReader = (m, value) => {
  if (value instanceof Tool) return value;
  const declared = signatureOf(m, value, true)?.closure.node;
  if (value.kind === "object" && !value.instanceOf) return "inert";
  const own = value.kind === "object" ? toolInstance(m, value) : undefined;
  if (own || declared) return own ?? toolFrom(m, declared!, value, undefined, undefined);
  // A class only describes a call, and its instance becomes the answer.
  if (value.kind === "class") return "inert";
  const maker = value.kind === "native" ? value : makerOf(value);
  return maker && !maker.missing && ANSWERING.test(maker.path) ? "inert" : undefined;
};

/** `@tool`, `@tool("name")` and `tool("name", runnable)` */
function tool(call: Call): Value {
  const { m, at } = call;
  const first = given(call, 0, "name_or_callable");
  const isName = first === undefined || isText(first);
  const make = (action: Value): Tool =>
    toolFrom(m, at, action, isName ? first : undefined, option(call, -1, "return_direct"));
  const action = isName ? given(call, 1, "runnable") : first;
  return action ? make(action) : new HostFunction((inner) => make(argument(inner, 0)));
}

/** `positions` are those of its function and its name. */
function fromFunction(call: Call, positions: [number, number]): Value | undefined {
  const action = option(call, positions[0], "func") ?? option(call, -1, "coroutine");
  return (
    action && toolFrom(call.m, call.at, action, given(call, positions[1], "name"), option(call, -1, "return_direct"))
  );
}

export class NamedToolNode extends ToolNode {
  name: Value = constant("tools");
}

function toolNode(call: Call): Value {
  const { at } = call;
  const wrappers = ["wrap_tool_call", "awrap_tool_call"].flatMap((name): PartCall[] => {
    const action = option(call, -1, name);
    const callWith = (inner: Call): Call => requestFor(inner, "tool-wrapper");
    return action
      ? [{ name, action, at: givenAt(call, -1, name) ?? at, callWith, when: [], role: "tool-wrapper", repeats: true }]
      : [];
  });
  const messagesKey = textOf(given(call, -1, "messages_key"));
  const node = new NamedToolNode(passed(call, 0, "tools") ?? UNDEFINED, toolOf, { at, messagesKey, wrappers });
  node.name = option(call, -1, "name") ?? node.name;
  return node;
}

export const TOOLS: Functions = {
  tool,
  "StructuredTool.from_function": (call) => fromFunction(call, [0, 2]),
  "Tool.from_function": (call) => fromFunction(call, [0, 1]),
  ...sharedBy("Tool StructuredTool", (call: Call) => fromFunction(call, [1, 0])),
  InjectedState: (call) => new InjectedKey(option(call, 0, "field")),
  // The team's own wiring has the route.
  ...sharedBy("create_handoff_tool create_forward_message_tool", ({ m, at }: Call) => m.object(at)),
  ToolNode: toolNode,
};
