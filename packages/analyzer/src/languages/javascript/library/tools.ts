import { type Functions, sharedBy } from "../../../collections/table.ts";
import { Tool, ToolNode } from "../../../langgraph/tools.ts";
import { setting } from "../../../values/objects.ts";
import { type Call, UNDEFINED } from "../../../values/values.ts";

const TOUCHES_STATE = /\bCommand\b|getCurrentTaskInput|\.state\b|\binterrupt\(/;

export const TOOLS: Functions = {
  tool: ({ args }) => new Tool(args[0] ?? UNDEFINED, TOUCHES_STATE),
  ...sharedBy(
    "DynamicStructuredTool DynamicTool",
    ({ m, args }: Call) => new Tool(setting(m, args[0], "func") ?? UNDEFINED, TOUCHES_STATE),
  ),
  ToolNode: ({ args }) => new ToolNode(args[0] ?? UNDEFINED),
};
