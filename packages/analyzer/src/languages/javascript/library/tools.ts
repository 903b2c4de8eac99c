import { type Functions, sharedBy } from "../../../collections/table.ts";
import { baseOf } from "../../../evaluator/classes.ts";
import { getMember } from "../../../evaluator/members.ts";
import type { Place } from "../../../ir/places.ts";
import { openObject } from "../../../langgraph/parts.ts";
import { interrupt } from "../../../langgraph/signals.ts";
import { Tool, ToolNode, type ToolReader } from "../../../langgraph/tools.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import type { Machine } from "../../../values/machine.ts";
import { setting } from "../../../values/objects.ts";
import { makerOf, SOME_OBJECT } from "../../../values/unknowns.ts";
import {
  type Call,
  Host,
  HostFunction,
  type ObjectValue,
  textOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";

/** Packages whose ready-made tools only answer: none of them returns a command. */
const ANSWERING =
  /^(@langchain\/(community|classic|tavily|exa|openai|anthropic|google[\w-]*|xai|mcp-adapters)|langchain\/(tools|agents\/toolkits)|@composio\/langchain)(\/|$)/;

/** What a subclass of LangChain's tools is built on. */
class ToolBase extends Host {}

/** A tool's function is given its arguments and a runtime, and in a class a run manager between them. */
function callingWith(between: number): (call: Call) => Call {
  return (call) => {
    const { m, at } = call;
    const others = Array.from({ length: between + 1 }, () => m.unknown(at, SOME_OBJECT));
    return callOf(m, at, [...others, openObject(call, { state: argument(call, 0) })]);
  };
}

function toolFrom(m: Machine, at: Place, action: Value, fields: Value | undefined, between: number): Tool {
  const direct = setting(m, fields, "returnDirect");
  return new Tool({
    action,
    at,
    callWith: callingWith(between),
    name: textOf(setting(m, fields, "name")),
    returnsDirect: direct && (direct.kind !== "constant" || Boolean(direct.value)),
  });
}

/** The tool that an instance of one of the project's classes is. */
export function toolInstance(m: Machine, instance: ObjectValue): Tool | undefined {
  const base = baseOf(m, instance);
  if (!instance.at || !(base instanceof ToolBase || base instanceof Tool)) return undefined;
  const action = m.force(getMember(m, instance, "_call", instance.at));
  if (action.kind !== "function") return base instanceof Tool ? base : undefined;
  const tool = toolFrom(m, instance.at, action, instance, 1);
  return new Tool({ ...tool.facts, name: tool.facts.name ?? instance.instanceOf?.node.name });
}

export const toolOf: ToolReader = (m, value) => {
  if (value instanceof Tool) return value;
  if (value.kind === "object" && value.instanceOf) return toolInstance(m, value);
  if (value.kind === "object") {
    const action = setting(m, value, "invoke");
    // Without a function, it describes a tool that the model's provider runs.
    if (!action || !value.at) return value.rests.length === 0 ? "inert" : undefined;
    return toolFrom(m, value.at, action, value, 0);
  }
  const maker = value.kind === "native" ? value : makerOf(value);
  return maker && ANSWERING.test(maker.module) ? "inert" : undefined;
};

/** A subclass reaches the library's own work as `super.run`. */
class LibraryToolNode extends ToolNode {
  override method(name: string, call: Call): Value | undefined {
    return name === "run" ? this.invoke(call) : undefined;
  }
}

export const TOOLS: Functions = {
  tool: (call) => {
    const { m, at, args } = call;
    // A tool with no function pauses the run, for the client to answer.
    if (args.length === 1 && argument(call, 0).kind === "object")
      return toolFrom(m, at, new HostFunction((inner) => interrupt({ ...inner, args: [] })), args[0], 0);
    return toolFrom(m, at, args[0] ?? UNDEFINED, args[1], 0);
  },
  ...sharedBy("DynamicStructuredTool DynamicTool", ({ m, at, args }: Call) =>
    toolFrom(m, at, setting(m, args[0], "func") ?? m.unknown(at), args[0], 1),
  ),
  ...sharedBy("StructuredTool Tool", () => new ToolBase()),
  // The team's own wiring has the route.
  createHandoffTool: ({ m, at }) => m.object(at),
  ToolNode: ({ at, args: [tools = UNDEFINED], items }) => {
    // Nothing can fill a list that is written in the call.
    const isEmpty = items[0]?.at?.kind === "list" && tools.kind === "list" && tools.elements.length === 0;
    return new LibraryToolNode(isEmpty ? UNDEFINED : tools, toolOf, { at });
  },
};
