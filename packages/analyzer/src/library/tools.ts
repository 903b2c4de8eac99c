import { callBack } from "../evaluator/calls.ts";
import { elementsOf } from "../evaluator/lists.ts";
import { getMember } from "../evaluator/members.ts";
import { objectOf, setting } from "../evaluator/objects.ts";
import { fileOf } from "../languages/javascript/syntax.ts";
import { baseOf } from "../evaluator/classes.ts";
import { type Call, UNDEFINED, type Value } from "../evaluator/values.ts";
import { Runnable } from "./runnables.ts";
import { message } from "./signals.ts";
import { argument, type Functions, hostIn, sharedBy } from "./table.ts";

/** What a file has to name for its tools to have a say in state. The others' bodies need not be read. */
const TOUCHES_STATE = /\bCommand\b|getCurrentTaskInput|\.state\b|\binterrupt\(/;

class Tool extends Runnable {
  constructor(private readonly action: Value) {
    super();
  }

  invoke(call: Call): Value {
    return this.touchesState(call) ? this.run(call) : call.m.unknown(call.at);
  }

  touchesState({ m }: Call): boolean {
    return m
      .options(m.force(this.action))
      .some(({ value }) => value.kind === "function" && TOUCHES_STATE.test(fileOf(value.node).text));
  }

  run(call: Call): Value {
    const { m, at } = call;
    const runtime = { ...objectOf(m, [["state", m.run?.state ?? UNDEFINED]]), rests: [m.unknown(at)] };
    return callBack(call, this.action, m.unknown(at), runtime);
  }
}

export class ToolNode extends Runnable {
  constructor(private readonly tools: Value) {
    super();
  }

  invoke(call: Call): Value {
    const { m, at } = call;
    const results = m.list([{ value: message(call, "tool"), when: [], many: true }]);
    return m.each(argument(call, 0), (input) => {
      if (input.kind === "list") return results;
      getMember(m, input, "messages", at);
      return m.anyOf([objectOf(m, [["messages", results]]), ...this.commands(call)]);
    });
  }

  private commands(call: Call): Value[] {
    const { m } = call;
    return elementsOf(m, this.tools).flatMap((element) => {
      const value = m.force(element.value);
      const tool = hostIn(m, value.kind === "object" ? baseOf(m, value) : value, Tool);
      const results = tool?.touchesState(call) ? m.options(m.force(m.under([], () => tool.run(call)))) : [];
      return results
        .map((result) => result.value)
        .filter((result) => result.kind === "object" && result.tag === "Command");
    });
  }
}

export const TOOLS: Functions = {
  tool: ({ args }) => new Tool(args[0] ?? UNDEFINED),
  ...sharedBy(
    "DynamicStructuredTool DynamicTool",
    ({ m, args }: Call) => new Tool(setting(m, args[0], "func") ?? UNDEFINED),
  ),
  ToolNode: ({ args }) => new ToolNode(args[0] ?? UNDEFINED),
};
